package dev.tare.process.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds out, without running it, whether a program can be started. */
public final class Programs {
    /** What shells search when PATH is not set. */
    private static final String USUAL_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

    private static final Pattern INTERPRETER = Pattern.compile("#![ \\t]*([!-~\\r]+)[ \\t\\n]");

    private Programs() {}

    /** Throws {@link UsageException} for a {@link #problem}. */
    public static void requireStartable(String program, Map<String, String> variables) {
        problem(program, variables).ifPresent(why -> {
            throw new UsageException("cannot start the command: " + why);
        });
    }

    /** Why the program cannot be started with these variables added to the user's, if it cannot. */
    static Optional<String> problem(String program, Map<String, String> variables) {
        if (program.contains("/")) {
            return problem(Path.of(program)).map(problem -> "'" + program + "' " + problem);
        }
        String search = variables.getOrDefault("PATH", requireNonNullElse(System.getenv("PATH"), USUAL_PATH));
        for (String folder : search.split(File.pathSeparator, -1)) {
            Path file = Path.of(folder, program);
            if (Files.isRegularFile(file) && Files.isExecutable(file)) {
                return problem(file).map(problem -> "'" + file + "' " + problem);
            }
        }
        return Optional.of("'" + program + "' was not found on PATH"
                + (Files.isRegularFile(Path.of(program)) ? "; for the one in this folder, write ./" + program : ""));
    }

    private static Optional<String> problem(Path file) {
        if (!Files.exists(file)) {
            return Optional.of("does not exist");
        }
        if (Files.isDirectory(file)) {
            return Optional.of("is a folder");
        }
        if (!Files.isExecutable(file)) {
            return Optional.of("is not executable");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            Matcher line = INTERPRETER.matcher(new String(stream.readNBytes(256), ISO_8859_1));
            if (!line.lookingAt() || Files.exists(Path.of(line.group(1)))) {
                return Optional.empty();
            }
            return Optional.of(
                    line.group(1).endsWith("\r")
                            ? "has a Windows line ending (CRLF) after its #! line"
                            : "needs the interpreter " + line.group(1) + ", which does not exist");
        } catch (IOException unreadable) {
            return Optional.empty(); // a program need not be readable to run
        }
    }
}
