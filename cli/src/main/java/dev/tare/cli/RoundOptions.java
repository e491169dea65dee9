package dev.tare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Plan;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How long to measure. */
@HelpSection(HelpSection.Heading.LENGTH)
final class RoundOptions {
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
    LimitOptions limits = new LimitOptions();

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
                limits.maxTime,
                rule,
                traits);
    }
}
