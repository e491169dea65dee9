package dev.tare.process.git;

import dev.tare.core.model.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers questions about a repository's commits. All paths are relative to the top of the repository. */
public final class GitHistory {
    private final GitCommand git;

    /** A file that is not as it is in HEAD. */
    public record Uncommitted(String path, boolean isNew) {}

    public GitHistory(GitRepository repository) {
        git = repository.git;
    }

    /** Empty before the first commit. */
    public Optional<String> head() {
        return git.resolve("HEAD");
    }

    /** Whether this is the full id of a commit. A branch that is named like an id does not count. */
    public boolean has(String commit) {
        return resolve(commit).equals(Optional.of(commit));
    }

    /** Whether HEAD, a branch or a tag leads to the commit. A clone gets no other. */
    public boolean isReachable(String commit) {
        return git.text("rev-list", "-1", commit, "--not", "HEAD", "--branches", "--tags", "--remotes", "--")
                .isEmpty();
    }

    /** Whether this repository has a remote, and no branch of one is known to lead to the commit. */
    public boolean isUnpushed(String commit) {
        return !git.text("remote").isEmpty()
                && !git.text("rev-list", "-1", commit, "--not", "--remotes", "--")
                        .isEmpty();
    }

    public Optional<String> resolve(String revision) {
        return git.resolve(revision);
    }

    public List<Uncommitted> uncommitted() {
        return git
                .entries(
                        "status",
                        "--porcelain",
                        "-z",
                        "--no-renames",
                        "--untracked-files=all",
                        "--ignore-submodules=none")
                .stream()
                .map(line -> new Uncommitted(line.substring(3), line.startsWith("??") || line.startsWith("A ")))
                .toList();
    }

    /** Empty if the commit has no such file. */
    public Optional<byte[]> read(String commit, String path) {
        try {
            return Optional.of(git.bytes("cat-file", "blob", commit + ":" + path));
        } catch (UsageException absent) {
            return Optional.empty();
        }
    }

    /** The latest commit, up to this one, that changed a file. */
    public Optional<String> lastChange(String commit, String path) {
        return git.text("rev-list", "-1", commit, "--", ":(literal)" + path)
                .lines()
                .findFirst();
    }

    public List<String> parents(String commit) {
        return git.text("rev-parse", commit + "^@").lines().toList();
    }

    /** The paths of the commit's files that have this name and contain this text. */
    public List<String> filesWith(String commit, String name, String text) {
        try {
            return git.entries("grep", "--no-color", "-lzF", "-e", text, commit, "--", ":(glob)**/" + name).stream()
                    .map(found -> found.substring(commit.length() + 1))
                    .toList();
        } catch (UsageException noMatch) {
            return List.of();
        }
    }

    /** The files in which a commit differs from its first parent, or all that a first commit has. */
    public List<String> changedBy(String commit) {
        List<String> parents = parents(commit);
        return parents.isEmpty() ? changed(commit) : changed(parents.getFirst(), commit);
    }

    /** The files in which two commits differ. */
    public List<String> changed(String... commits) {
        return git.entries(Stream.concat(
                        Stream.of("diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", "--no-renames"),
                        Stream.concat(Stream.of(commits), Stream.of("--")))
                .toArray(String[]::new));
    }

    /** Whether any file of HEAD contains this text. It may be a secret, so git gets it as input, not as an argument. */
    public static boolean spellsOut(Path folder, String text) {
        return !text.contains("\n")
                && new GitCommand(folder, Map.of(), text)
                        .tryText("grep", "--quiet", "-F", "-f", "-", "HEAD", "--", ":/")
                        .isPresent();
    }
}
