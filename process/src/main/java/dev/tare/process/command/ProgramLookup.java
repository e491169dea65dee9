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
import java.util.stream.Stream;

/** Finds out, without running it, whether a program can be started. */
public final class ProgramLookup {
    /** What shells search when PATH is not set. */
    private static final String USUAL_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

    private static final Pattern INTERPRETER = Pattern.compile("#![ \\t]*([!-~\\r]+)[ \\t\\n]");

    private ProgramLookup() {}

    /** Throws {@link UsageException} for a {@link #problem} in tare's own folder. */
    public static void requireStartable(String program) {
        problem(program, Map.of(), Path.of("")).ifPresent(why -> {
            throw cannotStart(why);
        });
    }

    /** The file that would be started from this folder, with these variables added to the user's. */
    public static Optional<Path> find(String program, Map<String, String> variables, Path folder) {
        String search = program.contains("/")
                ? ""
                : variables.getOrDefault("PATH", requireNonNullElse(System.getenv("PATH"), USUAL_PATH));
        return Stream.of(search.split(File.pathSeparator, -1))
                .map(entry -> folder.resolve(entry).resolve(program))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    static UsageException cannotStart(String why) {
        return new UsageException("cannot start the command: " + why);
    }

    static Optional<String> problem(String program, Map<String, String> variables, Path folder) {
        Optional<Path> file =
                program.contains("/") ? Optional.of(folder.resolve(program)) : find(program, variables, folder);
        if (file.isPresent()) {
            return problem(file.get()).map(problem -> "'" + program + "' " + problem);
        }
        Path here = folder.resolve(program);
        return Optional.of("'" + program + "' was not found on PATH"
                + (!Files.exists(here)
                        ? ""
                        : Files.isRegularFile(here) && Files.isExecutable(here)
                                ? "; to run the program in this folder, write ./" + program
                                : "; if it is an argument, put the whole command in quotes"));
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
