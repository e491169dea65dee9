package dev.tare.process.fairness;

import static java.util.stream.Collectors.toCollection;

import dev.tare.process.files.FileKind;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.Side;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one subject was seen to use on its side.
 *
 * @param use that of all its untimed runs, and of the servers that it has
 * @param last that of its last untimed run, which is what a timed one will use
 * @param variables its whole environment
 */
record Observation(Side side, FileUse use, FileUse last, Map<String, String> variables) {

    String quoted() {
        return "'" + side.label() + "'";
    }

    /** The names of the side's own files whose contents were used. */
    Set<String> consumed() {
        return use.consumed().stream()
                .flatMap(path -> side.nameOf(path).stream())
                .collect(toCollection(TreeSet::new));
    }

    /** Whether its last run looked at a source without reading it, as a build tool does. */
    boolean checksDatesOfSources() {
        return last.files().keySet().stream()
                .anyMatch(file -> !last.consumed(file)
                        && side.nameOf(file)
                                .filter(name -> FileKind.isCompiled(name)
                                        && side.snapshot().has(name))
                                .isPresent());
    }

    /** Whether it used one of the side's files, or only looked at its date, as Python does when it has the bytecode. */
    boolean lookedAt(String name) {
        return use.files().containsKey(file(name));
    }

    /** Where the side has the file of this name, or would have it. */
    Path file(String name) {
        return side.tree().resolve(name);
    }
}
