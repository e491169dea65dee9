package dev.tare.probe;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("process")
class WindowTest extends Scenarios {
    /** Each toolkit runs without the libraries that are optional to it. */
    @ParameterizedTest
    @CsvSource({"swing, playwright|javafx|junit-platform", "javafx, playwright|junit-platform"})
    void aStallInTheToolkitsOwnWorkIsFoundAndExplained(String toolkit, String unneeded) throws Exception {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.matches(".*(" + unneeded + ").*\\.jar"))
                .collect(joining(File.pathSeparator));
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(
                        System.getProperty("tare.checkout") + "/scripts/with-display",
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        classPath,
                        Windows.class.getName(),
                        toolkit)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        if (!process.waitFor(3, MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroy);
        }
        if (process.waitFor() == Windows.UNAVAILABLE) {
            lacking("the " + toolkit + " test: " + Files.readString(output).strip());
        }

        assertThat(process.exitValue()).as(Files.readString(output)).isZero();
        assertThat(Files.readString(output)).contains("\"toolkit\":\"" + toolkit + "\"");
        assertThat(folder.resolve(".artifacts/tare/.gitignore")).exists();
        assertThat(folder.resolve("tare-baselines")).isNotEmptyDirectory();
    }
}
