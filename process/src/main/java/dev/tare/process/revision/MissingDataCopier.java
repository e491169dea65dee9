package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.git.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Copies into a built side the data that its commands name and that only the working tree has. Code is never copied,
 * since it could be the code under test.
 */
record MissingDataCopier(WorkingTree workingTree, ReferencedFiles named, Set<String> unshared, Consumer<String> notes) {

    void copyTo(Side side, SnapshotWriter writer) throws IOException {
        for (String word : named.onlyIn(workingTree.folder(), side.folder())) {
            Path target = side.folder().resolve(word).normalize();
            Path source = workingTree.folder().resolve(word);
            if (!target.startsWith(side.tree())) {
                throw new UsageException(
                        "'" + word + "' leads out of the repository, and from the checkout of " + side.quoted()
                                + " it would lead nowhere",
                        "name it by its absolute path");
            }
            if (Files.exists(target) || ReferencedFiles.isCode(source)) {
                continue;
            }
            for (Map.Entry<String, Snapshot.Entry> file : workingTree
                    .filesAt(side.tree().relativize(target).toString())
                    .entrySet()) {
                Snapshot.Entry entry = file.getValue();
                writer.place(file.getKey(), unshared.contains(file.getKey()) ? entry.unshared() : entry, Instant.now());
                side.copiedData.add(file.getKey());
                if (entry.origin() != Snapshot.Origin.IGNORED) {
                    notes.accept(side.quoted() + " has no " + word + ", so it got a copy of the working tree's.");
                }
            }
            if (Files.isDirectory(source)) {
                Files.createDirectories(target);
            }
        }
    }
}
