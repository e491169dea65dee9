package dev.tare.core.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file whole or not at all. */
public final class OutputFile {
    private OutputFile() {}

    /** Something to write. It leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    /** Finds out, without touching the file, whether {@link #replace} can work. */
    public static void checkWritable(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder");
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if (!isStream(file)) {
            Files.delete(createBeside(target(file)));
        }
    }

    public static void replace(Path file, Content content) throws IOException {
        if (isStream(file)) {
            write(file, content);
            return;
        }
        Path target = target(file);
        Path draft = createBeside(target);
        try {
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            write(draft, content);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The cause of a failure in a few words, without the exception's name. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return String.valueOf(reason).toLowerCase(Locale.ROOT);
    }

    /** A device, a pipe or an open descriptor, which renaming would replace rather than fill. */
    private static boolean isStream(Path file) {
        String path = file.toAbsolutePath().normalize().toString();
        return path.startsWith("/dev/fd/")
                || path.startsWith("/dev/std")
                || (Files.exists(file) && !Files.isRegularFile(file));
    }

    /** Writing through a link keeps the link. */
    private static Path target(Path file) throws IOException {
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        return Files.isSymbolicLink(file) ? file.resolveSibling(Files.readSymbolicLink(file)) : file;
    }

    /** Unlike a temporary file, this gets the user's usual permissions. */
    private static Path createBeside(Path file) throws IOException {
        return Files.createFile(file.resolveSibling(
                ".tare-" + Long.toHexString(ThreadLocalRandom.current().nextLong())));
    }

    private static void write(Path file, Content content) throws IOException {
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
            content.writeTo(stream);
        }
    }
}
