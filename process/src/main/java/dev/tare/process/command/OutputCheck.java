package dev.tare.process.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares standard outputs, byte for byte, with a file or with the first output that it is shown. */
public final class OutputCheck {
    private @Nullable Output expected;
    private String source = "";

    public static OutputCheck sameAsFirst() {
        return new OutputCheck();
    }

    public static OutputCheck sameAs(Path file) throws IOException {
        OutputCheck check = new OutputCheck();
        check.expected = Output.of(file);
        check.source = file.toString();
        return check;
    }

    Optional<String> problem(String command, Output output) {
        if (expected == null) {
            expected = output;
            source = "that of '" + command + "'";
        }
        return output.difference(expected).map(how -> "its output differs from " + source + " " + how);
    }
}
