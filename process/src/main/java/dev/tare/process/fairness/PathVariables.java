package dev.tare.process.fairness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the environment variables by which a process may have reached a file. */
final class PathVariables {
    /** These variables lead to many things, so redirecting them would change more than where a program is. */
    private static final Pattern GENERAL =
            Pattern.compile("_|HOME|(OLD)?PWD|TMPDIR|XDG_\\w+|VIRTUAL_ENV|INIT_CWD|(GITHUB|RUNNER|CI|MAVEN)_\\w+");

    private PathVariables() {}

    /** The place that a variable's value names, if the file is that place or lies below it. */
    static Optional<Path> leadsTo(String variable, String value, Path file) {
        if (!value.startsWith("/") || GENERAL.matcher(variable).matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(Path.of(value).toRealPath()).filter(file::startsWith);
        } catch (IOException | InvalidPathException noPlace) {
            return Optional.empty();
        }
    }

    /** The variable that names the innermost folder around a file. */
    static Optional<String> namingFolderOf(Path file, Map<String, String> variables) {
        return variables.keySet().stream()
                .filter(name -> !name.endsWith("PATH")
                        && leadsTo(name, requireNonNull(variables.get(name)), file)
                                .filter(Files::isDirectory)
                                .isPresent())
                .max(Comparator.<String>comparingInt(
                                name -> requireNonNull(variables.get(name)).length())
                        .thenComparing(Comparator.naturalOrder()));
    }
}
