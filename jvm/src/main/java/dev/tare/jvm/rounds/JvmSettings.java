package dev.tare.jvm.rounds;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What to measure, and how.
 *
 * @param filter selects the benchmarks in whose name it is found; null for all
 * @param parameters values that replace those of {@code @Param}
 * @param baseline the method that the others are compared with; null to compare sides
 * @param count a fixed number of rounds; null to stop when the answer is known
 * @param timeout how long an iteration may overrun; null for the benchmark's own, or the default
 * @param maxTime the limit for the whole measurement
 */
public record JvmSettings(
        @Nullable Pattern filter,
        Map<String, List<String>> parameters,
        @Nullable String baseline,
        boolean smoke,
        @Nullable Integer count,
        @Nullable Duration timeout,
        @Nullable Duration maxTime) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

    public boolean selects(String name) {
        return filter == null || filter.matcher(name).find();
    }
}
