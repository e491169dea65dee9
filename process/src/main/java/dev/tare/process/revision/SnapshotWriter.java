package dev.tare.process.revision;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Folders;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FilePaths;
import dev.tare.process.git.GitFolder;
import dev.tare.process.git.Snapshot;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot's files into a side's tree, in the same way for a revision and for the working tree.
 *
 * @param root the top of the user's working tree
 */
record SnapshotWriter(Path root, Path tree, SharedFiles shared) {
    /** Some archive formats hold no earlier date than 1980. */
    private static final Instant LONG_AGO = Instant.parse("1990-01-01T00:00:00Z");

    private static final int LARGEST_SCRIPT = 1 << 16;

    /** Writes all files. The tree must be empty or absent. */
    void write(Snapshot snapshot) throws IOException {
        Instant beforeCheckout = Instant.now().minusSeconds(60);
        for (Map.Entry<String, Snapshot.Checkout> repository :
                snapshot.repositories().entrySet()) {
            String prefix = repository.getKey();
            GitFolder git = new GitFolder(repository.getValue(), tree.resolve(prefix));
            git.write();
            git.readTree(true);
            for (String committed : repository.getValue().committed()) {
                String name = prefix.isEmpty() ? committed : prefix + committed;
                Snapshot.Entry entry = snapshot.files().get(name);
                if (entry == null ? !Files.isDirectory(tree.resolve(name), NOFOLLOW_LINKS) : entry.source() != null) {
                    delete(name);
                }
            }
        }
        for (Map.Entry<String, Snapshot.Entry> file : snapshot.files().entrySet()) {
            place(file.getKey(), file.getValue(), beforeCheckout);
        }
    }

    /**
     * Updates a tree that holds another snapshot of the same repositories.
     *
     * @param stale the files to delete, and to write again if the snapshot has them
     * @param moved the prefixes of the repositories whose commit has changed, or whose {@code .git} has
     */
    void update(Snapshot snapshot, Set<String> stale, Set<String> moved) throws IOException {
        for (String name : stale) {
            delete(name);
        }
        for (Map.Entry<String, Snapshot.Checkout> repository :
                snapshot.repositories().entrySet()) {
            String prefix = repository.getKey();
            GitFolder git = new GitFolder(repository.getValue(), tree.resolve(prefix));
            boolean lostIndex = !Files.exists(git.folder().resolve(".git/index"));
            git.write();
            if (moved.contains(prefix)) {
                git.readTree(false);
            }
            git.checkOut(stale.stream()
                    .filter(name -> name.startsWith(prefix) && snapshot.has(name, entry -> entry.source() == null))
                    .map(name -> name.substring(prefix.length()))
                    .filter(repository.getValue().committed()::contains)
                    .toList());
            if (lostIndex) {
                git.refresh();
            }
        }
        for (String name : stale) {
            Snapshot.Entry entry = snapshot.files().get(name);
            if (entry != null) {
                place(name, entry, Instant.now());
            }
        }
    }

    /**
     * Copies a file that does not come from a commit, and redirects a link that leads to the user's files. An untracked
     * file may have been built by hand, so it gets an old date that makes a build replace it.
     */
    void place(String name, Snapshot.Entry entry, Instant dateIfUntracked) throws IOException {
        Path source = entry.source();
        boolean isLink = entry.mode().equals(Snapshot.Entry.LINK);
        if (source == null && !isLink) {
            return;
        }
        Path target = tree.resolve(name);
        if (source != null) {
            makeRoom(target);
            String text = entry.origin() == Snapshot.Origin.IGNORED && !isLink
                    ? textNamingUserTree(name, entry, source)
                    : null;
            if (text != null) {
                Files.writeString(target, text.replace(asBytes(root), asBytes(tree)), ISO_8859_1);
                Files.setPosixFilePermissions(target, Files.getPosixFilePermissions(source));
            } else if (entry.shared()) {
                shared.link(source, entry.version(), target);
            } else {
                Files.copy(source, target, NOFOLLOW_LINKS);
            }
        }
        if (isLink) {
            Path leadsTo = Files.isSymbolicLink(target) ? Files.readSymbolicLink(target) : Path.of("");
            Path real = leadsTo.isAbsolute() ? FilePaths.inRealFolder(leadsTo) : leadsTo;
            if (real.startsWith(root)) {
                Path own = tree.resolve(root.relativize(real));
                Files.delete(target);
                Files.createSymbolicLink(target, own);
            }
        } else if (entry.origin() == Snapshot.Origin.UNTRACKED && !entry.shared()) {
            Files.setLastModifiedTime(target, FileTime.from(FileKind.isBinary(target) ? LONG_AGO : dateIfUntracked));
        }
    }

    /** Installers write absolute paths into their scripts. Returns such a file's text if it names the user's tree. */
    private @Nullable String textNamingUserTree(String name, Snapshot.Entry entry, Path source) throws IOException {
        boolean mayLead = entry.mode().equals(Snapshot.Entry.EXECUTABLE)
                || name.endsWith(".pth")
                || name.contains("/__editable__")
                || name.endsWith("/activate");
        if (!mayLead || Files.size(source) > LARGEST_SCRIPT || FileKind.isBinary(source)) {
            return null;
        }
        String text = Files.readString(source, ISO_8859_1);
        return text.contains(asBytes(root)) ? text : null;
    }

    private static String asBytes(Path folder) {
        return new String((folder + "/").getBytes(UTF_8), ISO_8859_1);
    }

    /** Deletes a file or folder, unless the way to it leads through a link. */
    void delete(String name) throws IOException {
        Path path = tree.resolve(name).normalize();
        if (!Files.exists(path, NOFOLLOW_LINKS)
                || !requireNonNull(path.getParent()).toRealPath().equals(path.getParent())) {
            return;
        }
        Folders.delete(path);
    }

    /** git keeps no empty folders, and Python would take one that was left behind for a package. */
    void deleteEmptyFoldersOf(String name) {
        File folder = tree.resolve(name).toFile().getParentFile();
        while (!folder.equals(tree.toFile()) && Files.isDirectory(folder.toPath(), NOFOLLOW_LINKS) && folder.delete()) {
            folder = folder.getParentFile();
        }
    }

    /** Deletes the target and makes its folders, replacing any link among them, which could lead out of the tree. */
    private void makeRoom(Path target) throws IOException {
        Path folder = tree;
        for (Path part : tree.relativize(target)) {
            Path next = folder.resolve(part);
            if (next.equals(target)) {
                Folders.delete(target);
            } else if (!Files.isDirectory(next, NOFOLLOW_LINKS)) {
                Files.deleteIfExists(next);
                Files.createDirectory(next);
            }
            folder = next;
        }
    }
}
