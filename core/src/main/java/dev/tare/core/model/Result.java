package dev.tare.core.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one invocation of tare found.
 *
 * @param rule means nothing in a suite, whose {@link #parts} each have their own
 * @param measurement null in a suite, and where the samples were read from {@code sources} instead
 * @param caveats whole sentences that a reader should see beside the figures
 * @param suite null unless the result was {@link #joining joined} from several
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
        List<String> caveats,
        @Nullable Suite suite) {
    public Result {
        sources = List.copyOf(sources);
        benchmarks = List.copyOf(benchmarks);
        comparisons = List.copyOf(comparisons);
        gates = List.copyOf(gates);
        claims = List.copyOf(claims);
        caveats = List.copyOf(caveats);
    }

    public Result(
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
        this(environment, rule, measurement, sources, benchmarks, comparisons, gates, claims, bisection, caveats, null);
    }

    /**
     * A result with the benchmarks, comparisons, gates and claims of every entry, in order. Its sources and caveats
     * are only those given here, which concern the whole.
     */
    public static Result joining(Suite suite, Environment environment, List<Source> sources, List<String> caveats) {
        List<Benchmark> benchmarks = new ArrayList<>();
        List<Comparison> comparisons = new ArrayList<>();
        List<Gate> gates = new ArrayList<>();
        List<Claim> claims = new ArrayList<>();
        for (Suite.Entry entry : suite.entries()) {
            Result part = entry.result();
            for (Comparison one : part.comparisons) {
                comparisons.add(new Comparison(
                        benchmarks.size() + one.baseline(),
                        benchmarks.size() + one.candidate(),
                        one.metric(),
                        one.change(),
                        one.verdict(),
                        one.evidence()));
            }
            benchmarks.addAll(part.benchmarks);
            gates.addAll(part.gates);
            claims.addAll(part.claims);
        }
        return new Result(
                environment, Rule.DEFAULT, null, sources, benchmarks, comparisons, gates, claims, null, caveats, suite);
    }

    /** The same, but as one shard of a run. */
    public Result stamped(ShardStamp stamp) {
        return new Result(
                environment.stamped(stamp),
                rule,
                measurement,
                sources,
                benchmarks,
                comparisons,
                gates,
                claims,
                bisection,
                caveats,
                suite);
    }

    /** The results that each have one rule and one set of rounds: those of a suite's entries, or else this one. */
    public List<Result> parts() {
        return suite == null
                ? List.of(this)
                : suite.entries().stream().map(Suite.Entry::result).toList();
    }

    /** Whether this is a suite's entry whose declared gate was not given to its tool, for want of a baseline. */
    public boolean isGateLeftOut() {
        return gates.stream().anyMatch(gate -> !gate.applied());
    }

    /** Whether {@code tare jvm} measured it. */
    public boolean isForked() {
        return sources.stream().anyMatch(source -> source.format().equals(Source.JVM));
    }

    public boolean allOk() {
        return benchmarks.stream().allMatch(Benchmark::isOk);
    }
}
