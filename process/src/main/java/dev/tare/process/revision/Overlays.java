package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.Lists;
import dev.tare.process.git.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files and folders of the working tree that every side gets as they are, in place of its own. */
final class Overlays {
    private static final int MOST_NAMED = 100;

    final List<String> names = new ArrayList<>();
    private final Map<String, Snapshot.Entry> files = new HashMap<>();
    private final WorkingTree workingTree;

    Overlays(List<Path> given, WorkingTree workingTree) throws IOException {
        this.workingTree = workingTree;
        for (Path path : given) {
            String name = workingTree.nameOf("--overlay", path);
            Path file = workingTree.folder().resolve(path);
            if (name.isEmpty() || !Files.exists(file)) {
                throw new UsageException(
                        "--overlay " + path + " must be a relative path to a part of the working tree");
            }
            if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
                throw new UsageException(
                        "--overlay " + path + " is a pipe, a socket or a device, which cannot be copied",
                        "name it by its absolute path in the command");
            }
            names.add(name);
            files.putAll(workingTree.filesAt(name));
        }
    }

    /** Applies the overlays to a snapshot. Each side gets its own copy of the unshared files, however large. */
    Snapshot onto(Snapshot snapshot, Set<String> unshared) {
        Map<String, Snapshot.Entry> placed = new HashMap<>(files);
        unshared.forEach(name -> placed.computeIfPresent(name, (any, entry) -> entry.unshared()));
        return snapshot.replacing(names, placed);
    }

    /** A note that names the revision's files which the overlays change or remove, if there are any. */
    Optional<String> describe(Side side, Snapshot revision) {
        List<String> replaced = names.isEmpty()
                ? List.of()
                : revision.differences(side.snapshot()).stream()
                        .filter(revision::has)
                        .map(side::asTyped)
                        .toList();
        return replaced.isEmpty()
                ? Optional.empty()
                : Optional.of("--overlay replaced what " + side.quoted() + " has as " + Lists.some(replaced, MOST_NAMED)
                        + ".");
    }

    /** Whether the overlays hide the very change that is to be measured. */
    boolean replaceAllDifferences(Snapshot revision) {
        if (names.isEmpty()) {
            return false;
        }
        List<String> differing = revision.differences(workingTree.snapshot).stream()
                .filter(name -> revision.has(name) || !Snapshot.isAtOrBelow(name, names))
                .toList();
        return !differing.isEmpty() && differing.stream().allMatch(name -> Snapshot.isAtOrBelow(name, names));
    }
}
