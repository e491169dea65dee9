package dev.tare.process.revision;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Folders;
import dev.tare.core.file.Sha256;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Hashes and copies of files, and of folders with all that is in them. */
public final class Trees {
    private Trees() {}

    static String hash(String text) {
        return Sha256.of(text);
    }

    /** For a file, its SHA-256. */
    public static String hash(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            return hash(Files.readSymbolicLink(path).toString());
        }
        if (Files.isDirectory(path)) {
            StringBuilder listing = new StringBuilder();
            for (Path child : children(path)) {
                listing.append(child.getFileName()).append('\0').append(hash(child));
            }
            return hash(listing.toString());
        }
        MessageDigest digest = Sha256.start();
        if (Files.isRegularFile(path) && Files.isReadable(path)) {
            Files.copy(path, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Replaces whatever is at the target, which must be inside the folder even after following links. */
    static void copy(Path source, Path target, Path within) throws IOException {
        remove(target, within);
        Files.createDirectories(requireNonNull(target.getParent()));
        copy(source.toRealPath(), target);
    }

    static void remove(Path target, Path within) throws IOException {
        Path existing = requireNonNull(target.getParent());
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        if (!existing.toRealPath().startsWith(within.toRealPath())) {
            throw new UsageException(
                    "cannot put " + within.relativize(target) + " into the revision: a link there leads out of it");
        }
        Folders.delete(target);
    }

    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    private static void copy(Path source, Path target) throws IOException {
        if (Files.isDirectory(source, LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectory(target);
            for (Path child : children(source)) {
                copy(child, target.resolve(child.getFileName()));
            }
        } else {
            Files.copy(source, target, LinkOption.NOFOLLOW_LINKS);
        }
    }
}
