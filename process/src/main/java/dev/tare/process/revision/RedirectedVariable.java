package dev.tare.process.revision;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A variable that gets a value of its own on each side, because its one value led them to the same place.
 *
 * @param entries the value's parts, which are joined by colons; each that is {@code own} is a path from the side's top
 * @param forBuild whether the build needs it too
 */
public record RedirectedVariable(String variable, List<Entry> entries, boolean forBuild) {
    /** One path of a search path, or the only one. */
    public record Entry(String path, boolean own) {}

    /** To a new folder that belongs to the side. */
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
