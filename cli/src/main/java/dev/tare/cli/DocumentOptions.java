package dev.tare.cli;

import dev.tare.core.experiment.Setting;
import dev.tare.core.file.ResultFile;
import dev.tare.core.model.UsageException;
import dev.tare.engine.Workspace;
import dev.tare.formats.go.GoExport;
import dev.tare.html.HtmlReport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The documents that every command with a result can write. */
@HelpSection(Setting.Section.OUTPUT)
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

    /** For a child tare, which prints as usual while its parent gets the result. */
    @Option(names = "--export-result", paramLabel = "FILE", hidden = true)
    @Nullable
    String saved;

    /** The command's own exports, and these. */
    List<Export> and(List<Export> own, Workspace workspace) {
        List<Export> exports = new ArrayList<>(own);
        if (go != null) {
            exports.add(new Export("--export-go", go, GoExport::write));
        }
        if (html != null) {
            exports.add(new Export(
                    "--export-html",
                    html,
                    (result, stream) -> HtmlReport.write(List.of(workspace.forSharing(result)), stream)));
        }
        if (saved != null) {
            exports.add(new Export("--export-result", saved, ResultFile::write));
        }
        if (json) {
            exports.stream().filter(Export::usesStandardOutput).findFirst().ifPresent(export -> {
                throw new UsageException("--json and " + export.option() + " cannot both have standard output");
            });
            exports.add(new Export("--json", "-", ResultFile::write));
        }
        return exports;
    }
}
