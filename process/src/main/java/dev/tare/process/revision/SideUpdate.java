package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tare.core.file.Folders;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FileStamps;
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
 * Brings one slot from whatever an earlier run left to a side that is built. What is there is kept only as far as the
 * side would come out the same from nothing.
 */
final class SideUpdate {
    final Side side;
    private final CacheSlot slot;
    private final Snapshot snapshot;
    private final SnapshotWriter layout;
    private final String environment;

    /** Null while the slot holds no earlier build to go on from. */
    private @Nullable BuildRecord earlier;

    /** The snapshot's files that no build has seen as they are. */
    private final Set<String> changed = new HashSet<>();

    private boolean needsBuild = true;

    SideUpdate(Side side, SnapshotWriter layout) {
        this.side = side;
        this.slot = side.slot;
        this.snapshot = side.snapshot();
        this.layout = layout;
        environment = side.request.build() == null ? "" : BuildRecord.environment(side.buildVariables());
    }

    static boolean isGits(String name) {
        return name.equals(".git") || name.startsWith(".git/") || name.endsWith("/.git") || name.contains("/.git/");
    }

    /** Puts the files in place. A build is trusted without question only if it began after the given time. */
    void layOut(boolean rebuild, Instant thisRun) throws IOException {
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
     * @param toTouch files to date afresh, so that a build folder which all sides share cannot seem up to date
     */
    void build(ProcessRunner runner, WorkingTree workingTree, Set<String> toTouch) throws IOException {
        side.touch(toTouch);
        BuildRecord before = earlier;
        if (before != null) {
            Attempt incremental = attempt(runner);
            if (incremental.failure.isEmpty() && before.isRenewedBy(incremental.record, changed)) {
                finish(before.followedBy(incremental.record), slot.stamps());
                return;
            }
            // Once it has got as far as the changes, they are at fault. Before that, it may be a command that works
            // only once.
            if (incremental.failure.isPresent()
                    && incremental.record.sources().stream()
                            .anyMatch(name -> FileKind.isCompiled(name) && changed.contains(name))) {
                SlotRecord.of(snapshot, slot.stamps(), changed, before).write(slot.record());
                throw failure(incremental, workingTree);
            }
            startOver();
        }
        Attempt clean = attempt(runner);
        if (clean.failure.isEmpty()) {
            finish(clean.record, slot.stamps());
            return;
        }
        if (!clean.mayBeDueToTracing()) {
            throw failure(clean, workingTree);
        }
        startOver();
        Instant began = FileStamps.boundary();
        BuildCommand.run(
                runner, side.label(), requireNonNull(side.request.build()), side.buildVariables(), side.folder());
        side.buildUse = FileUse.NONE.cutShort();
        finish(BuildRecord.of(side.buildUse, slot, snapshot, environment, began), slot.stamps());
    }

    private record Attempt(Optional<String> failure, BuildRecord record, FileUse use) {
        private static final int SET_USER_OR_GROUP = 06000;

        /** A traced process cannot gain privileges. */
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

    private Attempt attempt(ProcessRunner runner) throws IOException {
        SideTrace trace = side.trace();
        Instant began = FileStamps.boundary();
        Optional<String> failure = BuildCommand.attempt(
                runner,
                side.label(),
                requireNonNull(side.request.build()),
                side.buildVariables(),
                side.folder(),
                trace);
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

    /** Returns false if the slot must be emptied after all. */
    private boolean reuse(SlotRecord record) throws IOException {
        Map<String, String> stamps = slot.stamps();
        Set<String> stale = new HashSet<>();
        Set<String> moved = new HashSet<>();
        for (String name : differences(record.stamps(), stamps)) {
            if (isGits(name)) {
                String prefix = name.substring(0, ("/" + name + "/").indexOf("/.git/"));
                if (snapshot.repositories().containsKey(prefix) && moved.add(prefix)) {
                    layout.delete(prefix + ".git");
                }
            } else if (record.versions().containsKey(name)) {
                changed.add(name);
            } else if (!record.stamps().containsKey(name)) {
                stale.add(name);
            } else {
                return false; // something that the build made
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
        Set<String> cameOrWent = changed.stream()
                .filter(name -> snapshot.has(name) != record.versions().containsKey(name))
                .collect(toSet());
        // A build that has asked git for a version may not ask again.
        boolean versionChanged = !newCommits.isEmpty() && record.build().askedGit();
        if (needsBuild && (versionChanged || !record.build().allowsIncremental(changed, cameOrWent, snapshot))) {
            return false;
        }
        earlier = record.build();
        Files.delete(slot.record());
        layout.update(snapshot, stale, moved);
        stale.stream().filter(record.versions()::containsKey).forEach(layout::deleteEmptyFoldersOf);
        requireFolder();
        if (!needsBuild) {
            finish(record.build(), restamped(stamps, stale));
        }
        return true;
    }

    /** Looking at every file again would take as long as all the rest. */
    private Map<String, String> restamped(Map<String, String> stamps, Set<String> stale) throws IOException {
        stamps.keySet().removeIf(SideUpdate::isGits);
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
        layout.write(snapshot);
        requireFolder();
        for (RedirectedVariable redirection : side.buildRedirections()) {
            redirection.makeFolder(slot.tree);
        }
    }

    private void requireFolder() {
        if (!Files.isDirectory(side.folder())) {
            throw new UsageException(
                    "'" + side.label() + "' has no folder " + slot.tree.relativize(side.folder()),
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
