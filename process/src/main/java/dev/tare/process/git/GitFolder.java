package dev.tare.process.git;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The {@code .git} of a checkout in the cache, for builds that ask git for a version. It reads the user's objects and
 * has copies of their refs. Unlike a git worktree, it leaves no trace in their repository.
 *
 * @param folder the top of the checkout
 */
public record GitFolder(Snapshot.Checkout checkout, Path folder) {
    private static final List<String> SETTINGS = List.of(
            "core.splitIndex=false",
            "core.sparseCheckout=false",
            "core.fsmonitor=false",
            "core.hooksPath=/dev/null",
            "index.sparse=false",
            "submodule.recurse=false");

    /** Whether a path in a checkout is a {@code .git} folder, or lies in one. */
    public static boolean contains(String name) {
        return name.equals(".git") || name.startsWith(".git/") || name.endsWith("/.git") || name.contains("/.git/");
    }

    /** Writes the folder as gitrepository-layout(5) describes, since {@code git init} may choose another ref format. */
    public void write() throws IOException {
        Path own = folder.resolve(".git");
        String commit = checkout.commit();
        Files.createDirectories(own.resolve("refs/tags"));
        Path common = folder.resolve(git("", "rev-parse", "--git-common-dir"));
        Files.writeString(
                Files.createDirectories(own.resolve("objects/info")).resolve("alternates"),
                common.resolve("objects") + "\n");
        if (Files.exists(common.resolve("shallow"))) {
            Files.copy(common.resolve("shallow"), own.resolve("shallow"), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.writeString(
                own.resolve("config"),
                commit != null && commit.length() > 40
                        ? "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n"
                        : "[core]\nrepositoryformatversion = 0\n");
        Files.writeString(own.resolve("packed-refs"), checkout.refs());
        Files.writeString(own.resolve("HEAD"), requireNonNullElse(commit, "ref: refs/heads/unborn") + "\n");
    }

    /** Resets the index to the commit, and checks out all of its files if asked to. */
    public void readTree(boolean withFiles) {
        String commit = checkout.commit();
        if (commit != null && withFiles) {
            git("", "read-tree", "--reset", "-u", commit);
        } else if (commit != null) {
            git("", "read-tree", "--reset", commit);
        }
    }

    public void checkOut(List<String> names) {
        if (!names.isEmpty()) {
            git(String.join("\0", names) + "\0", "checkout-index", "--force", "--index", "-z", "--stdin");
        }
    }

    /** Records the files' dates in an index that was made without them. */
    public void refresh() {
        git("", "update-index", "-q", "--refresh");
    }

    /** Runs git on our files and index, but with the user's repository, so that filters and partial clones work. */
    private String git(String input, String... arguments) {
        Map<String, String> locations = Map.of(
                "GIT_DIR",
                checkout.gitDir().toString(),
                "GIT_WORK_TREE",
                folder.toString(),
                "GIT_INDEX_FILE",
                folder + "/.git/index");
        return new GitCommand(folder, locations, input)
                .text(Stream.concat(
                                SETTINGS.stream().flatMap(setting -> Stream.of("-c", setting)), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
