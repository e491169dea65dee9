package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.process.files.FilePaths;
import dev.tare.process.files.InstalledPackages;
import dev.tare.process.git.Snapshot;
import dev.tare.process.launch.Spawner;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import dev.tare.process.observe.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Traces a build or a run in a side, and checks each write before it happens. Before a file that the sides share is
 * written, this side gets its own copy. A write fails if it would leave the side through one of the side's links, or
 * change the user's virtual environment.
 */
public final class SideTrace implements Spawner {
    private static final int STICKY_BIT = 01000;

    private final Side side;
    private final List<Path> userTrees;
    private final Trace trace = new Trace(this::allows);

    /** The name of each link that leads out of the side, by the place that it leads to. */
    private final Map<Path, String> outwardLinks = new HashMap<>();

    private volatile @Nullable UsageException refusal;

    SideTrace(Side side, List<Path> userTrees) {
        this.side = side;
        this.userTrees = userTrees;
        side.snapshot().files().forEach((name, entry) -> {
            if (entry.mode().equals(Snapshot.Entry.LINK)) {
                Path target = FilePaths.real(side.file(name));
                if (!side.owns(target) && !side.tree().startsWith(target) && !isForTemporaryFiles(target)) {
                    outwardLinks.put(target, side.asTyped(name));
                }
            }
        });
    }

    @Override
    public <T> T spawn(Start<T> start) throws IOException {
        return trace.spawn(start);
    }

    /** What the traced processes have used. Throws {@link UsageException} if a write had to be stopped. */
    public FileUse use() {
        UsageException stopped = refusal;
        if (stopped != null) {
            throw stopped;
        }
        return trace.use();
    }

    private boolean allows(Path path, Access access) {
        // Writing to a link changes its target, while replacing or removing a link changes only the link.
        Path file = access == Access.WRITE && Files.exists(path) ? FilePaths.real(path) : FilePaths.inRealFolder(path);
        if (side.owns(file)) {
            if (access == Access.WRITE) {
                SharedFiles.detach(file);
            }
            return true;
        }
        if (!file.toString().contains("/__pycache__")) { // Python caches bytecode beside whatever it imports
            outwardLinks.forEach((target, link) -> {
                if (file.startsWith(target)) {
                    refuse(
                            file + ", which the link " + link + " leads to",
                            "add --overlay " + link + ", which gives the sides a copy");
                }
            });
            if (userTrees.stream().anyMatch(top -> InstalledPackages.isInVirtualEnvironment(top, file))) {
                refuse(
                        file + ", in your own virtual environment",
                        "leave out the installation or, for each side to have its own, let --build make a virtual environment");
            }
        }
        return refusal == null;
    }

    private void refuse(String file, String hint) {
        refusal = new UsageException(side.quoted() + " tried to change " + file + "; tare did not let it", hint);
    }

    private static boolean isForTemporaryFiles(Path folder) {
        try {
            return ((int) Files.getAttribute(folder, "unix:mode") & STICKY_BIT) != 0;
        } catch (IOException absent) {
            return false;
        }
    }
}
