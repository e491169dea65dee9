package dev.tare.cli;

import dev.tare.core.model.Rule;
import picocli.CommandLine.Option;

/** What counts as no change. */
@HelpSection(HelpSection.Heading.VERDICTS)
final class ThresholdOption {
    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            converter = Values.Percentage.class,
            description = "The largest change that counts as the same (default: 2%%).")
    double fraction = Rule.DEFAULT_THRESHOLD;
}
