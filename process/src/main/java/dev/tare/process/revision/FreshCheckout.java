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

/** A clean checkout of one commit. It is deleted on closing, or by the next run if tare is killed. */
public final class FreshCheckout implements AutoCloseable {
    /** A file that names the user's working tree, so that sides made from this checkout are kept away from it too. */
    static final String ORIGIN = ".git/tare-origin";

    private static final String OVERRIDE = "; if it is only a tool, add allow-shared = true";

    private final GitRepository repository;
    private final String commit;
    private final SideCache cache;
    private final Path tree;
    /** The cache of any sides that are made from this checkout. */
    private final Path builds;

    /** The folder is empty until {@link #renew}. */
    public FreshCheckout(GitRepository repository, String commit, Path caches) throws IOException {
        this.commit = commit;
        this.repository = repository;
        cache = new SideCache(SideCache.folderOf(repository.root(), caches));
        tree = cache.take("fresh", repository.root()).tree; // without a record, the cache never keeps the slot
        builds = SideCache.folderOf(tree, caches);
    }

    /** Writes the commit's files afresh, and deletes everything that earlier builds made. */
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

    /** The subfolder of the checkout that corresponds to the folder that the user is in. */
    public Path folder() {
        return tree.resolve(repository.subfolder());
    }

    /** Throws {@link UsageException} if a command names code in the user's working tree. */
    public void refuseWorkingTree(ReferencedFiles referenced) throws IOException {
        referenced.code(folder()).forEach((word, file) -> {
            if (file.startsWith(repository.root()) && !file.startsWith(tree)) {
                throw new UsageException(
                        "'" + word + "' is " + file
                                + ", in your working tree, so it may differ from what the commit builds",
                        "name it by a relative path, and make it with the key build" + OVERRIDE);
            }
        });
    }

    /** Throws {@link UsageException} if an installed program would run in place of the commit's own. */
    public void refuseInstalled(ReferencedFiles referenced) throws IOException {
        Map<String, Path> code = referenced.code(folder());
        referenced.shadowed(tree, folder(), code).forEach((name, own) -> {
            throw new UsageException(
                    "'" + name + "' is found on PATH, as " + code.get(name)
                            + ", so that would run and not the commit's own",
                    "name the commit's own program by its relative path, ./" + own + OVERRIDE);
        });
    }

    @Override
    public void close() throws IOException {
        try (cache) {
            Folders.delete(builds);
        }
    }
}
