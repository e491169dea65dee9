package dev.tare.cli;

import static dev.tare.core.experiment.Settings.REFERENCE;
import static dev.tare.core.experiment.Settings.SORT;
import static dev.tare.core.experiment.Settings.TIME_UNIT;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Setting;
import dev.tare.core.experiment.Settings;
import dev.tare.engine.Workspace;
import dev.tare.formats.hyperfine.HyperfineExport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** hyperfine's exports, whose table holds every row against one. */
@HelpSection(Setting.Section.OUTPUT)
final class HyperfineOptions {
    @Option(
            names = "--export-json",
            paramLabel = "FILE",
            description = "Write hyperfine's JSON. For every export, - is standard output.")
    @Nullable
    String json;

    @Option(names = "--export-csv", paramLabel = "FILE", description = "Write hyperfine's CSV.")
    @Nullable
    String csv;

    @Option(names = "--export-markdown", paramLabel = "FILE", description = "Write hyperfine's Markdown table.")
    @Nullable
    String markdown;

    @Option(names = "--export-asciidoc", paramLabel = "FILE", description = "Write hyperfine's AsciiDoc table.")
    @Nullable
    String asciidoc;

    @Option(names = "--export-orgmode", paramLabel = "FILE", description = "Write hyperfine's Org table.")
    @Nullable
    String orgmode;

    List<Export> exports(Experiment experiment, Workspace workspace) {
        HyperfineExport.Layout layout = new HyperfineExport.Layout(
                experiment.find(TIME_UNIT),
                experiment.get(SORT) == Settings.RowOrder.MEAN_TIME,
                experiment.has(REFERENCE));
        List<Export> exports = new ArrayList<>();
        for (HyperfineExport format : HyperfineExport.values()) {
            String target = switch (format) {
                case JSON -> json;
                case CSV -> csv;
                case MARKDOWN -> markdown;
                case ASCIIDOC -> asciidoc;
                case ORGMODE -> orgmode;
            };
            boolean isPage = format != HyperfineExport.JSON && format != HyperfineExport.CSV;
            if (target != null) {
                exports.add(new Export(
                        "--export-" + format.name().toLowerCase(Locale.ROOT),
                        target,
                        (result, stream) ->
                                format.write(isPage ? workspace.forSharing(result) : result, layout, stream)));
            }
        }
        return exports;
    }
}
