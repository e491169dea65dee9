package dev.tare.cli;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves a result that has entries, writes its exports, and says how each entry went. */
final class SuiteOutput {
    private final List<Export> exports;
    private final Console console;
    final int people;

    /** Checks that the exports can be written, and would destroy no input. */
    SuiteOutput(List<Export> exports, List<Path> inputs, Console console) {
        this.exports = exports;
        this.console = console;
        new Targets(inputs).add(exports);
        people = exports.stream().anyMatch(Export::usesStandardOutput) ? Console.ERR : Console.OUT;
    }

    /** As {@link #conclude}, but first saves the result, and prints its path last. */
    int save(Result result, @Nullable Artifacts artifacts, Runnable showFigures) throws IOException {
        boolean saved = artifacts != null && SaveOptions.resultIn(artifacts).write(result, console);
        showFigures.run();
        int status = conclude(result);
        if (artifacts != null && saved) {
            console.stream(people).println(artifacts.file(Artifacts.RESULT));
        }
        return saved || artifacts == null ? status : ExitStatus.FAILED;
    }

    /** For an entry that had no process of its own to say how it went. */
    void showGates(Suite.Entry entry) {
        Screen screen = console.screen(people, Style.AUTO);
        console.stream(people).println(screen.paint(Screen.Ink.BOLD, screen.spell("== " + entry.name())));
        console.stream(people).println(new TerminalReport(entry.result(), screen).gates());
    }

    /** Writes the exports and shows how each entry went. Returns the exit status. */
    int conclude(Result result) {
        boolean exported = Export.writeAll(exports, result, console);
        Suite suite = requireNonNull(result.suite());
        Screen screen = console.screen(people, Style.AUTO);
        for (Suite.Entry entry : suite.entries()) {
            console.stream(people)
                    .print(screen.wrap(
                            entry.name() + ": "
                                    + screen.paint(
                                            Outcomes.isPlain(entry) ? Screen.Ink.GREEN : Screen.Ink.RED,
                                            Outcomes.describe(entry)),
                            "  "));
        }
        return exported ? suite.exitStatus() : ExitStatus.FAILED;
    }
}
