package dev.tare.cli;

import static dev.tare.core.experiment.Settings.RAW;
import static dev.tare.core.experiment.Settings.SORT;
import static dev.tare.core.experiment.Settings.STYLE;
import static dev.tare.core.experiment.Settings.TIME_UNIT;
import static java.util.Objects.requireNonNull;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Settings;
import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.file.Artifacts;
import dev.tare.core.file.ResultFile;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.engine.RunOutcome;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import dev.tare.report.view.SuiteOutcomes;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves a result, writes its exports and shows it. Everything is written before anything is printed. */
final class Publisher {
    /** The descriptor for what is meant for people. */
    final int people;

    private final List<Export> exports;
    private final Experiment experiment;
    private final Style style;
    private final boolean isJson;
    private final Console console;

    /** The experiment says how figures are shown. Where the result itself is printed as JSON, they are left out. */
    Publisher(List<Export> exports, Experiment experiment, boolean isJson, Console console) {
        this.exports = exports;
        this.experiment = experiment;
        this.isJson = isJson;
        this.console = console;
        style = experiment.get(STYLE);
        people = Export.descriptorForPeople(exports);
    }

    /** Returns the exit status. The artifacts are null when nothing is to be saved. */
    int publish(RunOutcome measured, @Nullable Artifacts artifacts) throws IOException {
        Result result = measured.result();
        // A shard is merged on another machine, which cannot know what is private on this one.
        Result written = result.environment().shard() == null
                ? console.workspace().forSaving(result)
                : console.workspace().forSharing(result);
        List<Path> files = new ArrayList<>(measured.files());
        boolean saved = true;
        if (artifacts != null) {
            artifacts.makeFolder();
            Path file = artifacts.file(Artifacts.RESULT);
            saved = new Export("--out", file.toString(), ResultFile::write).write(written, console);
            files.addAll(saved && experiment.kind() != ExperimentKind.TIME ? List.of(file) : List.of());
        }
        boolean exported = Export.writeAll(exports, written, console);
        if (result.suite() == null) {
            show(result);
        } else {
            show(result, result.suite());
        }
        if (style != Style.NONE) {
            files.forEach(console.stream(people)::println);
        }
        return saved && exported ? measured.exitStatus() : ExitStatus.FAILED;
    }

    private void show(Result result) {
        TerminalReport report = new TerminalReport(result, console.screen(people, style));
        TerminalReport errors = new TerminalReport(result, console.screen(Console.ERR, style));
        if (experiment.kind() == ExperimentKind.TIME) {
            console.stream(people).print("\n" + report.figures(layout()));
        } else if (style != Style.NONE && !isJson) {
            console.stream(people)
                    .print((experiment.get(RAW) ? report.samples() + "\n" : "") + report.figures(layout()));
        } else if (style != Style.NONE) {
            console.err().print(errors.gates());
        }
        console.err().print(errors.failures());
    }

    /** A suite's entries have shown their own figures as they ran. */
    private void show(Result result, Suite suite) {
        Screen screen = console.screen(people, style);
        if (!suite.shards().isEmpty()) {
            showMerged(result, suite, screen);
        } else if (result.benchmarks().isEmpty() && !console.cancellation().isRequested()) {
            console.stream(people).println("This shard has nothing to measure.");
        }
        for (Suite.Entry entry : suite.entries()) {
            console.stream(people)
                    .print(screen.wrap(
                            entry.name() + ": "
                                    + screen.paint(
                                            SuiteOutcomes.isPlain(entry) ? Screen.Ink.GREEN : Screen.Ink.RED,
                                            SuiteOutcomes.describe(entry)),
                            "  "));
        }
    }

    private void showMerged(Result result, Suite suite, Screen screen) {
        PrintStream out = console.stream(people);
        for (Suite.Entry entry : isJson ? List.<Suite.Entry>of() : suite.entries()) {
            TerminalReport report = new TerminalReport(entry.result(), screen);
            console.heading(
                    people,
                    entry.declaredName() + ", shard "
                            + requireNonNull(entry.result().environment().shard())
                                    .place());
            out.println(report.figures(layout()) + report.failures());
        }
        out.print(new TerminalReport(result, screen).wholeRun());
    }

    private TerminalReport.Layout layout() {
        return new TerminalReport.Layout(
                experiment.find(TIME_UNIT), experiment.get(SORT) == Settings.RowOrder.MEAN_TIME);
    }
}
