package dev.tare.core.model;

import java.util.List;

/** What one file, or one run of a harness, holds. */
public record Recording(Source source, List<Benchmark> benchmarks, List<String> caveats) {}
