package dev.tare.jvm.forks;

import dev.tare.core.model.UsageException;
import dev.tare.fork.InstrumentationCheck;
import dev.tare.process.command.ProgramLookup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One side of a comparison: some code, and a JVM to run it.
 *
 * @param folder where its forks run, and where relative paths start
 * @param input a source file, jar or folder of classes; null where the benchmarks are on the class path
 * @param classpath entries as the user gave them, which may end in {@code *}
 * @param facts what the result should record about the side, such as its commit
 */
public record JvmSide(
        String label,
        Path folder,
        @Nullable Path input,
        List<String> classpath,
        Path java,
        List<String> flags,
        Map<String, String> facts) {
    /** The JVM under test when none is named: the JDK that runs tare, or the user's if tare runs on a JRE. */
    public static Path defaultJava() {
        Path own = Path.of(System.getProperty("java.home"), "bin", "java");
        if (Files.exists(own.resolveSibling("javac"))) {
            return own;
        }
        String hint = "install a JDK 17 or later, and set JAVA_HOME to it or name it with --java";
        String home = System.getenv().getOrDefault("JAVA_HOME", "");
        String missing = home.isEmpty()
                ? "measuring Java code needs a JDK, and there is none in JAVA_HOME or on PATH"
                : "JAVA_HOME (" + home + ") holds no bin/java";
        return ProgramLookup.find(home.isEmpty() ? "java" : home + "/bin/java", Map.of(), Path.of(""))
                .map(Path::toAbsolutePath)
                .orElseThrow(() -> new UsageException(missing, hint));
    }

    /** The entries that exist, with each wildcard replaced by its jars. */
    List<Path> libraries() throws IOException {
        List<Path> libraries = new ArrayList<>();
        for (String entry : classpath) {
            boolean wildcard = entry.equals("*") || entry.endsWith("/*");
            Path path = folder.resolve(wildcard ? entry.substring(0, entry.length() - 1) : entry)
                    .normalize();
            if (wildcard && Files.isDirectory(path)) {
                try (Stream<Path> files = Files.list(path)) {
                    files.filter(file ->
                                    file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                            .sorted()
                            .forEach(libraries::add);
                }
            } else if (Files.exists(path)) {
                libraries.add(path);
            }
        }
        return libraries;
    }

    /**
     * The flags that a fork really gets after those that a benchmark declares. Refuses a debugger or a coverage agent
     * among them before any fork starts, since a debugger may make the JVM wait for ever.
     */
    public List<String> checkedFlags(List<String> declared) {
        List<String> all = JvmFlags.effective(
                Stream.concat(declared.stream(), flags.stream()).toList(), folder);
        String agent = InstrumentationCheck.inFlags(all, folder);
        if (agent != null) {
            throw UsageException.instrumented(agent);
        }
        return all;
    }

    boolean isSource() {
        return input != null && input.toString().endsWith(".java") && !Files.isDirectory(folder.resolve(input));
    }
}
