package dev.tare.process.revision;

import dev.tare.core.file.Folders;
import dev.tare.process.files.FileStamps;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The folder of one side in the cache. All slots of a repository have paths of the same length. */
final class CacheSlot {
    static final String RECORD = "record";

    /** The folder, relative to the tree, that holds the private folders of redirected variables. */
    static final String PRIVATE = "../../private/";

    final Path folder;

    /** The top of the side's files. It has the same name as the user's checkout, since some builds use that name. */
    final Path tree;

    final FileChannel lock;

    CacheSlot(Path folder, String treeName, FileChannel lock) {
        this.folder = folder;
        this.tree = folder.resolve("src").resolve(treeName);
        this.lock = lock;
    }

    Path record() {
        return folder.resolve(RECORD);
    }

    /** The stamp of everything that a build or a command can have left here, by its path relative to the tree. */
    Map<String, String> stamps() throws IOException {
        Map<String, String> stamps = new HashMap<>();
        FileStamps.collect(tree, "", stamps);
        FileStamps.collect(tree.resolve(PRIVATE).normalize(), PRIVATE, stamps);
        return stamps;
    }

    void empty() throws IOException {
        Files.deleteIfExists(record());
        Folders.delete(folder);
    }
}
