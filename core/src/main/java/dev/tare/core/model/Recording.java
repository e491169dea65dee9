package dev.tare.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one file, or one run of a harness, holds.
 *
 * @param instrumentation the race detector, coverage tool or debugger that it shows signs of
 */
public record Recording(
        Source source,
        List<Benchmark> benchmarks,
        List<String> caveats,
        @Nullable String instrumentation) {}
