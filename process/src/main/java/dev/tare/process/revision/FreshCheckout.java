package dev.tare.process.revision;

import dev.tare.core.file.Folders;
import dev.tare.core.model.UsageException;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.git.GitRepository;
import dev.tare.process.git.SnapshotReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A commit's files and nothing else, in a folder that is deleted on closing, or by the next run if tare is killed. */
public final class FreshCheckout implements AutoCloseable {
    /** Names the user's working tree, which a comparison that starts from this checkout must not reach either. */
    static final String ORIGIN = ".git/tare-origin";

    private static final String OVERRIDE = "; if it is a mere tool, add allow-shared = true";

    private final GitRepository repository;
    private final String commit;
    private final SideCache cache;
    private final Path tree;
    /** A comparison of revisions that starts from this checkout keeps its builds there. */
    private final Path builds;

    /** The folder is empty until {@link #renew}. */
    public FreshCheckout(GitRepository repository, String commit, Path caches) throws IOException {
        this.commit = commit;
        this.repository = repository;
        cache = new SideCache(SideCache.folderOf(repository.root(), caches));
        tree = cache.take("fresh", repository.root()).tree; // it never gets a record, so it is never kept
        builds = SideCache.folderOf(tree, caches);
    }

    /** Leaves nothing of any build. */
    public void renew() throws IOException {
        Folders.delete(tree);
        Folders.delete(builds);
        new SnapshotWriter(repository.root(), tree, new SharedFiles(cache.folder))
                .write(new SnapshotReader(repository).of(commit));
        Files.writeString(tree.resolve(ORIGIN), repository.root().toString());
    }

    public Path tree() {
        return tree;
    }

    /** The counterpart of the folder that the repository was opened from. */
    public Path folder() {
        return tree.resolve(repository.subfolder());
    }

    /** Throws {@link UsageException} if code is named that lies in the user's working tree. */
    public void refuseWorkingTree(ReferencedFiles footprint) throws IOException {
        footprint.code(folder()).forEach((word, file) -> {
            if (file.startsWith(repository.root()) && !file.startsWith(tree)) {
                throw new UsageException(
                        "'" + word + "' is " + file
                                + ", in your working tree, so it need not be what the commit builds",
                        "name it by a relative path, and make it with the key build" + OVERRIDE);
            }
        });
    }

    /** Throws {@link UsageException} if an installed program would run in place of the commit's own. */
    public void refuseInstalled(ReferencedFiles footprint) throws IOException {
        Map<String, Path> code = footprint.code(folder());
        footprint.shadowed(tree, folder(), code).forEach((name, own) -> {
            throw new UsageException(
                    "'" + name + "' is found on PATH, as " + code.get(name)
                            + ", so that would run and not the commit's own",
                    "name the commit's by its relative path, ./" + own + OVERRIDE);
        });
    }

    @Override
    public void close() throws IOException {
        try (cache) {
            Folders.delete(builds);
        }
    }
}
