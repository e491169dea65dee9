package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.process.launch.Spawner;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import dev.tare.process.observe.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A trace of something that runs in a side, which keeps it from changing what is not that side's own. */
public final class SideTrace implements Spawner {
    private final WriteGuard guard;
    private final Trace trace;

    SideTrace(Side side, List<Path> userTrees) {
        guard = new WriteGuard(side, userTrees);
        trace = new Trace((path, access) -> {
            Path file = access == Access.WRITE && Files.exists(path)
                    ? FileUse.real(path)
                    : FileUse.real(path.resolveSibling("")).resolve(String.valueOf(path.getFileName()));
            if (access == Access.WRITE && side.owns(file)) {
                detach(file);
            }
            return guard.test(file);
        });
    }

    @Override
    public <T> T spawn(Start<T> start) throws IOException {
        return trace.spawn(start);
    }

    /** Throws {@link UsageException} if a write had to be stopped. */
    public FileUse use() {
        guard.check();
        return trace.use();
    }

    private static void detach(Path file) {
        try {
            SharedFiles.detach(file);
        } catch (IOException stillShared) {
            // The change to a shared file is noticed afterwards.
        }
    }
}
