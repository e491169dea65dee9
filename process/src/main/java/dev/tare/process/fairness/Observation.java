package dev.tare.process.fairness;

import static java.util.stream.Collectors.toCollection;

import dev.tare.process.files.FileKind;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one subject was seen to use on its side.
 *
 * @param use what all of its untimed runs used, together with its servers
 * @param last what its last untimed run used, which is what a timed run will use
 * @param variables its whole environment
 * @param consumed the names of the side's own files whose contents were used
 */
record Observation(Side side, FileUse use, FileUse last, Map<String, String> variables, Set<String> consumed) {
    Observation(Side side, FileUse use, FileUse last, Map<String, String> variables) {
        this(side, use, last, variables, namesOf(use.consumed(), side));
    }

    private static Set<String> namesOf(List<Path> files, Side side) {
        return files.stream().flatMap(file -> side.nameOf(file).stream()).collect(toCollection(TreeSet::new));
    }

    /** Whether the side's snapshot has a file of this name. */
    boolean has(String name) {
        return side.snapshot().has(name);
    }

    /** Whether its last run looked at a source without reading it, as a build tool does. */
    boolean checksDatesOfSources() {
        return last.files().keySet().stream()
                .anyMatch(file -> !last.consumed(file)
                        && side.nameOf(file)
                                .filter(name -> FileKind.isCompiled(name) && has(name))
                                .isPresent());
    }

    /** Whether the subject used a file or just checked its date, as Python does when it has the bytecode. */
    boolean lookedAt(String name) {
        return use.files().containsKey(file(name));
    }

    Path file(String name) {
        return side.file(name);
    }
}
