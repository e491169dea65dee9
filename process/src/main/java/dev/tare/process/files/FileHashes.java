package dev.tare.process.files;

import dev.tare.core.file.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Hashes of files, and of folders with all that is in them. */
public final class FileHashes {
    private FileHashes() {}

    public static String hash(String text) {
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

    public static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }
}
