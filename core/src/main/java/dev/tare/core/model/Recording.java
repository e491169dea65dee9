package dev.tare.core.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one file, or one run of a harness, holds.
 *
 * @param instrumentation the race detector, coverage tool or debugger that it shows signs of
 * @param loggedKeys the keys of its configuration that may be mere log lines, and so may hold secrets
 */
public record Recording(
        Source source,
        List<Benchmark> benchmarks,
        List<String> caveats,
        @Nullable String instrumentation,
        Set<String> loggedKeys) {}
