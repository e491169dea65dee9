package dev.tare.cli;

import dev.tare.core.model.Statistic;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A declared limit on slowdowns. Without one, timings never change the exit status. */
@HelpSection(HelpSection.Heading.VERDICTS)
final class GateOptions {
    @Option(
            names = "--fail-if-slower",
            paramLabel = "PERCENT",
            converter = Values.Percentage.class,
            description =
                    "Exit with 3 if a benchmark is shown to be slower by more than this, or 4 if the data cannot tell.")
    @Nullable
    Double limit;

    @Option(names = "--statistic", paramLabel = "NAME", description = "median (default) or p95.")
    Statistic statistic = Statistic.MEDIAN;
}
