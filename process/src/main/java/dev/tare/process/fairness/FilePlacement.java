package dev.tare.process.fairness;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.tare.process.files.FileStamps;
import dev.tare.process.launch.Cancellation;
import dev.tare.process.revision.Side;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Makes the files that the sides read equally fast. Two copies of the same bytes differ in speed, depending on how
 * their pages lie in memory, and that lasting difference would look real. So equal files become one hard-linked file.
 * Files that differ are copied afresh for each round, which turns a lucky copy into mere noise. Closing puts the sides'
 * own files back.
 */
final class FilePlacement implements AutoCloseable {
    private static final Duration ALWAYS_AFFORDABLE = Duration.ofMillis(50);

    /** A link or a copy at {@code path}. The side's own file waits at {@code original}, in the scratch folder. */
    private record StandIn(Side side, Path path, Path original) {}

    private final List<StandIn> copies = new ArrayList<>();
    private final List<StandIn> links = new ArrayList<>();
    private final Map<Path, String> sharedStamps = new LinkedHashMap<>();
    private final Cancellation cancellation;
    private long nextCopy = System.nanoTime();

    FilePlacement(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException absent) {
            return false;
        }
    }

    static boolean areEqual(Path one, Path other) {
        try {
            return Files.isRegularFile(one)
                    && Files.isRegularFile(other)
                    && Files.size(one) == Files.size(other)
                    && Files.isExecutable(one) == Files.isExecutable(other)
                    && Files.mismatch(one, other) < 0;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * @param names the files that the runs read and do not write
     * @param mayBeRedated the files that may take the date of their equal on another side
     * @param withCopies false if a running server could notice that a file is replaced
     */
    void place(List<Side> sides, Collection<String> names, Predicate<String> mayBeRedated, boolean withCopies)
            throws IOException {
        for (String name : names) {
            cancellation.check();
            List<Side> having = sides.stream()
                    .filter(side -> isReplaceable(side.file(name)))
                    .toList();
            if (having.isEmpty()) {
                continue;
            }
            // Keep the oldest copy, so that no build tool takes its date for a change.
            Path kept = Collections.min(
                    having.stream().map(side -> side.file(name)).toList(),
                    Comparator.comparingLong(path -> path.toFile().lastModified()));
            boolean equal = mayBeRedated.test(name)
                    && having.size() == sides.size()
                    && having.stream().allMatch(side -> areEqual(kept, side.file(name)));
            for (Side side : having) {
                Path path = side.file(name);
                if (equal && !isSameFile(kept, path)) {
                    link(setAside(side, path), kept);
                } else if (!equal && withCopies) {
                    copy(setAside(side, path));
                }
            }
            if (equal) {
                sharedStamps.put(kept, FileStamps.of(kept));
            }
        }
    }

    /** Called before each round, with the sides in a random order. Slow copying is skipped to take half the time. */
    void copyAfresh(List<Side> order) throws IOException {
        long began = System.nanoTime();
        if (began - nextCopy < 0) {
            return;
        }
        for (Side side : order) {
            for (StandIn copy : copies) {
                if (copy.side.equals(side) && Files.isRegularFile(copy.path, NOFOLLOW_LINKS)) {
                    Path fresh = side.scratch().resolve("copy");
                    Files.copy(copy.path, fresh, StandardCopyOption.COPY_ATTRIBUTES);
                    // Renaming over a file would make ext4 write the new one to disk, beside the timed runs.
                    Files.delete(copy.path);
                    Files.move(fresh, copy.path);
                }
            }
        }
        long cost = System.nanoTime() - began;
        nextCopy = System.nanoTime() + (cost > ALWAYS_AFFORDABLE.toNanos() ? cost : 0);
    }

    /** A hard-linked file that has been written since it was linked, so that one side's write reached the others. */
    Optional<Path> rewritten() {
        return sharedStamps.entrySet().stream()
                .filter(file -> !FileStamps.of(file.getKey()).equals(file.getValue()))
                .map(Map.Entry::getKey)
                .filter(path -> links.stream().anyMatch(link -> isSameFile(link.path, path)))
                .findFirst();
    }

    /** Restores the originals. A copy that a run changed stays, so that the next run sees the side has changed. */
    @Override
    public void close() throws IOException {
        for (StandIn standIn : copies) {
            Path path = standIn.path;
            if (Files.exists(path)
                    && Files.size(path) == Files.size(standIn.original)
                    && Files.getLastModifiedTime(path).equals(Files.getLastModifiedTime(standIn.original))) {
                restore(standIn);
            }
        }
        for (StandIn standIn : links) {
            if (Files.exists(standIn.path)) {
                restore(standIn);
            }
        }
        copies.clear();
        links.clear();
    }

    private static boolean isReplaceable(Path file) {
        return Files.isRegularFile(file, NOFOLLOW_LINKS)
                && Files.isReadable(file)
                && Files.isWritable(requireNonNull(file.getParent()));
    }

    private StandIn setAside(Side side, Path path) throws IOException {
        if (!Files.isDirectory(side.scratch())) {
            Files.createDirectory(side.scratch());
        }
        return new StandIn(
                side,
                path,
                Files.move(
                        path,
                        side.scratch().resolve(String.valueOf(copies.size() + links.size())),
                        StandardCopyOption.ATOMIC_MOVE));
    }

    private void link(StandIn standIn, Path kept) throws IOException {
        try {
            Files.createLink(standIn.path, kept);
            links.add(standIn);
        } catch (FileSystemException noLinksHere) {
            copy(standIn);
        }
    }

    private void copy(StandIn standIn) throws IOException {
        Files.copy(standIn.original, standIn.path, StandardCopyOption.COPY_ATTRIBUTES);
        copies.add(standIn);
    }

    private static void restore(StandIn standIn) throws IOException {
        Files.delete(standIn.path);
        Files.move(standIn.original, standIn.path);
    }
}
