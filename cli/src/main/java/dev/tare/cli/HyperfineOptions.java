package dev.tare.cli;

import dev.tare.formats.hyperfine.HyperfineExport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** hyperfine's exports, whose table holds every row against one. */
@HelpSection(HelpSection.Heading.OUTPUT)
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

    List<Export> exports(ViewOptions view, boolean hasReference) {
        HyperfineExport.Layout layout =
                new HyperfineExport.Layout(view.layout().unit(), view.layout().sortByMean(), hasReference);
        List<Export> exports = new ArrayList<>();
        for (HyperfineExport format : HyperfineExport.values()) {
            String target = switch (format) {
                case JSON -> json;
                case CSV -> csv;
                case MARKDOWN -> markdown;
                case ASCIIDOC -> asciidoc;
                case ORGMODE -> orgmode;
            };
            if (target != null) {
                exports.add(new Export(
                        "--export-" + format.name().toLowerCase(Locale.ROOT),
                        target,
                        (result, stream) -> format.write(result, layout, stream)));
            }
        }
        return exports;
    }
}
