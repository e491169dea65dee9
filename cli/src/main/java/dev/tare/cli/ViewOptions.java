package dev.tare.cli;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.Scale;
import dev.tare.formats.hyperfine.HyperfineExport;
import dev.tare.report.TerminalReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How figures are shown, in the terminal and in hyperfine's exports. */
final class ViewOptions {
    @Option(
            names = "--style",
            paramLabel = "STYLE",
            description = "auto (default), basic, full, nocolor, color or none.")
    Style style = Style.AUTO;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            description = "The order of rows: auto or command (as given), or mean-time.")
    String sort = "auto";

    @Option(
            names = {"-u", "--time-unit"},
            paramLabel = "UNIT",
            description = "microsecond, millisecond or second (default: to suit the figures).")
    @Nullable
    String unit;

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

    TerminalReport.Layout layout() {
        if (!Set.of("auto", "command", "mean-time").contains(sort)) {
            throw new UsageException("--sort must be auto, command or mean-time, not '" + sort + "'");
        }
        Scale scale = switch (unit) {
            case null -> null;
            case "microsecond", "us", "µs" -> Scale.MICROSECONDS;
            case "millisecond", "ms" -> Scale.MILLISECONDS;
            case "second", "s" -> Scale.SECONDS;
            default ->
                throw new UsageException("--time-unit must be microsecond, millisecond or second, not '" + unit + "'");
        };
        return new TerminalReport.Layout(scale, sort.equals("mean-time"));
    }

    List<Export> exports(boolean hasReference) {
        HyperfineExport.Layout layout =
                new HyperfineExport.Layout(layout().unit(), layout().sortByMean(), hasReference);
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
