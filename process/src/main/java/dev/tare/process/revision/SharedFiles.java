package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tare.core.file.Sha256;
import dev.tare.process.files.FileHashes;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;

/**
 * tare's own copies of the user's large or ignored files. Each is made once, and every side gets a hard link to it. A
 * link to the user's file would let a command change that.
 */
final class SharedFiles {
    static final String FOLDER = "shared";

    private final Path folder;

    SharedFiles(Path cache) {
        folder = cache.resolve(FOLDER);
    }

    /** Gives a file that has other names a copy of its own, so that writing to it changes nothing else. */
    static void detach(Path file) throws IOException {
        if (Files.isRegularFile(file, NOFOLLOW_LINKS) && links(file) > 1) {
            Path copy = file.resolveSibling(".tare-copy");
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** The version changes whenever the source does. */
    synchronized void link(Path source, String version, Path target) throws IOException {
        Path copy = folder.resolve(Sha256.of(source + "\0" + version).substring(0, 32));
        if (!isIntact(copy, source)) {
            // The side's name comes first, so that another run never finds half a copy.
            Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
            try {
                Files.deleteIfExists(copy);
                Files.createLink(Files.createDirectories(folder).resolve(copy.getFileName()), target);
            } catch (FileSystemException noLinksHere) {
                // Then each side has a copy.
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
        for (Path copy : Files.isDirectory(folder) ? FileHashes.children(folder) : List.<Path>of()) {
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
