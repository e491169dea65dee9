package dev.tare.process.revision;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * An environment variable that gets its own value on each side, because one value led all sides to the same files.
 *
 * @param entries the value's parts, which are joined by colons
 * @param forBuild whether the build gets the new value too
 */
public record RedirectedVariable(String variable, List<Entry> entries, boolean forBuild) {
    /** One part of the value. If it is {@code own}, the path is relative to the top of each side. */
    public record Entry(String path, boolean own) {}

    /** Points a variable at a new, empty folder that belongs to the side. */
    public static RedirectedVariable toPrivateFolder(String variable) {
        return new RedirectedVariable(variable, List.of(new Entry(CacheSlot.PRIVATE + variable, true)), true);
    }

    String valueIn(Path tree) {
        return entries.stream()
                .map(entry ->
                        entry.own() ? tree.resolve(entry.path()).normalize().toString() : entry.path())
                .collect(joining(":"));
    }

    void makeFolder(Path tree) throws IOException {
        if (equals(toPrivateFolder(variable))) {
            Files.createDirectories(Path.of(valueIn(tree)));
        }
    }
}
