package dev.tare.process.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Short texts that change when a file does, without reading it. */
public final class FileStamps {
    public static final String FOLDER = "folder";
    private static final String ABSENT = "absent";

    private FileStamps() {}

    /** A file's size, date, identity and permissions. Links are not followed, and all folders have the same stamp. */
    public static String of(Path path) {
        try {
            PosixFileAttributes file = Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
            return file.isDirectory()
                    ? FOLDER
                    : file.size() + " " + file.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " "
                            + requireNonNull(file.fileKey()).hashCode()
                            + PosixFilePermissions.toString(file.permissions());
        } catch (IOException absent) {
            return ABSENT;
        }
    }

    /** When the file was last written, renamed or linked. Unlike the modification time, no program can set this. */
    public static Instant changed(Path path) {
        try {
            return ((FileTime) Files.getAttribute(path, "unix:ctime")).toInstant();
        } catch (IOException absent) {
            return Instant.MIN;
        }
    }

    /** Waits briefly, and returns a time that separates the dates of earlier file changes from those of later ones. */
    public static Instant boundary() {
        Instant now = Instant.now();
        // Files are dated by a clock that lags by up to one tick of the kernel, which is at most 10 ms.
        for (Instant end = now.plusMillis(11); Instant.now().isBefore(end); ) {
            LockSupport.parkNanos(2_000_000);
        }
        return now;
    }

    /** Adds the stamp of everything below a folder. Each key is the prefix and the path relative to the folder. */
    public static void collect(Path folder, String prefix, Map<String, String> stamps) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = prefix.concat(String.valueOf(child.getFileName()));
                String stamp = of(child);
                stamps.put(name, stamp);
                if (stamp.equals(FOLDER)) {
                    collect(child, name.concat("/"), stamps);
                }
            }
        } catch (NoSuchFileException | AccessDeniedException unreadable) {
            // Its files count as gone.
        }
    }
}
