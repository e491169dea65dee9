package dev.tare.probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import org.junit.jupiter.api.MediaType;
import org.junit.jupiter.api.TestReporter;

/** Attaches a result file to the running test: {@code scenario.onSaved(JUnitAttachment.to(reporter))}. */
public final class JUnitAttachment {
    private JUnitAttachment() {}

    /** JUnit gives a reporter to any test method that has one as a parameter. */
    public static Consumer<Path> to(TestReporter reporter) {
        return file -> reporter.publishFile(
                file.getFileName().toString(),
                MediaType.APPLICATION_JSON,
                copy -> Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING));
    }
}
