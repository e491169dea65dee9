package dev.tare.cli;

import static dev.tare.core.experiment.Settings.FAIL_IF_SLOWER;
import static dev.tare.core.experiment.Settings.STATISTIC;
import static dev.tare.core.experiment.Settings.THRESHOLD;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.compare.FileComparison;
import dev.tare.compare.Query;
import dev.tare.compare.query.BenchmarkKeys;
import dev.tare.compare.query.Filter;
import dev.tare.compare.query.ProjectionField;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.file.Redaction;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Grid;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.Workspace;
import dev.tare.formats.read.ResultFiles;
import dev.tare.report.MarkdownReport;
import dev.tare.report.TerminalReport;
import dev.tare.report.grid.CsvGrids;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tare compare}. Its options from benchstat take one dash or two. */
@Command(
        name = "compare",
        footer = {
            "",
            "Examples:",
            "  tare compare old.txt new.txt",
            "  tare compare --fail-if-slower 5%% old.json new.json"
        },
        description = "Compare saved results, tare's or another tool's. The format is recognised by content.")
final class CompareCommand implements Cli.Subcommand {
    enum Format {
        TEXT,
        CSV,
        MARKDOWN
    }

    /** The number of benchmarks from which memory matters more than the pause of a collection. */
    private static final int HUGE = 200_000;

    @Parameters(
            paramLabel = "[LABEL=]FILE",
            arity = "1..*",
            hideParamSyntax = true,
            description = "Result files or Criterion folders; - is standard input. The first is the baseline.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-table", "--table"},
            paramLabel = "KEYS",
            description = "One table for each value of these keys (default: .config).")
    String table = BenchmarkKeys.CONFIG;

    @Option(
            names = {"-row", "--row"},
            paramLabel = "KEYS",
            description = "One row for each (default: .fullname).")
    String row = BenchmarkKeys.FULL_NAME;

    @Option(
            names = {"-col", "--col"},
            paramLabel = "KEYS",
            description = "One column for each (default: .file).")
    String column = BenchmarkKeys.FILE;

    @Option(
            names = {"-ignore", "--ignore"},
            paramLabel = "KEYS",
            description = "Pool benchmarks that differ only in these.")
    String ignore = "";

    @Option(
            names = {"-filter", "--filter"},
            paramLabel = "QUERY",
            description = "Keep what matches, such as '.name:Parse .unit:sec/op'.")
    String filter = "*";

    @Option(
            names = {"-alpha", "--alpha"},
            paramLabel = "P",
            description = "A change counts when p is at most this (default: 0.05).")
    double alpha = Rule.DEFAULT_ALPHA;

    @Option(
            names = {"-confidence", "--confidence"},
            paramLabel = "LEVEL",
            description = "The level of the intervals (default: 0.95).")
    double confidence = 0.95;

    @Option(
            names = {"-format", "--format"},
            paramLabel = "FORMAT",
            description = "text (default), csv or markdown.")
    Format format = Format.TEXT;

    private final SettingOptions verdicts =
            new SettingOptions(ExperimentKind.RUN, List.of(THRESHOLD, FAIL_IF_SLOWER, STATISTIC));

    @Mixin
    DocumentOptions documents = new DocumentOptions();

    private record Input(String label, String path) {}

    @Spec
    void declare(CommandSpec spec) {
        verdicts.addTo(spec);
    }

    @Override
    public int run(List<String> commandLine, Console console) throws IOException {
        if (!(alpha > 0 && alpha < 1 && confidence > 0 && confidence < 1)) {
            throw new UsageException("-alpha and -confidence must be between 0 and 1, such as 0.05 and 0.95");
        }
        Query query = new Query(
                Filter.parse(filter),
                ProjectionField.parse("-table", table),
                ProjectionField.parse("-row", row),
                ProjectionField.parse("-col", column),
                ProjectionField.parse("-ignore", ignore));
        Rule rule = verdicts.experiment().rule();
        Workspace workspace = console.workspace();
        List<Input> files = files(workspace);
        List<Export> exports = documents.and(List.of(), workspace);
        new OutputFiles(files.stream()
                        .map(file -> workspace.resolve(file.path()))
                        .toList())
                .add(Export.files(exports, console));

        Redaction redaction = workspace.redaction();
        List<Recording> recordings = files.parallelStream()
                .map(file ->
                        redaction.apply(read(file, rule.limit() != null && !file.equals(files.getFirst()), console)))
                .toList();
        boolean isHuge = recordings.stream()
                        .mapToInt(recording -> recording.benchmarks().size())
                        .sum()
                > HUGE;
        collectIf(isHuge);
        FileComparison compared = FileComparison.of(
                recordings,
                query,
                new FileComparison.Settings(
                        new Rule(alpha, rule.threshold(), 1, true, rule.statistic(), rule.limit()),
                        confidence,
                        filter.contains(BenchmarkKeys.UNIT)),
                workspace.environmentOfReading(commandLine));

        collectIf(isHuge);

        Result result = compared.result();
        boolean written = Export.writeAll(exports, result, console);
        if (exports.stream().noneMatch(Export::usesStandardOutput)) {
            print(compared, console);
        } else {
            console.err().print(new TerminalReport(result, console.screen(Console.ERR, Style.AUTO)).gates());
        }
        return written ? ExitStatus.ofGates(result.gates()) : ExitStatus.FAILED;
    }

    /** Left alone, the JVM grows its heap rather than reclaim what the step before no longer needs. */
    private static void collectIf(boolean isHuge) {
        if (isHuge) {
            System.gc();
        }
    }

    private void print(FileComparison compared, Console console) throws IOException {
        Result result = compared.result();
        OutputStream bytes = new BufferedOutputStream(console.out(), 1 << 16);
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        Writer err = new BufferedWriter(new OutputStreamWriter(console.err(), UTF_8));
        boolean phases = showsPhases(result);
        List<Grid> all = format == Format.MARKDOWN ? compared.sharedGrids() : compared.grids();
        List<Grid> grids = phases ? compared.besidePhases(all) : all;
        switch (format) {
            case TEXT -> {
                for (String piece :
                        new TerminalReport(result, console.screen(Console.OUT, Style.AUTO)).grids(grids, phases)) {
                    bytes.write(piece.getBytes(UTF_8));
                }
                err.write(phases ? failures(result, console) : "");
            }
            case MARKDOWN -> {
                out.write(MarkdownReport.grids(result, grids, phases));
                err.write(phases ? failures(result, console) : "");
            }
            case CSV -> {
                CsvGrids.write(compared.grids(), result, out, err);
                err.write(new TerminalReport(result, console.screen(Console.ERR, Style.AUTO)).notes());
            }
        }
        out.flush();
        err.flush();
    }

    /** UI phases have a table of their own, unless the user chose the units or the arrangement. */
    private boolean showsPhases(Result result) {
        return table.equals(BenchmarkKeys.CONFIG)
                && row.equals(BenchmarkKeys.FULL_NAME)
                && column.equals(BenchmarkKeys.FILE)
                && !filter.contains(BenchmarkKeys.UNIT)
                && result.benchmarks().stream().anyMatch(PhaseMetrics::isPhase);
    }

    private static String failures(Result result, Console console) {
        return new TerminalReport(result, console.screen(Console.ERR, Style.AUTO)).failures();
    }

    /** Files with one label are pooled, but one path given twice is two columns. */
    private List<Input> files(Workspace workspace) {
        List<Input> files = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (String input : inputs) {
            int equals = Files.exists(workspace.resolve(input)) ? -1 : input.indexOf('=');
            String unlabelled = Collections.frequency(inputs, input) > 1
                    ? input + "#" + (seen.merge(input, 1, Integer::sum) - 1)
                    : input;
            files.add(
                    equals < 0
                            ? new Input(unlabelled, input)
                            : new Input(input.substring(0, equals), input.substring(equals + 1)));
        }
        if (files.stream().filter(file -> file.path().equals("-")).count() > 1) {
            throw new UsageException("standard input can be read only once");
        }
        if (files.stream().anyMatch(file -> file.path().isEmpty())) {
            throw new UsageException("the name of a file is empty");
        }
        return files;
    }

    private static Recording read(Input file, boolean gated, Console console) {
        return file.path().equals("-")
                ? ResultFiles.read(file.label(), "standard input", console.in(), gated)
                : ResultFiles.read(file.label(), console.workspace().resolve(file.path()), gated);
    }
}
