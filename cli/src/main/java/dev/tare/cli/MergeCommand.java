package dev.tare.cli;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;
import dev.tare.evidence.bundle.MergedPage;
import dev.tare.evidence.shard.Merge;
import dev.tare.evidence.shard.ShardFile;
import dev.tare.evidence.shard.ShardSearch;
import dev.tare.report.GateText;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tare merge}. */
@Command(
        name = "merge",
        footer = {"", "Example:", "  tare merge .artifacts/shards"},
        description = "Join the results of --shard into one, and apply its gates.")
final class MergeCommand implements Tare.Subcommand {
    @Parameters(
            paramLabel = "FILE_OR_FOLDER",
            arity = "1..*",
            description = "The result of every shard, or folders to look for them in.")
    List<Path> inputs = new ArrayList<>();

    @Option(
            names = "--export-markdown",
            paramLabel = "FILE",
            description = "Write the verdicts, figures and conditions as Markdown.")
    @Nullable
    String markdown;

    @Mixin
    SaveOptions save = new SaveOptions();

    @Override
    public int run(List<String> arguments, Console console) throws IOException {
        if (inputs.contains(Path.of(""))) {
            throw new UsageException("the name of a file is empty");
        }
        Screen errors = console.screen(Console.ERR, Style.AUTO);
        List<ShardFile> shards = ShardSearch.in(
                inputs, note -> console.err().print(TerminalReport.labelled(errors, Screen.Ink.YELLOW, "note", note)));
        SuiteOutput output = new SuiteOutput(
                save.documents.and(
                        markdown == null
                                ? List.of()
                                : List.of(new Export("--export-markdown", markdown, MergedPage::write)),
                        console),
                shards.stream().map(ShardFile::path).toList(),
                console);
        Recorder recorder = new Recorder(console, null);
        Result result = new Merge(shards, ran -> ExitStatus.of(true, ran))
                .into(Sharing.forPage(recorder.environmentOfReading(arguments), console));
        try (Artifacts artifacts = save.noSave ? null : SaveOptions.claim(save.folder, recorder.began(), "merged")) {
            return output.save(
                    result,
                    artifacts,
                    () -> show(
                            result,
                            !save.documents.json,
                            console.stream(output.people),
                            console.screen(output.people, Style.AUTO)));
        }
    }

    private static void show(Result result, boolean withFigures, PrintStream out, Screen screen) {
        Suite suite = requireNonNull(result.suite());
        for (Suite.Entry entry : withFigures ? suite.entries() : List.<Suite.Entry>of()) {
            ShardStamp stamp = requireNonNull(entry.result().environment().shard());
            TerminalReport report = new TerminalReport(entry.result(), screen);
            out.println(heading(entry.declaredName() + ", shard " + stamp.place(), screen));
            out.println(report.figures(new TerminalReport.Layout(null, false)) + report.failures());
        }
        out.println(heading("the whole", screen));
        for (Environment shard : suite.shards()) {
            out.print(screen.wrap(
                    Escapes.line("shard " + requireNonNull(shard.shard()).place() + ": " + MergedPage.machine(shard)),
                    "  "));
        }
        result.caveats().forEach(note -> out.print(TerminalReport.labelled(screen, Screen.Ink.YELLOW, "note", note)));
        suite.wholeGates().forEach((name, gate) -> out.print(screen.wrap(name + ": " + GateText.headline(gate), "  ")));
    }

    private static String heading(String text, Screen screen) {
        return screen.paint(Screen.Ink.BOLD, screen.spell("== " + Escapes.line(text)));
    }
}
