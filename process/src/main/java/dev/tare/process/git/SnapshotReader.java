package dev.tare.process.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Asks git which files a commit or the working tree has. Nothing is written, not even to git's index. */
public final class SnapshotReader {
    private static final String SUBMODULE = "160000";
    private static final int SHA1_DIGITS = 40;

    private final GitRepository repository;
    private final Map<String, Map<String, Snapshot.Entry>> listings = new ConcurrentHashMap<>();
    private final Map<Path, String> refs = new ConcurrentHashMap<>();
    private final Map<Path, Path> gitDirs = new ConcurrentHashMap<>();

    public SnapshotReader(GitRepository repository) {
        this.repository = repository;
    }

    public Snapshot of(String commit) {
        Snapshot snapshot = new Snapshot(new HashMap<>(), new TreeMap<>());
        addCommit(snapshot, "", gitDir(repository.root()), commit);
        return snapshot;
    }

    /** The tracked files as they are now, and the untracked ones whose names pass the test. Never ignored files. */
    public Snapshot ofWorkingTree(Predicate<String> includesUntracked) throws IOException {
        Snapshot snapshot = new Snapshot(new HashMap<>(), new TreeMap<>());
        addWorkingTree(snapshot, "", includesUntracked);
        return snapshot;
    }

    /** A hash of everything in which a snapshot of the working tree differs from HEAD. Empty if nothing does. */
    public Optional<String> hashOfChanges(Snapshot workingTree) {
        String head = workingTree.commit();
        Set<String> changed =
                head == null ? new TreeSet<>(workingTree.files().keySet()) : workingTree.differences(of(head));
        String listing = changed.stream()
                .map(name -> name + "\0"
                        + workingTree.entry(name).map(Snapshot.Entry::version).orElse(""))
                .collect(joining("\0"));
        return changed.isEmpty() ? Optional.empty() : Optional.of(Sha256.of(listing));
    }

    /** git's hash of a file's bytes or of a link's text, in a repository whose ids have this many digits. */
    static String blobId(Path file, int digits) throws IOException {
        MessageDigest digest;
        try {
            digest = digits > SHA1_DIGITS ? Sha256.start() : MessageDigest.getInstance("SHA-1");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-1", e);
        }
        byte[] link = Files.isSymbolicLink(file)
                ? Files.readSymbolicLink(file).toString().getBytes(UTF_8)
                : null;
        digest.update(("blob " + (link == null ? Files.size(file) : link.length) + "\0").getBytes(UTF_8));
        if (link == null) {
            Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        } else {
            digest.update(link);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** The file's mode as git writes it. Null for what git cannot store: folders, named pipes, sockets and devices. */
    public static @Nullable String mode(Path file) {
        if (Files.isSymbolicLink(file)) {
            return Snapshot.Entry.LINK;
        }
        return !Files.isRegularFile(file) ? null : Files.isExecutable(file) ? Snapshot.Entry.EXECUTABLE : "100644";
    }

    private void addCommit(Snapshot snapshot, String prefix, Path gitDir, String commit) {
        addFiles(snapshot, prefix, gitDir, commit)
                .forEach((name, own) -> addSubmodule(snapshot, prefix, gitDir, name, own));
    }

    /** Adds a commit's own files, and returns the commit of each of its submodules. */
    private Map<String, String> addFiles(Snapshot snapshot, String prefix, Path gitDir, @Nullable String commit) {
        Map<String, Snapshot.Entry> listing =
                commit == null ? Map.of() : listings.computeIfAbsent(commit, any -> list(gitDir, commit));
        Map<String, String> submodules = new HashMap<>();
        listing.forEach((name, entry) -> {
            if (entry.mode().equals(SUBMODULE)) {
                submodules.put(name, entry.id());
            } else {
                snapshot.files().put(prefix.isEmpty() ? name : prefix + name, entry);
            }
        });
        snapshot.repositories()
                .put(
                        prefix,
                        new Snapshot.Checkout(
                                gitDir,
                                commit,
                                listing.keySet(),
                                refs.computeIfAbsent(gitDir, SnapshotReader::listRefs)));
        return submodules;
    }

    /** A submodule that the user has never fetched stays empty, as it is in their checkout. */
    private void addSubmodule(Snapshot snapshot, String prefix, Path parentGitDir, String name, String commit) {
        Path source = repository.root().resolve(prefix + name);
        Path gitDir = Files.exists(source.resolve(".git"))
                ? gitDir(source)
                : parentGitDir.resolve("modules").resolve(name);
        if (!Files.isDirectory(gitDir)) {
            return;
        }
        if (GitCommand.inGitDir(gitDir).tryText("cat-file", "-e", commit).isEmpty()) {
            throw new UsageException(
                    "the submodule " + source.getFileName() + " lacks commit " + commit + ", which that revision needs",
                    "get it with: git -C '" + source + "' fetch origin " + commit);
        }
        addCommit(snapshot, prefix + name + "/", gitDir, commit);
    }

    private void addWorkingTree(Snapshot snapshot, String prefix, Predicate<String> includesUntracked)
            throws IOException {
        Path top = repository.root().resolve(prefix);
        GitCommand git = GitCommand.in(top);
        String head = git.resolve("HEAD").orElse(null);
        addFiles(snapshot, prefix, gitDir(top), head);
        int digits = head == null ? SHA1_DIGITS : head.length();
        // Each entry is two status letters, a space and the name. A file that is no longer tracked but still exists
        // comes twice: first as deleted, then as untracked.
        for (String change : git.entries(
                "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=all")) {
            String name = prefix + change.substring(3);
            boolean untracked = change.startsWith("??");
            if (untracked && !includesUntracked.test(name)) {
                continue;
            }
            if (name.endsWith("/")) { // an untracked folder that is a repository of its own
                addWorkingTree(snapshot, name, includesUntracked);
            } else if (change.startsWith("D ")) {
                snapshot.files().remove(name);
            } else {
                addLocal(snapshot, name, untracked ? Snapshot.Origin.UNTRACKED : Snapshot.Origin.TRACKED, digits);
            }
        }
        // Each entry is a letter, the mode, the id, the stage, a tab and the name.
        for (String indexed : git.entries("ls-files", "-z", "-v", "--stage")) {
            boolean isSubmodule = indexed.startsWith(SUBMODULE, 2);
            if (isSubmodule || indexed.charAt(0) != 'H') {
                String name = indexed.substring(indexed.indexOf('\t') + 1);
                if (isSubmodule && Files.exists(top.resolve(name).resolve(".git"))) {
                    addWorkingTree(snapshot, prefix + name + "/", includesUntracked);
                } else if (isSubmodule) {
                    addSubmodule(snapshot, prefix, gitDir(top), name, indexed.split(" ", -1)[2]);
                } else if (Files.exists(top.resolve(name), NOFOLLOW_LINKS)) { // status skips files marked as unchanged
                    addLocal(snapshot, prefix + name, Snapshot.Origin.TRACKED, digits);
                }
            }
        }
    }

    private void addLocal(Snapshot snapshot, String name, Snapshot.Origin origin, int digits) throws IOException {
        Path file = repository.root().resolve(name);
        String mode = mode(file);
        if (mode != null) {
            snapshot.files().put(name, new Snapshot.Entry(mode, blobId(file, digits), origin, file, false));
        } else if (name.indexOf('\ufffd') >= 0) {
            throw new UsageException(
                    "the name of " + name + " is not valid UTF-8, so it cannot be copied",
                    "commit, rename or ignore it");
        } else {
            snapshot.files().remove(name);
        }
    }

    /** Each line is the mode, the type, the id, a tab and the name. */
    private static Map<String, Snapshot.Entry> list(Path gitDir, String commit) {
        Map<String, Snapshot.Entry> listing = new HashMap<>();
        for (String line : GitCommand.inGitDir(gitDir).entries("ls-tree", "-r", "-z", "--full-tree", commit)) {
            int tab = line.indexOf('\t');
            String id = line.substring(tab - commit.length(), tab);
            listing.put(
                    line.substring(tab + 1),
                    new Snapshot.Entry(line.substring(0, 6), id, Snapshot.Origin.COMMIT, null, false));
        }
        return listing;
    }

    private static String listRefs(Path gitDir) {
        String format = "--format=%(objectname) %(refname)";
        return new String(
                GitCommand.inGitDir(gitDir).bytes("for-each-ref", format, "refs/heads", "refs/remotes", "refs/tags"),
                UTF_8);
    }

    private Path gitDir(Path top) {
        return gitDirs.computeIfAbsent(top, any -> Path.of(GitCommand.in(top).text("rev-parse", "--absolute-git-dir")));
    }
}
