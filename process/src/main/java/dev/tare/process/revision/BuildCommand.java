package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.process.command.OutputTail;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.OutputTarget;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the shell commands that users give for building. */
public final class BuildCommand {
    private BuildCommand() {}

    /** Throws {@link UsageException}, with the end of the output, if the build fails. The label names it there. */
    public static void run(
            ProcessRunner runner, String label, String command, Map<String, String> variables, Path folder)
            throws IOException {
        Optional<String> failure = attempt(runner, label, command, variables, folder, Spawner.DIRECT);
        if (failure.isPresent()) {
            throw new UsageException(failure.get());
        }
    }

    /** Returns why the build failed, if it did. Ends what a traced build leaves running, as tracing cannot stop. */
    static Optional<String> attempt(
            ProcessRunner runner,
            String label,
            String command,
            Map<String, String> variables,
            Path folder,
            Spawner spawner)
            throws IOException {
        OutputTail output = OutputTail.ofBuild();
        Exit exit = runner.run(
                new Invocation(
                        List.of("/bin/sh", "-c", "exec 2>&1; " + command),
                        variables,
                        folder,
                        null,
                        new OutputTarget.Pipe(output),
                        OutputTarget.NOWHERE,
                        spawner),
                null);
        if (!(exit instanceof Exit.Finished finished)) {
            throw new UsageException("interrupted while building '" + label + "'");
        }
        runner.endTraced();
        return finished.code() == 0
                ? Optional.empty()
                : Optional.of(
                        "the build of '" + label + "' " + ProcessRunner.describe(finished) + output.asSuffix("output"));
    }
}
