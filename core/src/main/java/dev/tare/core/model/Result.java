package dev.tare.core.model;

import java.util.List;

/**
 * Everything that one invocation of tare found.
 *
 * @param caveats whole sentences that a reader should see beside the figures
 */
public record Result(
        Environment environment,
        Rule rule,
        Measurement measurement,
        List<Benchmark> benchmarks,
        List<Comparison> comparisons,
        List<String> caveats) {
    public Result {
        benchmarks = List.copyOf(benchmarks);
        comparisons = List.copyOf(comparisons);
        caveats = List.copyOf(caveats);
    }

    public boolean allOk() {
        return benchmarks.stream().allMatch(Benchmark::isOk);
    }
}
