package dev.tare.process.git;

import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a repository's commits hold and change. Paths are from its top. */
public final class GitHistory {
    private final Path root;

    /** A file that is not as it is in HEAD. */
    public record Uncommitted(String path, boolean isNew) {}

    public GitHistory(GitRepository repository) {
        root = repository.root();
    }

    /** Empty before the first commit. */
    public Optional<String> head() {
        return GitRepository.tryGit(root, "rev-parse", "--verify", "--quiet", "HEAD");
    }

    /** Only a full id counts: a branch could be called anything. */
    public boolean has(String commit) {
        return resolve(commit).equals(Optional.of(commit));
    }

    public Optional<String> resolve(String revision) {
        return GitRepository.tryGit(
                root, "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}");
    }

    public List<Uncommitted> uncommitted() {
        return paths("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=none")
                .stream()
                .map(line -> new Uncommitted(line.substring(3), line.startsWith("??") || line.startsWith("A ")))
                .toList();
    }

    /** Empty if the commit has no such file. */
    public Optional<byte[]> read(String commit, String path) {
        try {
            return Optional.of(GitRepository.output(root, Map.of(), "cat-file", "blob", commit + ":" + path));
        } catch (UsageException absent) {
            return Optional.empty();
        }
    }

    /** The nearest commit, from this one back, in which a file is not as in any of its parents. */
    public Optional<String> lastChange(String commit, String path) {
        return GitRepository.git(root, "rev-list", "-1", commit, "--", ":(literal)" + path)
                .lines()
                .findFirst();
    }

    public List<String> parents(String commit) {
        return GitRepository.git(root, "rev-parse", commit + "^@").lines().toList();
    }

    /** The paths of a commit's files of this name that hold this text. */
    public List<String> filesWith(String commit, String name, String text) {
        return GitRepository.tryGit(
                        root,
                        "grep",
                        "--no-color",
                        "-l",
                        "-z",
                        "--fixed-strings",
                        "-e",
                        text,
                        commit,
                        "--",
                        ":(glob)**/" + name)
                .stream()
                .flatMap(found -> Stream.of(found.split("\0", -1)))
                .filter(found -> !found.isEmpty())
                .map(found -> found.substring(commit.length() + 1))
                .toList();
    }

    /** The files in which a commit differs from its first parent, or all that a first commit has. */
    public List<String> changedBy(String commit) {
        List<String> parents = parents(commit);
        return parents.isEmpty() ? changed(commit) : changed(parents.getFirst(), commit);
    }

    /** The files in which two commits differ. */
    public List<String> changed(String... commits) {
        return paths(Stream.concat(
                        Stream.of("diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", "--no-renames"),
                        Stream.concat(Stream.of(commits), Stream.of("--")))
                .toArray(String[]::new));
    }

    /** Whether a file of HEAD has this text, which may be a secret and so is never an argument that others could see. */
    public static boolean spellsOut(Path folder, String text) {
        try {
            Path pattern = Files.createTempFile("tare", "");
            try {
                Files.writeString(pattern, text);
                return !text.contains("\n")
                        && GitRepository.tryGit(
                                        folder,
                                        "grep",
                                        "--quiet",
                                        "--fixed-strings",
                                        "-f",
                                        pattern.toString(),
                                        "HEAD",
                                        "--",
                                        ":/")
                                .isPresent();
            } finally {
                Files.delete(pattern);
            }
        } catch (IOException e) {
            return false;
        }
    }

    private List<String> paths(String... arguments) {
        return Stream.of(GitRepository.git(root, arguments).split("\0", -1))
                .filter(path -> !path.isEmpty())
                .toList();
    }
}
