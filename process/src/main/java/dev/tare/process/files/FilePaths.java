package dev.tare.process.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds where a path really leads, and what lies above and below it. */
public final class FilePaths {
    private FilePaths() {}

    /** The path with every link followed. A path that does not exist is only normalised. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path.normalize();
        }
    }

    /** Follows the links among the path's folders, but not its last part, which may be a link or may not exist. */
    public static Path inRealFolder(Path path) {
        return real(path.resolveSibling("")).resolve(Objects.toString(path.getFileName(), ""));
    }

    /** The path itself, its folder, that folder's folder, and so on. */
    public static Stream<Path> upwards(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent);
    }

    /** The entries of a folder, sorted by name. */
    public static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }
}
