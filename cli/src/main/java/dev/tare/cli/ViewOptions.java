package dev.tare.cli;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.Scale;
import dev.tare.report.TerminalReport;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How figures are shown. */
@HelpSection(HelpSection.Heading.OUTPUT)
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
            description = "nanosecond, microsecond, millisecond or second (default: to suit the figures).")
    @Nullable
    String unit;

    TerminalReport.Layout layout() {
        if (!Set.of("auto", "command", "mean-time").contains(sort)) {
            throw new UsageException("--sort must be auto, command or mean-time, not '" + sort + "'");
        }
        Scale scale = switch (unit) {
            case null -> null;
            case "nanosecond", "ns" -> Scale.NANOSECONDS;
            case "microsecond", "us", "µs" -> Scale.MICROSECONDS;
            case "millisecond", "ms" -> Scale.MILLISECONDS;
            case "second", "s" -> Scale.SECONDS;
            default ->
                throw new UsageException(
                        "--time-unit must be nanosecond, microsecond, millisecond or second, not '" + unit + "'");
        };
        return new TerminalReport.Layout(scale, sort.equals("mean-time"));
    }
}
