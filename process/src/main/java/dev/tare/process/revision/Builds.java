package dev.tare.process.revision;

import dev.tare.core.model.UsageException;
import dev.tare.process.command.Runner;
import dev.tare.process.command.Tail;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.Sink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the shell commands that users give for building. */
public final class Builds {
    private Builds() {}

    /** Throws {@link UsageException}, with the end of its output, unless it succeeds. The label says what is built. */
    public static void run(Runner runner, String label, String command, Path folder) throws IOException {
        Tail output = Tail.generous();
        Exit exit = runner.run(
                new Invocation(
                        List.of("/bin/sh", "-c", "exec 2>&1; " + command),
                        Map.of(),
                        folder,
                        null,
                        new Sink.Pipe(output),
                        Sink.NOWHERE),
                null);
        if (!(exit instanceof Exit.Finished finished)) {
            throw new UsageException("interrupted while building '" + label + "'");
        }
        if (finished.code() != 0) {
            throw new UsageException(
                    "the build of '" + label + "' " + Runner.describe(finished) + output.asSuffix("output"));
        }
    }
}
