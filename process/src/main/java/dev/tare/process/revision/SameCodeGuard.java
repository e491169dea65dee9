package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;

/** Refuses the plain ways of timing the same code twice, which would come out as a confident "same". */
final class SameCodeGuard {
    private static final String OVERRIDE = "; if both sides really should share it, add --allow-shared";

    private final Footprint footprint;
    private final Path workingTree;

    SameCodeGuard(Footprint footprint, Path workingTree) {
        this.footprint = footprint;
        this.workingTree = workingTree;
    }

    /** The state of the programs that lie outside a side's own tree, to be taken before and after its build. */
    Map<Path, FileTime> shared(Path tree, Path folder) throws IOException {
        Map<Path, FileTime> shared = new HashMap<>();
        for (Path file : footprint.code(folder).values()) {
            if (!file.startsWith(tree) && Files.isRegularFile(file)) {
                shared.put(file, (FileTime) Files.getAttribute(file, "unix:ctime"));
            }
        }
        return shared;
    }

    void checkBuild(Map<Path, FileTime> before, Map<Path, FileTime> after) {
        after.forEach((file, changed) -> {
            if (!changed.equals(before.get(file))) {
                throw new UsageException(
                        "the build writes " + file
                                + ", which is outside its own folder, so every side would run whichever was built last",
                        "build into the checkout, and run the program by a relative path such as ./"
                                + file.getFileName() + OVERRIDE);
            }
        });
    }

    void checkRevision(String label, Path tree, Path folder) throws IOException {
        Map<String, Path> code = footprint.code(folder);
        for (Map.Entry<String, Path> named : code.entrySet()) {
            Path file = named.getValue();
            if (file.startsWith(workingTree) && !file.startsWith(tree)) {
                throw new UsageException(
                        "'" + named.getKey() + "' is " + file + " on every side, so '" + label
                                + "' would run the working tree's code",
                        "name it by a relative path, such as ./"
                                + Path.of("").toAbsolutePath().relativize(file) + OVERRIDE);
            }
        }
        for (String name : footprint.programsByName()) {
            Path found = code.get(name);
            if (found != null
                    && !found.startsWith(tree)
                    && Footprint.anyFile(tree, file -> file.endsWith(name) && Files.isExecutable(file))) {
                throw new UsageException(
                        "'" + name + "' is found on PATH, as " + found
                                + ", so every side would run that one and not its own",
                        "name the checkout's by a relative path, such as ./" + name + OVERRIDE);
            }
        }
    }
}
