package dev.tare.cli;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.text.Escapes;
import dev.tare.engine.RunContext;
import dev.tare.engine.suite.SuiteExperiment;
import dev.tare.evidence.suite.PlannedEntry;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tare suite}. */
@Command(
        name = "suite",
        description = "Run the benchmarks that tare.toml declares, into one result.",
        footer = {
            "",
            "An entry's keys are the long options of its tool (run, time or jvm):",
            "  [benchmark.startup]",
            "  tool = \"run\"",
            "  commands = [\"./app --version\"]",
            "  runs = 20",
            "",
            "Examples:",
            "  tare suite",
            "  tare suite startup --against main"
        })
final class SuiteCommand extends ExperimentCommand {
    @Option(names = "--list", description = "Show each benchmark's name and command, and run nothing.")
    boolean list;

    @Mixin
    SaveOptions save = new SaveOptions();

    SuiteCommand() {
        super(ExperimentKind.SUITE);
    }

    @Override
    SaveOptions saving() {
        return save;
    }

    @Override
    boolean list(Experiment experiment, RunContext context, Console console) {
        List<PlannedEntry> steps = list ? SuiteExperiment.list(experiment, console.workspace()) : List.of();
        int width = steps.stream().mapToInt(step -> step.name().length()).max().orElse(0);
        steps.forEach(step -> console.out()
                .println(Escapes.line(
                        step.name() + " ".repeat(width + 2 - step.name().length()) + step.recorded())));
        return list;
    }
}
