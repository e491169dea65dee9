package dev.tare.process.revision;

import dev.tare.core.file.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One repository's built revisions. Each is a folder, a lock that its user holds and a mark that its build finished.
 * The system releases a lock when tare is killed, which is how the next run knows what to tidy.
 */
final class Cache implements AutoCloseable {
    private static final int MOST_KEPT = 20;

    final Path folder;
    private final List<Slot> held = new ArrayList<>();

    /** A place for one checkout, held until the cache is closed. */
    record Slot(Path tree, FileChannel lock) {
        /** It lists the inputs that were copied in afterwards, one to a line. */
        Path mark() {
            return tree.resolveSibling(tree.getFileName() + ".built");
        }

        void empty() throws IOException {
            Files.deleteIfExists(mark());
            Folders.delete(tree);
        }
    }

    Cache(Path folder) throws IOException {
        // Private, since it holds copies of source that may be.
        this.folder = Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                .toRealPath();
    }

    /** Where, among all of tare's caches, that of the repository with this root is. */
    static Path folderOf(Path root, Path caches) {
        return caches.resolve(Trees.hash(root.toString()).substring(0, 12));
    }

    /** A run that finds the slot in use takes another, so that two never build or measure in one folder. */
    Slot take(String key) throws IOException {
        for (int copy = 0; ; copy++) {
            Slot slot = tryToLock(folder.resolve(key + "-" + copy));
            if (slot != null) {
                held.add(slot);
                return slot;
            }
        }
    }

    /** Deletes what was never finished, here or by a run that was killed, and all but the most recently used. */
    @Override
    public void close() throws IOException {
        for (Slot slot : held) {
            slot.lock().close();
        }
        List<Path> newestFirst = Trees.children(folder).stream()
                .filter(Files::isDirectory)
                .sorted(Comparator.comparingLong(tree -> -new File(tree + ".built").lastModified()))
                .toList();
        for (int age = 0; age < newestFirst.size(); age++) {
            Slot slot = tryToLock(newestFirst.get(age));
            if (slot != null) {
                if (age >= MOST_KEPT || !Files.exists(slot.mark())) {
                    slot.empty();
                }
                slot.lock().close();
            }
        }
    }

    private @Nullable Slot tryToLock(Path tree) throws IOException {
        // Closing a second channel on a file would release this process's lock on it.
        if (held.stream()
                .anyMatch(slot -> slot.tree().equals(tree) && slot.lock().isOpen())) {
            return null;
        }
        FileChannel channel =
                FileChannel.open(Path.of(tree + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() != null) {
            return new Slot(tree, channel);
        }
        channel.close();
        return null;
    }
}
