package dev.tare.process.files;

import dev.tare.core.file.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Hashes of files, and of folders with all that is in them. */
public final class FileHashes {
    private FileHashes() {}

    /** The SHA-256 of a file's bytes, of a link's text, or of a folder's names and their hashes. */
    public static String hash(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            return Sha256.of(Files.readSymbolicLink(path).toString());
        }
        if (Files.isDirectory(path)) {
            StringBuilder listing = new StringBuilder();
            for (Path child : FilePaths.children(path)) {
                listing.append(child.getFileName()).append('\0').append(hash(child));
            }
            return Sha256.of(listing.toString());
        }
        MessageDigest digest = Sha256.start();
        if (Files.isRegularFile(path) && Files.isReadable(path)) {
            Files.copy(path, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
