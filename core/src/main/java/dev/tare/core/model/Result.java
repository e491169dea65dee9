package dev.tare.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one invocation of tare found.
 *
 * @param measurement null where the samples were read from {@code sources} instead
 * @param caveats whole sentences that a reader should see beside the figures
 */
public record Result(
        Environment environment,
        Rule rule,
        @Nullable Measurement measurement,
        List<Source> sources,
        List<Benchmark> benchmarks,
        List<Comparison> comparisons,
        List<Gate> gates,
        List<Claim> claims,
        @Nullable Bisection bisection,
        List<String> caveats) {
    public Result {
        sources = List.copyOf(sources);
        benchmarks = List.copyOf(benchmarks);
        comparisons = List.copyOf(comparisons);
        gates = List.copyOf(gates);
        claims = List.copyOf(claims);
        caveats = List.copyOf(caveats);
    }

    public boolean allOk() {
        return benchmarks.stream().allMatch(Benchmark::isOk);
    }
}
