package dev.tare.process.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Recognises installed libraries by the files and folders that package managers leave beside them. */
public final class InstalledPackages {
    private static final String VIRTUAL_ENVIRONMENT = "pyvenv.cfg";
    private static final List<String> MARKS = List.of(VIRTUAL_ENVIRONMENT, "conda-meta", "_remote.repositories");

    private InstalledPackages() {}

    /** Whether a file belongs to an installed library. Only the folders below {@code top} are examined. */
    public static boolean contain(Path top, Path file) {
        return foldersOf(top, file)
                .anyMatch(folder -> folder.endsWith("node_modules")
                        || MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark))));
    }

    public static boolean isInVirtualEnvironment(Path top, Path file) {
        return foldersOf(top, file).anyMatch(folder -> Files.exists(folder.resolve(VIRTUAL_ENVIRONMENT)));
    }

    private static Stream<Path> foldersOf(Path top, Path file) {
        return FilePaths.upwards(file.resolveSibling("").normalize())
                .takeWhile(folder -> folder.startsWith(top) && !folder.equals(top));
    }
}
