package dev.tare.jvm;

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
 * @param facts what is already known of it, such as its commit
 */
public record Target(
        String label,
        Path folder,
        @Nullable Path input,
        List<String> classpath,
        Path java,
        List<String> flags,
        Map<String, String> facts) {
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

    boolean isSource() {
        return input != null && input.toString().endsWith(".java") && !Files.isDirectory(folder.resolve(input));
    }
}
