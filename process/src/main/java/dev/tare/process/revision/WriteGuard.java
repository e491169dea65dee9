package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.process.files.InstalledPackages;
import dev.tare.process.git.Snapshot;
import dev.tare.process.observe.FileUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides on each write of a traced process, before it happens. A file that the sides share becomes this side's own. A
 * write that would reach the user's files through one of the side's links, or change their virtual environment, fails.
 */
final class WriteGuard implements Predicate<Path> {
    private static final int STICKY = 01000;

    private final Side side;
    private final List<Path> userTrees;

    /** The name of each link that leads out of the side, by where it leads. */
    private final Map<Path, String> exits = new HashMap<>();

    private volatile @Nullable UsageException refusal;

    WriteGuard(Side side, List<Path> userTrees) {
        this.side = side;
        this.userTrees = userTrees;
        side.snapshot().files().forEach((name, entry) -> {
            if (entry.mode().equals(Snapshot.Entry.LINK)) {
                Path target = FileUse.real(side.tree().resolve(name));
                if (!side.owns(target) && !side.tree().startsWith(target) && !isForTemporaryFiles(target)) {
                    exits.put(target, side.asTyped(name));
                }
            }
        });
    }

    /** Whether the write may go on. The path is that of the file which would change. */
    @Override
    public boolean test(Path file) {
        if (side.owns(file)) {
            return true;
        }
        exits.forEach((target, link) -> {
            if (file.startsWith(target) && !isBytecode(file)) {
                refusal = new UsageException(
                        "'" + side.label() + "' tried to change " + file + ", which the link " + link
                                + " leads to; tare did not let it",
                        "add --overlay " + link + ", which gives the sides a copy");
            }
        });
        if (!isBytecode(file)
                && userTrees.stream().anyMatch(top -> InstalledPackages.isInVirtualEnvironment(top, file))) {
            refusal = new UsageException(
                    "'" + side.label() + "' tried to change " + file
                            + ", in your own virtual environment; tare did not let it",
                    "leave out the installation or, for each side to have its own, let --build make a virtual environment");
        }
        return refusal == null;
    }

    /** Throws {@link UsageException} if a write was stopped. */
    void check() {
        UsageException stopped = refusal;
        if (stopped != null) {
            throw stopped;
        }
    }

    private static boolean isBytecode(Path file) {
        return file.toString().contains("/__pycache__");
    }

    private static boolean isForTemporaryFiles(Path folder) {
        try {
            return ((int) Files.getAttribute(folder, "unix:mode") & STICKY) != 0;
        } catch (IOException absent) {
            return false;
        }
    }
}
