package dev.tare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Plan;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How long to measure. */
final class RoundOptions {
    /** Every JSON reader keeps whole numbers up to here. */
    private static final long LARGEST_SEED = (1L << 53) - 1;

    @Option(
            names = {"-r", "--runs"},
            paramLabel = "N",
            converter = Values.PositiveCount.class,
            description = "Run each command exactly N times, instead of until the answer is known.")
    @Nullable
    Integer runs;

    @Option(
            names = {"-m", "--min-runs"},
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Time each command at least N times.")
    @Nullable
    Integer minRuns;

    @Option(
            names = {"-M", "--max-runs"},
            paramLabel = "N",
            converter = Values.PositiveCount.class,
            description = "Run each command at most N times.")
    @Nullable
    Integer maxRuns;

    @Option(
            names = {"-w", "--warmup"},
            paramLabel = "N",
            converter = Values.Count.class,
            description = "First run each command N times untimed.")
    int warmups;

    @Mixin
    ThresholdOption threshold = new ThresholdOption();

    @Option(
            names = "--max-time",
            paramLabel = "TIME",
            description =
                    "Measure for at most this long, such as 30s (default: 10s, or the ten rounds that a verdict needs).")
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

    Plan plan(Duration budget, Rule rule, Set<Plan.Trait> traits) {
        if (runs != null && (minRuns != null || maxRuns != null)) {
            throw new UsageException("--runs cannot be combined with --min-runs or --max-runs");
        }
        if (minRuns != null && maxRuns != null && minRuns > maxRuns) {
            throw new UsageException("--min-runs " + minRuns + " is more than --max-runs " + maxRuns);
        }
        return new Plan(
                warmups,
                runs != null ? runs : requireNonNullElse(minRuns, 0),
                runs != null ? runs : maxRuns,
                budget,
                maxTime,
                rule,
                traits);
    }
}
