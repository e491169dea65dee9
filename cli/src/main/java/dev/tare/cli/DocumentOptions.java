package dev.tare.cli;

import dev.tare.core.file.ResultWriter;
import dev.tare.core.model.UsageException;
import dev.tare.formats.go.GoExport;
import dev.tare.html.HtmlReport;
import dev.tare.process.command.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The documents that every command with a result can write. */
@HelpSection(HelpSection.Heading.OUTPUT)
final class DocumentOptions {
    @Option(names = "--json", description = "Print the result document, and nothing else, on standard output.")
    boolean json;

    @Option(
            names = "--export-go",
            paramLabel = "FILE",
            description = "Write the samples in Go's benchmark format, for benchstat.")
    @Nullable
    String go;

    @Option(names = "--export-html", paramLabel = "FILE", description = "Write the report as one self-contained page.")
    @Nullable
    String html;

    /** For a suite, whose entries print as usual. */
    @Option(names = "--export-result", paramLabel = "FILE", hidden = true)
    @Nullable
    String saved;

    /** What the measured commands are given, which a page must not show. */
    private final List<Map<String, String>> variables = new ArrayList<>();

    void hide(List<Job> jobs) {
        jobs.stream().map(Job::variables).distinct().forEach(variables::add);
    }

    /** The command's own exports, and these. */
    List<Export> and(List<Export> own, Console console) {
        List<Export> exports = new ArrayList<>(own);
        if (go != null) {
            exports.add(new Export("--export-go", go, GoExport::write));
        }
        if (html != null) {
            exports.add(new Export(
                    "--export-html",
                    html,
                    (result, stream) ->
                            HtmlReport.write(List.of(Sharing.forPage(result, variables, console)), stream)));
        }
        if (saved != null) {
            exports.add(new Export("--export-result", saved, ResultWriter::write));
        }
        if (json) {
            exports.stream().filter(Export::usesStandardOutput).findFirst().ifPresent(export -> {
                throw new UsageException("--json and " + export.option() + " cannot both have standard output");
            });
            exports.add(new Export("--json", "-", ResultWriter::write));
        }
        return exports;
    }
}
