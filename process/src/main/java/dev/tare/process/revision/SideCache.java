package dev.tare.process.revision;

import dev.tare.core.file.Sha256;
import dev.tare.process.files.FilePaths;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cache slots of one repository. A run locks each slot that it uses, and the system releases the lock if tare is
 * killed. A slot gets its record only when it is ready, so the next run can tell which slots to delete.
 */
final class SideCache implements AutoCloseable {
    private static final int MOST_KEPT = 20;

    final Path folder;
    private final List<CacheSlot> held = new ArrayList<>();

    SideCache(Path folder) throws IOException {
        // Only the user may read the cache, since it holds copies of their source.
        this.folder = Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                .toRealPath();
        // CI jobs often keep the cache inside the checkout, and a snapshot of that must not include the cache.
        Path ignore = this.folder.resolve(".gitignore");
        if (!Files.exists(ignore)) {
            Files.writeString(ignore, "*\n");
        }
    }

    /** The folder, within tare's caches, for the repository with this root. */
    static Path folderOf(Path root, Path caches) {
        return caches.resolve(Sha256.of(root.toString()).substring(0, 12));
    }

    /** Locks the slot for a key. If another run has it, takes a spare, so that two runs never share a folder. */
    CacheSlot take(String key, Path root) throws IOException {
        for (int copy = 0; ; copy++) {
            CacheSlot slot = tryToLock(
                    folder.resolve(Sha256.of(key + "\0" + copy).substring(0, 12)),
                    Objects.toString(root.getFileName(), "root"));
            if (slot != null) {
                held.add(slot);
                return slot;
            }
        }
    }

    /** Releases the locks, and deletes every unfinished slot and all but the most recently used of the others. */
    @Override
    public void close() throws IOException {
        for (CacheSlot slot : held) {
            slot.lock.close();
        }
        List<Path> newestFirst = FilePaths.children(folder).stream()
                .filter(child -> Files.isDirectory(child) && !child.endsWith(SharedFiles.FOLDER))
                .sorted(Comparator.comparingLong(
                        slot -> -slot.resolve(CacheSlot.RECORD).toFile().lastModified()))
                .toList();
        for (int age = 0; age < newestFirst.size(); age++) {
            CacheSlot slot = tryToLock(newestFirst.get(age), "");
            if (slot != null) {
                if (age >= MOST_KEPT || !Files.exists(slot.record())) {
                    slot.empty();
                }
                slot.lock.close();
            }
        }
        new SharedFiles(folder).prune();
    }

    private @Nullable CacheSlot tryToLock(Path place, String treeName) throws IOException {
        // Closing a second channel on a file would release this process's lock on it.
        if (held.stream().anyMatch(slot -> slot.folder.equals(place) && slot.lock.isOpen())) {
            return null;
        }
        FileChannel channel =
                FileChannel.open(Path.of(place + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() != null) {
            return new CacheSlot(place, treeName, channel);
        }
        channel.close();
        return null;
    }
}
