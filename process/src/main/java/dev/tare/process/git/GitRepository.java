package dev.tare.process.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.host.Git;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.UsageException;
import dev.tare.process.files.FileHashes;
import dev.tare.process.launch.UserEnvironment;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The user's repository, through commands that only read it. What git refuses is a {@link UsageException}. */
public final class GitRepository {
    private final Path root;

    /** Where the user stands, relative to the root. */
    private final Path subfolder;

    private GitRepository(Path root, Path subfolder) {
        this.root = root;
        this.subfolder = subfolder;
    }

    public static GitRepository around(Path folder) {
        Path root = Git.root(folder)
                .orElseThrow(() -> new UsageException(
                        "this folder is not in a git repository, so it has no revisions to compare"));
        git(root, "rev-parse", "--git-dir");
        return new GitRepository(root, root.relativize(folder));
    }

    public Path subfolder() {
        return subfolder;
    }

    public Path root() {
        return root;
    }

    /** The full id of the commit that a revision names. */
    public String resolve(String revision) {
        return tryGit(root, "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}")
                .orElseThrow(() -> new UsageException(
                        "git knows no commit '" + revision + "' here",
                        isShallow()
                                ? "this clone is shallow; get the rest with: git fetch --unshallow --tags origin '+refs/heads/*:refs/remotes/origin/*'"
                                : tryGit(root, "rev-parse", "--verify", "--quiet", "origin/" + revision)
                                        .map(id -> "did you mean origin/" + revision + "?")
                                        .orElse(null)));
    }

    public Bisection.Commit describe(String commit) {
        return new Bisection.Commit(commit, git(root, "log", "-1", "--no-show-signature", "--format=%s", commit, "--"));
    }

    public void requireAncestor(String good, String bad) {
        if (good.equals(bad)
                || tryGit(root, "merge-base", "--is-ancestor", good, bad).isEmpty()) {
            throw new UsageException(
                    "--good must be an earlier commit in the history of --bad",
                    isShallow() ? "this clone is shallow; get the rest with: git fetch --unshallow" : null);
        }
    }

    /** The commits that the slow one has and no fast one has, oldest first. */
    public List<String> between(Collection<String> fast, String slow) {
        return revList(List.of("--topo-order", "--reverse"), fast, slow);
    }

    /** The same commits, with those that split them most evenly first. */
    public List<String> midpoints(Collection<String> fast, String slow) {
        return revList(List.of("--bisect-all"), fast, slow);
    }

    /**
     * Changes whenever an uncommitted change does, and is empty without any. The test is given the root and the name of
     * each untracked file, and says whether that counts.
     */
    public Optional<String> hashOfChanges(BiPredicate<Path, String> counts) throws IOException {
        // diff-index, because diff would refresh the user's index.
        StringBuilder changes = new StringBuilder(
                tryGit(root, "diff-index", "--patch", "--binary", "HEAD", "--").orElse(""));
        for (String name : entries(root, "ls-files", "--others", "--exclude-standard", "-z")) {
            if (counts.test(root, name)) {
                changes.append('\0').append(name).append('\0').append(FileHashes.hash(root.resolve(name)));
            }
        }
        return changes.isEmpty() ? Optional.empty() : Optional.of(FileHashes.hash(changes.toString()));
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
        return git(root, arguments)
                .lines()
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
    }

    public boolean isShallow() {
        return git(root, "rev-parse", "--is-shallow-repository").equals("true");
    }

    static Optional<String> tryGit(Path folder, String... arguments) {
        try {
            return Optional.of(git(folder, arguments));
        } catch (UsageException refused) {
            return Optional.empty();
        }
    }

    static String git(Path folder, String... arguments) {
        return git(folder, Map.of(), arguments);
    }

    static String git(Path folder, Map<String, String> variables, String... arguments) {
        String output = new String(output(folder, variables, arguments), UTF_8);
        return output.endsWith("\n") ? output.substring(0, output.length() - 1) : output;
    }

    /** The entries that git prints under {@code -z}. */
    static List<String> entries(Path folder, String... arguments) {
        String output = new String(output(folder, Map.of(), arguments), UTF_8);
        return output.isEmpty()
                ? List.of()
                : List.of(output.substring(0, output.length() - 1).split("\0", -1));
    }

    static byte[] output(Path folder, Map<String, String> variables, String... arguments) {
        return output(folder, variables, new byte[0], arguments);
    }

    /** The input is written before any output is read, so a command that has input must print little. */
    static byte[] output(Path folder, Map<String, String> variables, byte[] input, String... arguments) {
        ProcessBuilder builder =
                UserEnvironment.process(Stream.concat(Stream.of("git", "--no-optional-locks"), Stream.of(arguments))
                        .toList());
        builder.environment().keySet().removeAll(UserEnvironment.GIT_LOCATIONS);
        builder.environment().putAll(variables);
        try {
            Process git = builder.directory(folder.toFile()).start();
            FutureTask<byte[]> errors = new FutureTask<>(git.getErrorStream()::readAllBytes);
            Thread.ofPlatform().daemon().start(errors);
            try (OutputStream stream = git.getOutputStream()) {
                stream.write(input);
            }
            byte[] output = git.getInputStream().readAllBytes();
            if (git.waitFor() != 0) {
                throw new UsageException("git failed:\n" + new String(errors.get(), UTF_8).strip());
            }
            return output;
        } catch (IOException | ExecutionException e) {
            throw new UsageException("cannot run git: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UsageException("interrupted");
        }
    }
}
