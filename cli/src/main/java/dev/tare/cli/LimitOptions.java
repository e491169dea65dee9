package dev.tare.cli;

import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.UsageException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** When any measurement stops, and in which order it goes. */
@HelpSection(HelpSection.Heading.LENGTH)
final class LimitOptions {
    /** Every JSON reader keeps whole numbers up to here. */
    private static final long LARGEST_SEED = (1L << 53) - 1;

    @Mixin
    ThresholdOption threshold = new ThresholdOption();

    @Option(
            names = "--max-time",
            paramLabel = "TIME",
            description =
                    "Measure for at most this long, such as 30s (default: 10s for commands and 60s for each JVM benchmark, or the ten rounds that a verdict needs).")
    @Nullable
    Duration maxTime;

    @Option(names = "--seed", paramLabel = "N", description = "Repeat the order of an earlier run.")
    @Nullable
    Long seed;

    long seed() {
        if (seed != null && (seed < -LARGEST_SEED || seed > LARGEST_SEED)) {
            throw new UsageException("--seed must be within ±" + LARGEST_SEED);
        }
        return seed != null ? seed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    Rule rule(Statistic statistic, @Nullable Double limit) {
        return new Rule(Rule.DEFAULT_ALPHA, threshold.fraction, 1, false, statistic, limit);
    }
}
