package dev.tare.process.revision;

import static java.util.stream.Collectors.toSet;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.git.GitRepository;
import dev.tare.process.git.Snapshot;
import dev.tare.process.git.SnapshotReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes and builds sides in the cache. They are locked until this is closed, and are kept for the next run. */
public final class SideBuilder implements AutoCloseable {

    /**
     * The user's options that apply to all sides.
     *
     * @param overlays files and folders of the working tree that replace each side's own before its build
     * @param rebuild whether to ignore what the cache holds
     * @param allowShared whether to measure sides that share their code
     * @param allowDifferent data that each side may have in its own version, although the code differs too
     */
    public record Options(List<Path> overlays, boolean rebuild, boolean allowShared, List<Path> allowDifferent) {}

    /**
     * Changes to how the sides are made, which observing them has shown to be needed.
     *
     * @param unshared copied data files that a hook writes to, so that each side needs its own copy
     */
    public record Corrections(List<RedirectedVariable> redirections, Set<String> unshared) {

        /** Adds a redirection, unless its variable has one: a second value would be derived from the first. */
        public Corrections with(RedirectedVariable redirection) {
            return redirections.stream().anyMatch(other -> other.variable().equals(redirection.variable()))
                    ? this
                    : new Corrections(
                            Stream.concat(redirections.stream(), Stream.of(redirection))
                                    .toList(),
                            unshared);
        }

        public Corrections unsharing(String name) {
            return new Corrections(
                    redirections,
                    Stream.concat(unshared.stream(), Stream.of(name)).collect(toSet()));
        }
    }

    private final Instant began = Instant.now();
    private final GitRepository repository;
    private final Options options;
    private final ProcessRunner runner;
    private final Consumer<String> progress;
    private final SideCache cache;
    private final SnapshotReader snapshots;
    private final SharedFiles shared;
    private final WorkingTree workingTree;
    private final Overlays overlays;
    private final Map<List<String>, CacheSlot> slots = new HashMap<>();

    /** Takes the snapshot of the working tree. {@code caches} is tare's cache folder for all repositories. */
    public SideBuilder(
            GitRepository repository, Options options, ProcessRunner runner, Path caches, Consumer<String> progress)
            throws IOException {
        this.repository = repository;
        this.options = options;
        this.runner = runner;
        this.progress = progress;
        try {
            cache = new SideCache(SideCache.folderOf(repository.root(), caches));
        } catch (IOException e) {
            throw new UsageException(
                    "cannot keep checkouts in " + caches + ": " + OutputFile.describe(e),
                    "choose another folder with XDG_CACHE_HOME");
        }
        shared = new SharedFiles(cache.folder);
        snapshots = new SnapshotReader(repository);
        Snapshot snapshot = ParallelTasks.call(() -> snapshots.ofWorkingTree(untracked -> true), runner.cancellation());
        workingTree = new WorkingTree(repository, snapshot);
        overlays = ParallelTasks.call(() -> new Overlays(options.overlays(), workingTree), runner.cancellation());
    }

    public WorkingTree workingTree() {
        return workingTree;
    }

    public boolean allowsShared() {
        return options.allowShared();
    }

    /** The overlaid paths, relative to the top of the working tree like those of {@link #allowedToDiffer}. */
    public List<String> overlaid() {
        return overlays.names;
    }

    public List<String> allowedToDiffer() {
        return options.allowDifferent().stream()
                .map(path -> workingTree.nameOf("--allow-different", path))
                .toList();
    }

    /** Whether the path lies in any side of this repository, of this run or another. */
    public boolean isInCache(Path path) {
        return path.startsWith(cache.folder);
    }

    /**
     * Makes one side for each request, in the state that its build left, whatever has run in it since. Throws {@link
     * UsageException} if a build fails.
     *
     * @param named the files that the commands name; a side that lacks such data gets a copy
     */
    public List<Side> build(List<Side.Request> requests, Corrections corrections, ReferencedFiles named)
            throws IOException {
        List<SideUpdate> updates = new ArrayList<>();
        for (Side.Request request : requests) {
            Side side = side(request, corrections);
            updates.add(new SideUpdate(side, writer(side)));
        }
        ParallelTasks.forEach(updates, update -> update.writeFiles(options.rebuild(), began), runner.cancellation());
        Side builtLast = null;
        for (SideUpdate update : updates) {
            if (update.needsBuild()) {
                progress.accept(
                        "building " + (update.side.request.commit() == null ? "the " : "") + update.side.label());
                update.build(
                        runner,
                        workingTree,
                        builtLast == null ? Set.of() : builtLast.snapshot().differences(update.side.snapshot()));
                builtLast = update.side;
            }
        }
        List<Side> sides = updates.stream().map(update -> update.side).toList();
        MissingDataCopier copier = new MissingDataCopier(workingTree, named, corrections.unshared(), runner::note);
        for (Side side : sides) {
            side.noteIfIdenticalTo(sides.getFirst()).ifPresent(runner::note);
            ParallelTasks.forEach(List.of(side), one -> copier.copyTo(one, writer(one)), runner.cancellation());
        }
        return sides;
    }

    /** After an interruption, work on the slots may still be going on, so they are left for the next run to tidy. */
    @Override
    public void close() throws IOException {
        if (runner.cancellation().isRequested()) {
            runner.finish();
        } else {
            cache.close();
        }
    }

    private Side side(Side.Request request, Corrections corrections) throws IOException {
        String commit = request.commit();
        Snapshot own = commit == null ? workingTree.snapshot : snapshots.of(commit);
        if (commit != null && !options.allowShared() && overlays.replaceAllDifferences(own)) {
            throw new UsageException(
                    "--overlay replaces everything in which '" + request.label() + "' differs from the working tree",
                    "overlay the benchmark only, and not the code that it measures");
        }
        String key = String.join(
                "\0",
                String.valueOf(commit),
                String.valueOf(request.build()),
                request.build() == null ? "" : repository.subfolder().toString(),
                new TreeMap<>(request.variables()).toString(),
                corrections.redirections().stream()
                        .filter(RedirectedVariable::forBuild)
                        .toList()
                        .toString());
        CacheSlot slot = slots.get(List.of(key, request.label()));
        if (slot == null) {
            slot = cache.take(key, repository.root());
            slots.put(List.of(key, request.label()), slot);
        }
        Side side = new Side(
                request,
                slot,
                workingTree,
                overlays.onto(own, corrections.unshared()),
                commit == null ? snapshots.hashOfChanges(own).orElse(null) : null,
                corrections.redirections());
        overlays.describe(side, own).filter(note -> commit != null).ifPresent(runner::note);
        return side;
    }

    private SnapshotWriter writer(Side side) {
        return new SnapshotWriter(repository.root(), side.tree(), shared);
    }
}
