package dev.tare.cli;

import dev.tare.compare.FileComparison;
import dev.tare.compare.Query;
import dev.tare.compare.query.BenchmarkKeys;
import dev.tare.compare.query.Filter;
import dev.tare.compare.query.ProjectionField;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Redaction;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.Workspace;
import dev.tare.formats.read.SavedFile;
import dev.tare.html.HtmlReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tare report}. */
@Command(
        name = "report",
        footer = {"", "Example:", "  tare report result.json -o report.html"},
        description = "Write saved results as one self-contained HTML page.")
final class ReportCommand implements Cli.Subcommand {
    private static final String STANDARD = "-";

    @Parameters(
            paramLabel = "RESULT",
            arity = "1..*",
            description = "tare's results, each shown with its own verdicts, or other tools' files, which are compared"
                    + " with the first of them; - is standard input.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The page to write; - is standard output.")
    String output = "";

    @Override
    public int run(List<String> commandLine, Console console) throws IOException {
        if (output.isEmpty() || inputs.contains("")) {
            throw new UsageException("the name of a file is empty");
        }
        List<String> files = inputs.stream().distinct().toList();
        Workspace workspace = console.workspace();
        if (!output.equals(STANDARD)) {
            new OutputFiles(files.stream().map(workspace::resolve).toList()).add("-o", workspace.resolve(output));
        }
        Redaction redaction = workspace.redaction();
        List<Result> results = new ArrayList<>();
        List<Recording> foreign = new ArrayList<>();
        for (String file : files) {
            switch (file.equals(STANDARD)
                    ? SavedFile.read("standard input", console.in())
                    : SavedFile.read(workspace.resolve(file))) {
                case SavedFile.Own own -> results.add(own.result());
                case SavedFile.Foreign other -> foreign.add(redaction.apply(other.recording()));
            }
        }
        if (!foreign.isEmpty()) {
            results.addAll(compare(foreign, workspace.environmentOfReading(commandLine)));
        }
        for (int i = 0; i < results.size(); i++) {
            results.set(i, workspace.forSharing(results.get(i)));
        }
        if (output.equals(STANDARD)) {
            HtmlReport.write(results, console.out());
        } else {
            OutputFile.replace(workspace.resolve(output), stream -> HtmlReport.write(results, stream));
            console.out().println(output);
        }
        return ExitStatus.MEASURED;
    }

    /** As {@code tare compare} does without options. Files with nothing in common are shown one by one. */
    private static List<Result> compare(List<Recording> recordings, Environment environment) {
        try {
            return List.of(together(recordings, environment));
        } catch (UsageException nothingInCommon) {
            return recordings.stream()
                    .map(recording -> together(List.of(recording), environment))
                    .toList();
        }
    }

    private static Result together(List<Recording> recordings, Environment environment) {
        Query query = new Query(
                Filter.parse("*"),
                ProjectionField.parse("-table", BenchmarkKeys.CONFIG),
                ProjectionField.parse("-row", BenchmarkKeys.FULL_NAME),
                ProjectionField.parse("-col", BenchmarkKeys.FILE),
                List.of());
        FileComparison.Settings settings =
                new FileComparison.Settings(Rule.DEFAULT.shared(1, true), 1 - Rule.DEFAULT_ALPHA, false);
        return FileComparison.of(recordings, query, settings, environment).result();
    }
}
