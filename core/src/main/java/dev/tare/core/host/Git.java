package dev.tare.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Environment;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The git checkout around a folder, as the user's own git sees it. */
public final class Git {
    private static final String COMMIT = "# branch.oid ";

    private Git() {}

    /** The top of the checkout that holds this absolute folder. */
    public static Optional<Path> root(Path folder) {
        for (Path top = folder; top != null; top = top.getParent()) {
            if (Files.exists(top.resolve(".git"))) {
                return Optional.of(top);
            }
        }
        return Optional.empty();
    }

    /** Empty outside a checkout or without a git that will answer. The function gives git its environment. */
    public static Optional<Environment.Checkout> state(Path folder, Function<List<String>, ProcessBuilder> process) {
        if (root(folder).isEmpty()) {
            return Optional.empty();
        }
        // Without --no-optional-locks, status would rewrite the user's index.
        ProcessBuilder status = process.apply(List.of(
                "git",
                "--no-optional-locks",
                "status",
                "--porcelain=v2",
                "--branch",
                "--no-ahead-behind",
                "--untracked-files=normal"));
        try {
            Process git = status.directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String commit = null;
            boolean dirty = false;
            try (BufferedReader lines = git.inputReader(UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    dirty |= !line.startsWith("#");
                    if (line.startsWith(COMMIT) && !line.endsWith("(initial)")) {
                        commit = line.substring(COMMIT.length());
                    }
                }
            }
            return git.waitFor() == 0 ? Optional.of(new Environment.Checkout(commit, dirty)) : Optional.empty();
        } catch (IOException noGit) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
