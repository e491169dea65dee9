package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses the plain ways of timing the same code twice, which would come out as a confident "same". */
final class SameCodeGuard {
    private static final String OVERRIDE = "; if both sides really should share it, add --allow-shared";

    private final Footprint footprint;
    private final Path workingTree;
    private final Path cache;
    private final Instant began = Instant.now();

    SameCodeGuard(Footprint footprint, Path workingTree, Path cache) {
        this.cache = cache;
        this.footprint = footprint;
        this.workingTree = workingTree;
    }

    /** The state of the programs that lie outside a side's own tree, to be taken before and after its build. */
    Map<Path, FileTime> shared(Path tree, Path folder) throws IOException {
        Map<Path, FileTime> shared = new HashMap<>();
        for (Path file : footprint.code(folder).values()) {
            if (!file.startsWith(tree) && Files.isRegularFile(file)) {
                shared.put(file, changed(file));
            }
        }
        return shared;
    }

    void checkBuild(Map<Path, FileTime> before, Map<Path, FileTime> after) {
        after.forEach((file, changed) -> {
            if (!changed.equals(before.get(file))) {
                throw new UsageException(
                        "a build or --setup writes " + file
                                + ", which is outside its own folder, so every side would run whichever was built last",
                        "build into the checkout, and run the program by a relative path such as ./"
                                + file.getFileName() + OVERRIDE);
            }
        });
    }

    void checkRevision(String label, Path tree, Path folder) throws IOException {
        Map<String, Path> code = footprint.code(folder);
        checkOwnership(label, tree, code);
        footprint.shadowed(tree, folder, code).forEach((name, own) -> {
            throw new UsageException(
                    "'" + name + "' is found on PATH, as " + code.get(name)
                            + ", so every side would run that one and not its own",
                    "name the checkout's by its relative path, ./" + own + OVERRIDE);
        });
    }

    /** Outside its own tree, a revision's list may name only files that no build has replaced since it was written. */
    void checkListed(Side side, String list, List<String> paths) throws IOException {
        Path listFile = side.folder().resolve(list).toRealPath();
        if (!listFile.startsWith(side.tree())) {
            throw new UsageException(
                    list + " is outside the checkout of '" + side.label() + "', so every side would read the same list",
                    "have --build write it to a relative path" + OVERRIDE);
        }
        for (String path : paths) {
            Path named = side.folder().resolve(path);
            if (!Files.exists(named) || named.toRealPath().startsWith(side.tree())) {
                continue;
            }
            Path file = named.toRealPath();
            checkOwnership(side.label(), side.tree(), Map.of(path, file));
            if (Files.isDirectory(file)
                    || (changed(file).toInstant().isAfter(began)
                            && changed(file).compareTo(changed(listFile)) > 0)) {
                throw new UsageException(
                        "'" + side.label() + "' lists " + file
                                + ", which is outside its checkout, where another side's build "
                                + (Files.isDirectory(file) ? "can write" : "has replaced it"),
                        "build into the checkout, and install nothing" + OVERRIDE);
            }
        }
    }

    private static FileTime changed(Path file) throws IOException {
        return (FileTime) Files.getAttribute(file, "unix:ctime");
    }

    /** No code that a revision's command or build names may belong to another side. */
    void checkOwnership(String label, Path tree, Map<String, Path> code) {
        code.forEach((word, file) -> {
            if ((file.startsWith(workingTree) || (file.startsWith(cache) && !file.equals(cache)))
                    && !file.startsWith(tree)) {
                throw new UsageException(
                        "'" + word + "' is " + file + " on every side, so '" + label + "' would run "
                                + (file.startsWith(cache) ? "another revision's" : "the working tree's") + " code",
                        "if it is what you are measuring, name it by a relative path and make it with --build; if it is a mere tool, such as a virtualenv's, add --allow-shared");
            }
        });
    }
}
