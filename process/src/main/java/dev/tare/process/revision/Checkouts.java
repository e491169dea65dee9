package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes out a commit without leaving a trace in the repository, as a worktree would. */
final class Checkouts {
    private static final Pattern SUBMODULE = Pattern.compile("(?s)160000 commit (\\w+)\t(.*)");

    private Checkouts() {}

    /**
     * The files come through the user's repository, so its filters and lazily fetched objects work. The folder also
     * becomes a repository that borrows those objects, for builds that ask git for a version.
     */
    static void write(Path source, String commit, Path folder) throws IOException {
        write(source, Path.of(Repository.git(source, "rev-parse", "--absolute-git-dir")), commit, folder);
    }

    private static void write(Path source, Path gitDir, String commit, Path folder) throws IOException {
        Files.createDirectories(folder);
        Path own = folder.resolve(".git");
        Repository.git(
                folder,
                "init",
                "--quiet",
                "--template=",
                "--object-format=" + (commit.length() > 40 ? "sha256" : "sha1"));
        Path common = folder.resolve(theirs(gitDir, folder, "rev-parse", "--git-common-dir"));
        Files.writeString(
                Files.createDirectories(own.resolve("objects/info")).resolve("alternates"),
                common.resolve("objects") + "\n");
        if (Files.exists(common.resolve("shallow"))) {
            Files.copy(common.resolve("shallow"), own.resolve("shallow"));
        }
        String tags = theirs(gitDir, folder, "for-each-ref", "--format=%(objectname) %(refname)", "refs/tags");
        Files.writeString(own.resolve("packed-refs"), tags.isEmpty() ? "" : tags + "\n");
        Files.writeString(own.resolve("HEAD"), commit + "\n");
        theirs(gitDir, folder, "read-tree", "--reset", "-u", commit);

        for (String entry :
                theirs(gitDir, folder, "ls-tree", "-r", "-z", commit).split("\0", -1)) {
            Matcher submodule = SUBMODULE.matcher(entry);
            if (submodule.matches()) {
                submodule(
                        source.resolve(submodule.group(2)),
                        gitDir.resolve("modules").resolve(submodule.group(2)),
                        submodule.group(1),
                        folder.resolve(submodule.group(2)));
            }
        }
    }

    /** One that the user has never fetched stays empty, as it is for them. */
    private static void submodule(Path source, Path stored, String commit, Path folder) throws IOException {
        Path gitDir = Files.exists(source.resolve(".git"))
                ? Path.of(Repository.git(source, "rev-parse", "--absolute-git-dir"))
                : stored;
        if (!Files.isDirectory(gitDir)) {
            return;
        }
        if (Repository.tryGit(gitDir, "--git-dir=.", "--work-tree=.", "cat-file", "-e", commit)
                .isEmpty()) {
            throw new UsageException(
                    "the submodule " + source.getFileName() + " lacks commit " + commit + ", which that revision needs",
                    "get it with: git -C '" + source + "' fetch origin " + commit);
        }
        write(source, gitDir, commit, folder);
    }

    /** Runs git on the user's objects and settings, but on the folder's files and index. */
    private static String theirs(Path gitDir, Path folder, String... arguments) {
        Stream<String> settings = Stream.of(
                        "core.splitIndex=false",
                        "core.sparseCheckout=false",
                        "core.fsmonitor=false",
                        "core.hooksPath=/dev/null",
                        "submodule.recurse=false")
                .flatMap(setting -> Stream.of("-c", setting));
        return Repository.git(
                folder,
                Map.of(
                        "GIT_DIR",
                        gitDir.toString(),
                        "GIT_WORK_TREE",
                        folder.toString(),
                        "GIT_INDEX_FILE",
                        folder.resolve(".git/index").toString()),
                Stream.concat(settings, Stream.of(arguments)).toArray(String[]::new));
    }
}
