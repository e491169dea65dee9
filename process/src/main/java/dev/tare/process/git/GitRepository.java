package dev.tare.process.git;

import dev.tare.core.host.Git;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The user's repository, which is only ever read. If git fails, a {@link UsageException} is thrown. */
public final class GitRepository {
    final GitCommand git;
    private final Path subfolder;

    private GitRepository(Path root, Path subfolder) {
        git = GitCommand.in(root);
        this.subfolder = subfolder;
    }

    public static GitRepository around(Path folder) {
        Path root = Git.root(folder)
                .orElseThrow(() -> new UsageException(
                        "this folder is not in a git repository, so it has no revisions to compare"));
        GitCommand.in(root).text("rev-parse", "--git-dir"); // fails if git does not trust the folder
        return new GitRepository(root, root.relativize(folder));
    }

    /** The folder that the user is in, relative to the root. */
    public Path subfolder() {
        return subfolder;
    }

    public Path root() {
        return git.folder();
    }

    /** The full id of the commit that a revision names. */
    public String resolve(String revision) {
        return git.resolve(revision)
                .orElseThrow(() -> new UsageException(
                        "git knows no commit '" + revision + "' here",
                        isShallow()
                                ? "this clone is shallow; get the rest with: git fetch --unshallow --tags origin '+refs/heads/*:refs/remotes/origin/*'"
                                : git.resolve("origin/" + revision)
                                        .map(id -> "did you mean origin/" + revision + "?")
                                        .orElse(null)));
    }

    public Bisection.Commit describe(String commit) {
        return new Bisection.Commit(commit, git.text("log", "-1", "--no-show-signature", "--format=%s", commit, "--"));
    }

    public void requireAncestor(String good, String bad) {
        if (good.equals(bad)
                || git.tryText("merge-base", "--is-ancestor", good, bad).isEmpty()) {
            throw new UsageException(
                    "--good must be an earlier commit in the history of --bad",
                    isShallow() ? "this clone is shallow; get the rest with: git fetch --unshallow" : null);
        }
    }

    /** The commits that the slow one has and no fast one has, oldest first. */
    public List<String> between(Collection<String> fast, String slow) {
        return revList(List.of("--topo-order", "--reverse"), fast, slow);
    }

    /** The same commits as {@link #between}, starting with those that split the range most evenly. */
    public List<String> midpoints(Collection<String> fast, String slow) {
        return revList(List.of("--bisect-all"), fast, slow);
    }

    /**
     * A hash of the uncommitted changes, or empty if there are none. The test is given the root and the name of each
     * untracked file, and says whether that file counts.
     */
    public Optional<String> hashOfChanges(BiPredicate<Path, String> counts) throws IOException {
        SnapshotReader reader = new SnapshotReader(this);
        return reader.hashOfChanges(reader.ofWorkingTree(name -> counts.test(root(), name)));
    }

    private List<String> revList(List<String> options, Collection<String> fast, String slow) {
        String[] arguments = Stream.of(
                        Stream.of("rev-list"),
                        options.stream(),
                        Stream.of(slow, "--not"),
                        fast.stream(),
                        Stream.of("--"))
                .flatMap(part -> part)
                .toArray(String[]::new);
        return git.text(arguments)
                .lines()
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
    }

    public boolean isShallow() {
        return git.text("rev-parse", "--is-shallow-repository").equals("true");
    }
}
