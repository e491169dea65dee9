package dev.tare.cli;

import static dev.tare.core.experiment.Settings.STYLE;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.file.ExperimentJson;
import dev.tare.core.judge.ExitStatus;
import dev.tare.engine.Engine;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.engine.Startup;
import dev.tare.engine.Workspace;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A subcommand that makes an experiment of its options, has the engine run it, and publishes the result. */
abstract class ExperimentCommand implements Cli.Subcommand {
    /** For a child tare. Other options add to it. */
    @Option(names = ExperimentJson.OPTION, hidden = true)
    @Nullable
    String given;

    @Option(names = ExperimentJson.PARENT, hidden = true)
    @Nullable
    Long parent;

    private final SettingOptions settings;
    private final Startup startup = new Startup();

    ExperimentCommand(ExperimentKind kind) {
        settings = new SettingOptions(kind, kind.settings());
    }

    @Spec
    void declare(CommandSpec spec) {
        settings.addTo(spec);
    }

    abstract SaveOptions saving();

    /** The exports that only this subcommand has. */
    List<Export> exports(Experiment experiment, Workspace workspace) {
        return List.of();
    }

    @Override
    public void anticipate() {
        startup.start();
    }

    @Override
    public final int run(List<String> commandLine, Console console) throws IOException {
        Experiment experiment = given == null ? settings.experiment() : settings.addTo(ExperimentJson.parse(given));
        if (parent != null) {
            Main.endWith(parent);
        }
        SaveOptions save = saving();
        List<Export> exports = save.documents.and(exports(experiment, console.workspace()), console.workspace());
        Publisher publisher = new Publisher(exports, experiment, save.documents.json, console);
        RunContext.Output output =
                new RunContext.Output(save.folder, !save.noSave, Export.files(exports, console), publisher.people);
        try (LiveProgress progress = new LiveProgress(
                        console, experiment.get(STYLE), publisher.people, save.documents.saved != null);
                RunContext context = new RunContext(
                        console.workspace(),
                        startup,
                        console.cancellation(),
                        progress,
                        output,
                        given == null ? commandLine : null)) {
            if (list(experiment, context, console)) {
                return ExitStatus.MEASURED;
            }
            RunOutcome measured = Engine.run(experiment, context);
            progress.erase();
            return publish(measured, context, publisher, console);
        }
    }

    /** Prints what would be run, if that is all that was asked for. Returns whether it was. */
    boolean list(Experiment experiment, RunContext context, Console console) throws IOException {
        return false;
    }

    int publish(RunOutcome measured, RunContext context, Publisher publisher, Console console) throws IOException {
        return publisher.publish(measured, context.artifacts());
    }
}
