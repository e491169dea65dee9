package dev.tare.cli;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.engine.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tare run}. */
@Command(
        name = "run",
        footer = {
            "",
            "Examples:",
            "  tare run 'gzip -1 -c big.txt' 'gzip -9 -c big.txt'",
            "  tare run --against main --build make './app input.txt'",
            "  tare run -L level 1,6,9 'gzip -{level} -c big.txt'"
        },
        description =
                "Compare commands, or one command across revisions, in shuffled rounds until the answer is known.")
final class RunCommand extends ExperimentCommand {
    @Mixin
    HyperfineOptions hyperfine = new HyperfineOptions();

    @Mixin
    SaveOptions save = new SaveOptions();

    RunCommand() {
        super(ExperimentKind.RUN);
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
