package dev.tare.process.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tells libraries that a package manager has installed from a project's own files, by the marks that managers leave. */
public final class InstalledPackages {
    private static final String VIRTUAL_ENVIRONMENT = "pyvenv.cfg";
    private static final List<String> MARKS = List.of(VIRTUAL_ENVIRONMENT, "conda-meta", "_remote.repositories");

    private InstalledPackages() {}

    /** Only the folders below the top are looked at. */
    public static boolean contain(Path top, Path file) {
        return foldersOf(top, file)
                .anyMatch(folder -> folder.endsWith("node_modules")
                        || MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark))));
    }

    public static boolean isInVirtualEnvironment(Path top, Path file) {
        return foldersOf(top, file).anyMatch(folder -> Files.exists(folder.resolve(VIRTUAL_ENVIRONMENT)));
    }

    private static Stream<Path> foldersOf(Path top, Path file) {
        return Stream.iterate(
                file.resolveSibling("").normalize(),
                folder -> folder.startsWith(top) && !folder.equals(top),
                folder -> requireNonNull(folder.getParent()));
    }
}
