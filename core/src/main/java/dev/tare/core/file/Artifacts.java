package dev.tare.core.file;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The files of one run: {@code <UTC stamp>-<name>-<suffix>} in one folder, under a stamp that no other run has. */
public final class Artifacts implements AutoCloseable {
    public static final Path DEFAULT_FOLDER = Path.of(".artifacts", "tare");
    public static final String RESULT = "result.json";

    /** The folder in which a suite's entries keep files of their own. */
    public static final String ENTRIES = "entries";

    private final Path folder;
    private final boolean hideFromGit;
    private final String stamp;
    private final String name;

    private Artifacts(Path folder, boolean hideFromGit, Instant time, String name) {
        this.hideFromGit = hideFromGit;
        this.folder = folder;
        this.stamp =
                time.truncatedTo(ChronoUnit.SECONDS).toString().replace("-", "").replace(":", "");
        this.name = name;
    }

    /**
     * Claims the first free stamp from {@code now} on, until closed.
     *
     * @param hideFromGit whether the folder is tare's own, and so gets a {@code .gitignore}
     */
    public static Artifacts claim(Path folder, boolean hideFromGit, Instant now, String name) throws IOException {
        for (Instant time = now; ; time = time.plusSeconds(1)) {
            Artifacts artifacts = new Artifacts(folder, hideFromGit, time, name);
            artifacts.makeFolder();
            if (artifacts.tryToClaim()) {
                return artifacts;
            }
        }
    }

    /** To be called again before writing: a hook such as {@code git clean} may have removed the folder. */
    public void makeFolder() throws IOException {
        Files.createDirectories(folder);
        Path gitignore = folder.resolve(".gitignore");
        if (hideFromGit && Files.notExists(gitignore)) {
            Files.writeString(gitignore, "*\n");
        }
    }

    public String stamp() {
        return stamp;
    }

    public Path file(String suffix) {
        return folder.resolve(stamp + "-" + name + "-" + suffix);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(claimFolder());
    }

    /** A run writes its result before it gives up its claim, so checking in the other order leaves no gap. */
    private boolean tryToClaim() throws IOException {
        try {
            Files.createDirectory(claimFolder());
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
        if (Files.exists(file(RESULT))) {
            close();
            return false;
        }
        return true;
    }

    /** An empty folder, which git does not count as a change. */
    private Path claimFolder() {
        return folder.resolve("." + stamp + "-" + name + ".running");
    }
}
