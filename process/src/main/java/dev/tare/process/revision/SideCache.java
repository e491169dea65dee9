package dev.tare.process.revision;

import dev.tare.core.file.Sha256;
import dev.tare.process.files.FileHashes;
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
 * One repository's slots. Each is a folder and a lock that its user holds. The system releases a lock when tare is
 * killed, and a slot gets its record only once it is ready, which is how the next run knows what to tidy.
 */
final class SideCache implements AutoCloseable {
    private static final int MOST_KEPT = 20;

    final Path folder;
    private final List<CacheSlot> held = new ArrayList<>();

    SideCache(Path folder) throws IOException {
        // Private, since it holds copies of source that may be.
        this.folder = Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                .toRealPath();
        // CI jobs often keep caches in the checkout, whose snapshot must not hold them.
        Path ignore = this.folder.resolve(".gitignore");
        if (!Files.exists(ignore)) {
            Files.writeString(ignore, "*\n");
        }
    }

    /** Where, among all of tare's caches, that of the repository with this root is. */
    static Path folderOf(Path root, Path caches) {
        return caches.resolve(Sha256.of(root.toString()).substring(0, 12));
    }

    /** A run that finds the slot in use takes another, so that two never build or measure in one folder. */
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

    /** Deletes what was never finished, here or by a run that was killed, and all but the most recently used. */
    @Override
    public void close() throws IOException {
        for (CacheSlot slot : held) {
            slot.lock.close();
        }
        List<Path> newestFirst = FileHashes.children(folder).stream()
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
