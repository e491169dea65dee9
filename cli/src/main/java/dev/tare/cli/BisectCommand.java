package dev.tare.cli;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.engine.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tare bisect}. */
@Command(
        name = "bisect",
        footer = {"", "Example:", "  tare bisect --good v1.0 --build make './app input.txt'"},
        description = "Find the commit that made a command slower. Your checkout is not touched.")
final class BisectCommand extends ExperimentCommand {
    @Mixin
    HyperfineOptions hyperfine = new HyperfineOptions();

    @Mixin
    SaveOptions save = new SaveOptions();

    BisectCommand() {
        super(ExperimentKind.BISECT);
    }

    @Override
    SaveOptions saving() {
        return save;
    }

    @Override
    List<Export> exports(Experiment experiment, Workspace workspace) {
        return hyperfine.exports(experiment, workspace);
    }
}
