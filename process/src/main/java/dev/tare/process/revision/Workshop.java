package dev.tare.process.revision;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.process.command.Job;
import dev.tare.process.command.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes sides ready to be measured. A revision's checkout is kept for the next run, and is safe from others until closed. */
public final class Workshop implements AutoCloseable {
    public static final String REUSED =
            "Builds of revisions were reused from earlier runs. If the toolchain or its flags have changed since, add --rebuild.";

    /**
     * How a side is made.
     *
     * @param build a shell command, run where the measured command will be
     * @param overlays files and folders of the working tree that replace each revision's own before its build
     * @param rebuild whether to ignore what the cache holds
     * @param guarded whether to refuse sides that plainly share their code
     */
    public record Recipe(@Nullable String build, List<Path> overlays, boolean rebuild, boolean guarded) {}

    private final Repository repository;
    private final Recipe recipe;
    private final Runner runner;
    private final Footprint footprint;
    private final SameCodeGuard guard;
    private final Consumer<String> progress;
    private final String recipeHash;
    private final Cache cache;

    public Workshop(
            Repository repository, Recipe recipe, List<Job> jobs, Runner runner, Path caches, Consumer<String> progress)
            throws IOException {
        this.repository = repository;
        this.recipe = recipe;
        this.runner = runner;
        this.progress = progress;
        footprint = Footprint.of(jobs);
        StringBuilder inputs = new StringBuilder(recipe.build() + "\0" + repository.subfolder);
        for (Path overlay : recipe.overlays()) {
            inputs.append('\0')
                    .append(overlay)
                    .append('\0')
                    .append(Trees.hash(inWorkingTree(overlay).toRealPath()));
        }
        recipeHash = Trees.hash(inputs.toString()).substring(0, 12);
        cache = new Cache(Cache.folderOf(repository.root, caches));
        guard = new SameCodeGuard(footprint, repository.root, cache.folder);
    }

    public Repository repository() {
        return repository;
    }

    /** Throws {@link UsageException} for a build that fails and for a side that cannot be trusted. */
    public Side revision(String label, String commit) throws IOException {
        Cache.Slot slot = cache.take(commit.substring(0, 12) + "-" + recipeHash);
        Path tree = slot.tree();
        Path folder = tree.resolve(repository.subfolder);
        if (recipe.rebuild() || !Files.exists(slot.mark()) || !Files.isDirectory(folder)) {
            slot.empty();
            progress.accept((recipe.build() == null ? "checking out " : "building ") + label);
            Checkouts.write(repository.root, commit, tree);
            for (Path overlay : recipe.overlays()) {
                Trees.copy(inWorkingTree(overlay), folder.resolve(overlay).normalize(), tree);
            }
            if (!Files.isDirectory(folder)) {
                throw new UsageException(
                        "'" + label + "' has no folder " + repository.subfolder, "run tare from a folder that it has");
            }
            if (recipe.guarded() && recipe.build() != null) {
                guard.checkOwnership(label, tree, Footprint.of(recipe.build()).code(folder));
            }
            build(label, tree, folder);
        } else {
            if (recipe.build() != null) {
                runner.note(REUSED);
            }
            for (String input : Files.readAllLines(slot.mark())) {
                Trees.remove(tree.resolve(input), tree);
            }
        }
        lendInputs(label, slot, folder);
        return new Side(label, tree, folder, commit, null, Map.of());
    }

    /** Checks and hashes what each side will run. That must wait until all are built, since one build can affect another. */
    public List<Side> inspect(List<Side> sides) throws IOException {
        List<Side> inspected = new ArrayList<>();
        for (Side side : sides) {
            if (recipe.guarded() && !side.tree().equals(repository.root)) {
                guard.checkRevision(side.label(), side.tree(), side.folder());
                if (sides.getLast().tree().equals(repository.root)
                        && repository.differsOnlyIn(requireNonNull(side.commit()), recipe.overlays())) {
                    throw new UsageException(
                            "--overlay replaces everything in which '" + side.label()
                                    + "' differs from the working tree",
                            "overlay the benchmark only, and not the code that it measures");
                }
            }
            inspected.add(new Side(
                    side.label(), side.tree(), side.folder(), side.commit(), side.changes(), hashes(side.folder())));
        }
        return inspected;
    }

    /** Checks the code that a file of the side lists, such as a class path that its build wrote. */
    public void checkListed(Side side, String list, List<String> paths) throws IOException {
        if (recipe.guarded() && !side.tree().equals(repository.root)) {
            guard.checkListed(side, list, paths);
        }
    }

    /** The same group, whose setup fails if it installs the program to a place that the sides share. */
    public Group guarding(Group group, Side anySide) {
        return !recipe.guarded()
                ? group
                : new Group(group.subjects(), new Group.Fixture() {
                    @Override
                    public Optional<String> setUp() {
                        try {
                            Map<Path, FileTime> before = guard.shared(anySide.tree(), anySide.folder());
                            Optional<String> failure = group.fixture().setUp();
                            guard.checkBuild(before, guard.shared(anySide.tree(), anySide.folder()));
                            guard.checkRevision(anySide.label(), anySide.tree(), anySide.folder());
                            return failure;
                        } catch (UsageException refusal) {
                            return Optional.of(refusal.getMessage() + "; " + refusal.hint());
                        } catch (IOException e) {
                            return Optional.of(OutputFile.describe(e));
                        }
                    }

                    @Override
                    public Optional<String> tearDown() {
                        return group.fixture().tearDown();
                    }
                });
    }

    public Side workingTree() throws IOException {
        Path folder = repository.root.resolve(repository.subfolder);
        String changes = repository.hashOfChanges().orElse(null);
        if (recipe.build() != null) {
            progress.accept("building the working tree");
        }
        build(Side.WORKING_TREE, repository.root, folder);
        return new Side(
                Side.WORKING_TREE,
                repository.root,
                folder,
                Repository.tryGit(folder, "rev-parse", "--verify", "--quiet", "HEAD")
                        .orElse(null),
                changes,
                Map.of());
    }

    @Override
    public void close() throws IOException {
        cache.close();
    }

    private void build(String label, Path tree, Path folder) throws IOException {
        String command = recipe.build();
        if (command == null) {
            return;
        }
        Map<Path, FileTime> before = guard.shared(tree, folder);
        Builds.run(runner, label, command, folder);
        if (recipe.guarded()) {
            guard.checkBuild(before, guard.shared(tree, folder));
        }
    }

    /** Data that only the working tree has is copied, so that a revision cannot write to the user's. Code never is. */
    private void lendInputs(String label, Cache.Slot slot, Path folder) throws IOException {
        Path here = repository.root.resolve(repository.subfolder);
        Files.writeString(slot.mark(), "");
        for (String word : footprint.onlyIn(here, folder)) {
            Path target = folder.resolve(word).normalize();
            if (!target.startsWith(slot.tree())) {
                throw new UsageException(
                        "'" + word + "' leads out of the repository, and from the checkout of '" + label
                                + "' it would lead nowhere",
                        "name it by its absolute path");
            }
            if (Footprint.isCode(here.resolve(word))) {
                runner.note("'" + word + "' is code that '" + label
                        + "' does not have. Make it with --build, or use the working tree's with --overlay " + word);
            } else if (!Files.exists(target)) {
                Files.writeString(slot.mark(), slot.tree().relativize(target) + "\n", StandardOpenOption.APPEND);
                Trees.copy(here.resolve(word), target, slot.tree());
                runner.note("'" + label + "' has no " + word + ", so it got a copy of the working tree's.");
            }
        }
    }

    private Map<String, String> hashes(Path folder) throws IOException {
        Map<String, String> hashes = new LinkedHashMap<>();
        for (Map.Entry<String, Path> named : footprint.code(folder).entrySet()) {
            if (Files.isRegularFile(named.getValue())) {
                hashes.put(named.getKey(), Trees.hash(named.getValue()));
            }
        }
        return hashes;
    }

    private Path inWorkingTree(Path overlay) {
        Path path =
                repository.root.resolve(repository.subfolder).resolve(overlay).normalize();
        if (overlay.isAbsolute()
                || !path.startsWith(repository.root)
                || path.equals(repository.root)
                || !Files.exists(path)) {
            throw new UsageException("--overlay " + overlay + " must be a relative path to a part of the working tree");
        }
        return path;
    }
}
