package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tare.core.file.Sha256;
import dev.tare.process.files.FilePaths;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;

/**
 * The cache's copies of the user's large or ignored files. Each is copied once, and every side gets a hard link to the
 * copy. A link to the user's own file would let a command change it.
 */
final class SharedFiles {
    static final String FOLDER = "shared";

    private final Path folder;

    SharedFiles(Path cache) {
        folder = cache.resolve(FOLDER);
    }

    /** Replaces a hard link with a copy, so that writing to the file changes no other side. */
    static void detach(Path file) {
        try {
            if (Files.isRegularFile(file, NOFOLLOW_LINKS) && links(file) > 1) {
                Path copy = file.resolveSibling(".tare-copy");
                Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
                Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException stillShared) {
            // The write goes ahead, and the change to a shared file is noticed afterwards.
        }
    }

    /** Links the target to the cache's copy of the source. The version must change whenever the source does. */
    synchronized void link(Path source, String version, Path target) throws IOException {
        Path copy = folder.resolve(Sha256.of(source + "\0" + version).substring(0, 32));
        if (!isIntact(copy, source)) {
            // Copy into the side first and link from there, so that another run never finds half a copy.
            Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
            try {
                Files.deleteIfExists(copy);
                Files.createLink(Files.createDirectories(folder).resolve(copy.getFileName()), target);
            } catch (FileSystemException noLinksHere) {
                // Without hard links, each side keeps a copy of its own.
            }
            return;
        }
        try {
            Files.createLink(target, copy);
        } catch (FileSystemException deletedMeanwhile) {
            Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    /** Deletes the copies that no side has any more. */
    void prune() throws IOException {
        for (Path copy : Files.isDirectory(folder) ? FilePaths.children(folder) : List.<Path>of()) {
            try {
                if (links(copy) == 1) {
                    Files.delete(copy);
                }
            } catch (NoSuchFileException byAnotherRun) {
                // It is gone either way.
            }
        }
    }

    private static boolean isIntact(Path copy, Path source) throws IOException {
        if (!Files.exists(copy)) {
            return false;
        }
        PosixFileAttributes ours = Files.readAttributes(copy, PosixFileAttributes.class);
        PosixFileAttributes theirs = Files.readAttributes(source, PosixFileAttributes.class);
        return ours.size() == theirs.size()
                && ours.lastModifiedTime().equals(theirs.lastModifiedTime())
                && ours.permissions().equals(theirs.permissions());
    }

    private static int links(Path file) throws IOException {
        return (int) Files.getAttribute(file, "unix:nlink");
    }
}
