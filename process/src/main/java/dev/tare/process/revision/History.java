package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a repository's commits hold and change. Paths are from its top. */
public final class History {
    private final Path root;

    /** A file that is not as it is in HEAD. */
    public record Uncommitted(String path, boolean isNew) {}

    public History(Repository repository) {
        root = repository.root;
    }

    /** Empty before the first commit. */
    public Optional<String> head() {
        return Repository.tryGit(root, "rev-parse", "--verify", "--quiet", "HEAD");
    }

    /** Only a full id counts: a branch could be called anything. */
    public boolean has(String commit) {
        return Repository.tryGit(root, "rev-parse", "--verify", "--quiet", "--end-of-options", commit + "^{commit}")
                .equals(Optional.of(commit));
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
            return Optional.of(Repository.output(root, Map.of(), "cat-file", "blob", commit + ":" + path));
        } catch (UsageException absent) {
            return Optional.empty();
        }
    }

    /** The commit that brought in a file of HEAD. */
    public Optional<String> adding(String path) {
        return Repository.tryGit(root, "cat-file", "-e", "HEAD:" + path)
                .map(present -> Repository.git(
                        root,
                        "log",
                        "-1",
                        "--no-show-signature",
                        "--no-renames",
                        "--diff-filter=A",
                        "--format=%H",
                        "HEAD",
                        "--",
                        ":(literal)" + path))
                .filter(commit -> !commit.isEmpty());
    }

    /** The files in which two commits differ, or one commit and its parent. */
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
                        && Repository.tryGit(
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
        return Stream.of(Repository.git(root, arguments).split("\0", -1))
                .filter(path -> !path.isEmpty())
                .toList();
    }
}
