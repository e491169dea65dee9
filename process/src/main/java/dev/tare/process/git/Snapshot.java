package dev.tare.process.git;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Sha256;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The files of one side before its build.
 *
 * @param files by their path from the top, those of submodules included
 * @param repositories by the prefix of their files, which is empty for the top and like {@code lib/} for a submodule
 */
public record Snapshot(Map<String, Entry> files, SortedMap<String, Checkout> repositories) {

    /** Where a file's bytes come from. */
    public enum Origin {
        COMMIT,
        /** The working tree's version of a tracked file. */
        TRACKED,
        UNTRACKED,
        IGNORED
    }

    /**
     * One file or link.
     *
     * @param mode as git writes it
     * @param id git's hash of the bytes or, for an ignored file, a text that changes when the file does
     * @param source the user's file, unless the bytes come from the commit
     * @param shared whether all sides may use one hard-linked copy
     */
    public record Entry(
            String mode, String id, Origin origin, @Nullable Path source, boolean shared) {
        public static final String LINK = "120000";
        public static final String EXECUTABLE = "100755";

        public String version() {
            return mode + id;
        }

        public Entry unshared() {
            return new Entry(mode, id, origin, source, false);
        }
    }

    /**
     * A repository, or one of its submodules.
     *
     * @param commit null if the repository has no commit yet
     * @param committed the names of the commit's files, without the prefix
     * @param refs its branches and tags, as the lines of a {@code packed-refs} file
     */
    public record Checkout(Path gitDir, @Nullable String commit, Set<String> committed, String refs) {
        public String hashOfTags() {
            return Sha256.of(
                    refs.lines().filter(ref -> ref.contains(" refs/tags/")).collect(joining()));
        }
    }

    public @Nullable String commit() {
        return requireNonNull(repositories.get("")).commit();
    }

    public Optional<Entry> entry(String name) {
        return Optional.ofNullable(files.get(name));
    }

    public boolean has(String name) {
        return files.containsKey(name);
    }

    /** Whether the snapshot has this file, and its entry passes the test. */
    public boolean has(String name, Predicate<Entry> test) {
        return entry(name).filter(test).isPresent();
    }

    /** Whether the file has the bytes that this snapshot has under that name. */
    public boolean hasBytesOf(String name, Path file) throws IOException {
        Entry entry = files.get(name);
        return entry != null
                && entry.id().equals(SnapshotReader.blobId(file, entry.id().length()));
    }

    /** The files that only one of the two has, or that they have in different versions. */
    public NavigableSet<String> differences(Snapshot other) {
        NavigableSet<String> names = new TreeSet<>();
        files.forEach((name, entry) -> {
            if (!other.has(name, theirs -> theirs.id.equals(entry.id) && theirs.mode.equals(entry.mode))) {
                names.add(name);
            }
        });
        other.files.keySet().stream().filter(name -> !has(name)).forEach(names::add);
        return names;
    }

    /** A copy in which the given files replace everything at or below the given places. */
    public Snapshot replacing(Collection<String> places, Map<String, Entry> others) {
        if (places.isEmpty()) {
            return this;
        }
        Map<String, Entry> all = new HashMap<>(files);
        all.keySet().removeIf(name -> isAtOrBelow(name, places));
        all.putAll(others);
        return new Snapshot(all, repositories);
    }

    public static boolean isAtOrBelow(String name, Collection<String> places) {
        return places.stream().anyMatch(place -> place.isEmpty() || name.equals(place) || name.startsWith(place + "/"));
    }
}
