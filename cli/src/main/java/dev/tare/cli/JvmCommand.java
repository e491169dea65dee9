package dev.tare.cli;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.text.Escapes;
import dev.tare.engine.RunContext;
import dev.tare.engine.Workspace;
import dev.tare.engine.jvm.JvmExperiment;
import dev.tare.jvm.jmh.JmhExport;
import dev.tare.report.MarkdownReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tare jvm}. */
@Command(
        name = "jvm",
        footer = {
            "",
            "Examples:",
            "  tare jvm Bench.java",
            "  tare jvm --against main Bench.java --bench parse",
            "  tare jvm old.jar new.jar"
        },
        description =
                "Measure JMH benchmarks and competitor matrices in forks that take turns, until the answer is known.")
final class JvmCommand extends ExperimentCommand {
    @Option(names = "--list", description = "Print the benchmarks' names, and run nothing.")
    boolean list;

    /** For the Maven plugin, which lists each module to learn whether to skip it. */
    @Option(names = "--allow-empty", hidden = true)
    boolean allowEmpty;

    @Option(names = "--export-jmh", paramLabel = "FILE", description = "Write JMH's JSON, for dashboards that read it.")
    @Nullable
    String jmh;

    @Mixin
    MarkdownOption markdown = new MarkdownOption();

    @Mixin
    SaveOptions save = new SaveOptions();

    JvmCommand() {
        super(ExperimentKind.JVM);
    }

    @Override
    SaveOptions saving() {
        return save;
    }

    @Override
    List<Export> exports(Experiment experiment, Workspace workspace) {
        List<Export> exports = new ArrayList<>(
                markdown.exports((result, stream) -> MarkdownReport.write(workspace.forSharing(result), stream)));
        if (jmh != null) {
            exports.add(new Export("--export-jmh", jmh, JmhExport::write));
        }
        return exports;
    }

    @Override
    boolean list(Experiment experiment, RunContext context, Console console) throws IOException {
        if (list) {
            new JvmExperiment(experiment, context)
                    .list(allowEmpty)
                    .forEach(name -> console.out().println(Escapes.line(name)));
        }
        return list;
    }
}
