package dev.tare.process.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.UsageException;
import dev.tare.process.launch.UserEnvironment;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/**
 * Runs git in one folder. If git fails, its message is thrown as a {@link UsageException}.
 *
 * @param input git's standard input. It is written before any output is read, so a command with input must print little
 */
record GitCommand(Path folder, Map<String, String> variables, String input) {
    static GitCommand in(Path folder) {
        return new GitCommand(folder, Map.of(), "");
    }

    /** Works on a {@code .git} folder directly, since a submodule need not be checked out. */
    static GitCommand inGitDir(Path gitDir) {
        return new GitCommand(gitDir, Map.of("GIT_DIR", ".", "GIT_WORK_TREE", "."), "");
    }

    /** The full id of the commit that a revision names, if there is such a commit. */
    Optional<String> resolve(String revision) {
        return tryText("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}");
    }

    /** Like {@link #text}, but empty if git fails. */
    Optional<String> tryText(String... arguments) {
        try {
            return Optional.of(text(arguments));
        } catch (UsageException refused) {
            return Optional.empty();
        }
    }

    /** The output, without its last line break. */
    String text(String... arguments) {
        String output = new String(bytes(arguments), UTF_8);
        return output.endsWith("\n") ? output.substring(0, output.length() - 1) : output;
    }

    /** The entries that a command prints under {@code -z}. */
    List<String> entries(String... arguments) {
        return Stream.of(text(arguments).split("\0", -1))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    byte[] bytes(String... arguments) {
        ProcessBuilder builder =
                UserEnvironment.process(Stream.concat(Stream.of("git", "--no-optional-locks"), Stream.of(arguments))
                        .toList());
        builder.environment().keySet().removeAll(UserEnvironment.GIT_LOCATIONS);
        builder.environment().putAll(variables);
        try {
            Process git = builder.directory(folder.toFile()).start();
            FutureTask<byte[]> errors = new FutureTask<>(git.getErrorStream()::readAllBytes);
            Thread.ofPlatform().daemon().start(errors);
            try (OutputStream stream = git.getOutputStream()) {
                stream.write(input.getBytes(UTF_8));
            }
            byte[] output = git.getInputStream().readAllBytes();
            if (git.waitFor() != 0) {
                throw new UsageException("git failed:\n" + new String(errors.get(), UTF_8).strip());
            }
            return output;
        } catch (IOException | ExecutionException e) {
            throw new UsageException("cannot run git: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UsageException("interrupted");
        }
    }
}
