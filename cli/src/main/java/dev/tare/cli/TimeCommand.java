package dev.tare.cli;

import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.model.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tare time}. */
@Command(
        name = "time",
        footer = {"", "Example:", "  tare time --name build -- make -j4"},
        description = "Run one command a fixed number of times, and keep every run's output.")
final class TimeCommand extends ExperimentCommand {
    @Option(names = "--log-root", paramLabel = "DIR", description = "The same as --out.")
    @Nullable
    Path logRoot;

    @Mixin
    SaveOptions save = new SaveOptions();

    TimeCommand() {
        super(ExperimentKind.TIME);
    }

    @Override
    SaveOptions saving() {
        if (logRoot != null && save.folder != null) {
            throw new UsageException("--log-root and --out are the same option; give one");
        }
        save.folder = logRoot != null ? logRoot : save.folder;
        return save;
    }
}
