package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tare.core.file.Folders;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FileStamps;
import dev.tare.process.git.GitFolder;
import dev.tare.process.git.Snapshot;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns whatever an earlier run left in a slot into a built side. Earlier files and builds are kept only where starting
 * from scratch would give the same result.
 */
final class SideUpdate {
    final Side side;
    private final CacheSlot slot;
    private final Snapshot snapshot;
    private final SnapshotWriter writer;
    private final String environment;

    /** The build that the slot holds, or null if the next build starts from scratch. */
    private @Nullable BuildRecord earlier;

    /** The snapshot's files that have changed since the last successful build. */
    private final Set<String> changed = new HashSet<>();

    private boolean needsBuild = true;

    SideUpdate(Side side, SnapshotWriter writer) {
        this.side = side;
        this.slot = side.slot;
        this.snapshot = side.snapshot();
        this.writer = writer;
        environment = side.request.build() == null ? "" : BuildRecord.environment(side.buildVariables());
    }

    /** Writes the side's files. A build that began before {@code thisRun} is kept only if its tools are unchanged. */
    void writeFiles(boolean rebuild, Instant thisRun) throws IOException {
        Folders.delete(side.scratch());
        SlotRecord record = SlotRecord.read(slot.record());
        if (record != null
                && record.commits().keySet().equals(snapshot.repositories().keySet())) {
            BuildRecord build = record.build();
            boolean trusted = build.began().isAfter(thisRun)
                    || (!rebuild
                            && build.observed()
                            && build.environment().equals(environment)
                            && !build.toolsHaveChanged());
            if (trusted && reuse(record)) {
                return;
            }
        }
        startOver();
        if (side.request.build() == null) {
            finish(BuildRecord.NONE, slot.stamps());
        }
    }

    boolean needsBuild() {
        return needsBuild;
    }

    /**
     * Throws {@link UsageException} if the build fails.
     *
     * @param toTouch files to touch first, so that an output folder that all sides share cannot seem up to date
     */
    void build(ProcessRunner runner, WorkingTree workingTree, Set<String> toTouch) throws IOException {
        String command = requireNonNull(side.request.build());
        side.touch(toTouch);
        BuildRecord before = earlier;
        if (before != null) {
            Attempt incremental = attempt(runner, command);
            if (incremental.failure.isEmpty() && before.isUpdatedBy(incremental.record, changed)) {
                finish(before.followedBy(incremental.record), slot.stamps());
                return;
            }
            // If the build failed after reading a changed source, the change is at fault. If it failed earlier, the
            // command may be one that works only once, so try again from scratch.
            if (incremental.failure.isPresent()
                    && incremental.record.sources().stream()
                            .anyMatch(name -> FileKind.isCompiled(name) && changed.contains(name))) {
                SlotRecord.of(snapshot, slot.stamps(), changed, before).write(slot.record());
                throw failure(incremental, workingTree);
            }
            startOver();
        }
        Attempt clean = attempt(runner, command);
        if (clean.failure.isEmpty()) {
            finish(clean.record, slot.stamps());
            return;
        }
        if (!clean.mayBeDueToTracing()) {
            throw failure(clean, workingTree);
        }
        startOver();
        Instant began = FileStamps.boundary();
        BuildCommand.run(runner, side.label(), command, side.buildVariables(), side.folder());
        side.buildUse = FileUse.NONE.cutShort();
        finish(BuildRecord.of(side.buildUse, slot, snapshot, environment, began), slot.stamps());
    }

    private record Attempt(Optional<String> failure, BuildRecord record, FileUse use) {
        private static final int SET_USER_OR_GROUP = 06000;

        /** Whether the build ran a setuid or setgid program, which cannot gain privileges while it is traced. */
        boolean mayBeDueToTracing() throws IOException {
            for (Path file : use.files().keySet()) {
                if (use.did(Access.EXECUTE, file)
                        && ((int) Files.getAttribute(file, "unix:mode") & SET_USER_OR_GROUP) != 0) {
                    return true;
                }
            }
            return false;
        }
    }

    private Attempt attempt(ProcessRunner runner, String command) throws IOException {
        SideTrace trace = side.trace();
        Instant began = FileStamps.boundary();
        Optional<String> failure =
                BuildCommand.attempt(runner, side.label(), command, side.buildVariables(), side.folder(), trace);
        side.buildUse = trace.use();
        return new Attempt(failure, BuildRecord.of(side.buildUse, slot, snapshot, environment, began), side.buildUse);
    }

    private UsageException failure(Attempt attempt, WorkingTree workingTree) {
        return new UsageException(
                attempt.failure.orElseThrow(),
                workingTree
                        .explainLack(slot.tree, attempt.use, false)
                        .map(lack -> "that side " + lack)
                        .orElse(null));
    }

    /** Updates the slot's files in place. Returns false if the slot must be emptied instead. */
    private boolean reuse(SlotRecord record) throws IOException {
        Map<String, String> stamps = slot.stamps();
        Set<String> stale = new HashSet<>();
        Set<String> moved = new HashSet<>();
        for (String name : differences(record.stamps(), stamps)) {
            if (GitFolder.contains(name)) {
                String prefix = name.substring(0, ("/" + name + "/").indexOf("/.git/"));
                if (snapshot.repositories().containsKey(prefix) && moved.add(prefix)) {
                    writer.delete(prefix + ".git");
                }
            } else if (record.versions().containsKey(name)) {
                changed.add(name);
            } else if (!record.stamps().containsKey(name)) {
                stale.add(name);
            } else {
                return false; // a file that the build made has changed
            }
        }
        snapshot.files().forEach((name, entry) -> {
            if (!SlotRecord.versionOf(entry).equals(record.versions().get(name))) {
                changed.add(name);
            }
        });
        record.versions().keySet().stream().filter(name -> !snapshot.has(name)).forEach(changed::add);
        stale.addAll(changed);
        changed.addAll(record.unbuilt());
        Set<String> newCommits = differences(record.commits(), SlotRecord.commitsOf(snapshot));
        moved.addAll(newCommits);
        needsBuild = side.request.build() != null && !(changed.isEmpty() && newCommits.isEmpty());
        Set<String> addedOrDeleted = changed.stream()
                .filter(name -> snapshot.has(name) != record.versions().containsKey(name))
                .collect(toSet());
        // A build that took its version number from git might keep the old number.
        boolean versionChanged = !newCommits.isEmpty() && record.build().listedTags();
        if (needsBuild && (versionChanged || !record.build().allowsIncremental(changed, addedOrDeleted, snapshot))) {
            return false;
        }
        earlier = record.build();
        Files.delete(slot.record());
        writer.update(snapshot, stale, moved);
        stale.stream().filter(record.versions()::containsKey).forEach(writer::deleteEmptyFoldersOf);
        requireFolder();
        if (!needsBuild) {
            finish(record.build(), restamped(stamps, stale));
        }
        return true;
    }

    /** Updates only the stamps that can have changed, since reading all of them again would double the time. */
    private Map<String, String> restamped(Map<String, String> stamps, Set<String> stale) throws IOException {
        stamps.keySet().removeIf(GitFolder::contains);
        for (String prefix : snapshot.repositories().keySet()) {
            stamps.put(prefix + ".git", FileStamps.FOLDER);
            FileStamps.collect(slot.tree.resolve(prefix + ".git"), prefix + ".git/", stamps);
        }
        for (String name : stale) {
            for (Path part = Path.of(name); part != null && !part.endsWith(".."); part = part.getParent()) {
                Path path = slot.tree.resolve(part);
                stamps.compute(
                        part.toString(), (key, old) -> Files.exists(path, NOFOLLOW_LINKS) ? FileStamps.of(path) : null);
            }
        }
        return stamps;
    }

    private void startOver() throws IOException {
        earlier = null;
        needsBuild = true;
        slot.empty();
        writer.write(snapshot);
        requireFolder();
        for (RedirectedVariable redirection : side.buildRedirections()) {
            redirection.makeFolder(slot.tree);
        }
    }

    private void requireFolder() {
        if (!Files.isDirectory(side.folder())) {
            throw new UsageException(
                    side.quoted() + " has no folder " + slot.tree.relativize(side.folder()),
                    "run tare from a folder that it has");
        }
    }

    private void finish(BuildRecord build, Map<String, String> stamps) throws IOException {
        needsBuild = false;
        side.build = build;
        side.files = stamps.keySet();
        SlotRecord.of(snapshot, stamps, Set.of(), build).write(slot.record());
    }

    private static Set<String> differences(Map<String, String> before, Map<String, String> after) {
        Set<String> keys = new HashSet<>();
        before.forEach((key, value) -> {
            if (!value.equals(after.get(key))) {
                keys.add(key);
            }
        });
        after.keySet().stream().filter(key -> !before.containsKey(key)).forEach(keys::add);
        return keys;
    }
}
