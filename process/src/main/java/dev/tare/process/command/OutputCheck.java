package dev.tare.process.command;

import dev.tare.core.file.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares standard outputs, byte for byte, with a file or with the first output that it is shown. */
public final class OutputCheck {
    private final @Nullable Path file;
    private @Nullable OutputDigest expected;
    private String source;
    private @Nullable String firstCommand;
    private int outputs;
    private boolean allEmpty = true;

    /** If the file is null, the first output is the expected one. A file is read late, since a hook may write it. */
    public OutputCheck(@Nullable Path file) {
        this.file = file;
        this.source = String.valueOf(file);
    }

    Optional<String> problem(String command, OutputDigest output) {
        if (outputs++ == 0) {
            firstCommand = command;
        }
        allEmpty &= output.isEmpty();
        try {
            if (expected == null) {
                expected = file == null ? output : OutputDigest.of(file);
                source = file == null ? "that of '" + command + "'" : source;
            }
        } catch (IOException e) {
            return Optional.of("cannot read " + file + ": " + OutputFile.describe(e));
        }
        return output.difference(expected).map(how -> "its output differs from " + source + " " + how);
    }

    /** A warning if no command printed anything, which proves nothing. An empty expected file needs no warning. */
    Optional<String> caveat() {
        return file == null && outputs > 1 && allEmpty
                ? Optional.of("--same-output had no output to compare: '" + firstCommand
                        + "' and the commands compared with it printed nothing on standard output.")
                : Optional.empty();
    }
}
