package dev.tare.process.fairness;

import dev.tare.process.files.FileKind;
import dev.tare.process.observe.FileUse;
import dev.tare.process.observe.OpenWatch;
import dev.tare.process.revision.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sees which of the differing files are opened by hooks and their servers, in the sides and in the working tree. Hooks
 * cannot be traced, since they may use sudo or start a server that will be timed.
 */
final class HookWatch implements AutoCloseable {
    private static final int MOST_FOLDERS = 500;

    private final Set<String> differing;
    private final List<Path> userTrees;
    private final OpenWatch watch;

    HookWatch(List<Side> sides, Set<String> differing, List<Path> userTrees) {
        this.differing = differing;
        this.userTrees = userTrees;
        List<Path> trees = Stream.concat(userTrees.stream(), sides.stream().map(Side::tree))
                .toList();
        watch = new OpenWatch(differing.stream()
                .map(name -> Path.of(name).resolveSibling(""))
                .distinct()
                .limit(MOST_FOLDERS)
                .flatMap(folder -> Stream.of(folder, folder.resolve("__pycache__")))
                .flatMap(folder -> trees.stream().map(tree -> tree.resolve(folder)))
                .toList());
    }

    /** An editor may open the user's files too, so those count only if a server runs or the side's went unused. */
    FileUse use(Side side, boolean hasServers) {
        FileUse own = watch.use(file -> isDiffering(side.tree(), file));
        return hasServers || own.files().isEmpty()
                ? own.and(watch.use(
                        file -> userTrees.stream().anyMatch(top -> isDiffering(top, file)) && FileKind.isProgram(file)))
                : own;
    }

    @Override
    public void close() {
        watch.close();
    }

    private boolean isDiffering(Path tree, Path file) {
        return file.startsWith(tree)
                && differing.contains(
                        SideDifferences.sourceOf(tree.relativize(file).toString()));
    }
}
