package dev.tare.core.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one invocation of tare found.
 *
 * @param rule means nothing in a suite, whose {@link #parts} each have their own
 * @param measurement null in a suite, and where the samples were read from {@code sources} instead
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
        List<Caveat> caveats,
        @Nullable Suite suite) {
    public static final Result EMPTY = new Result(
            Environment.UNKNOWN,
            Rule.DEFAULT,
            null,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            null,
            List.of(),
            null);

    public Result {
        sources = List.copyOf(sources);
        benchmarks = List.copyOf(benchmarks);
        comparisons = List.copyOf(comparisons);
        gates = List.copyOf(gates);
        claims = List.copyOf(claims);
        caveats = List.copyOf(caveats);
    }

    /**
     * This result, with the benchmarks, comparisons, gates and claims of every entry in place of its own. Its sources
     * and caveats stay, and concern the whole.
     */
    public Result joining(Suite entries) {
        List<Benchmark> all = new ArrayList<>();
        List<Comparison> compared = new ArrayList<>();
        List<Gate> gated = new ArrayList<>();
        List<Claim> claimed = new ArrayList<>();
        for (Suite.Entry entry : entries.entries()) {
            Result part = entry.result();
            part.comparisons.forEach(comparison -> compared.add(comparison.shifted(all.size())));
            all.addAll(part.benchmarks);
            gated.addAll(part.gates);
            claimed.addAll(part.claims);
        }
        return new Result(
                environment, Rule.DEFAULT, null, sources, all, compared, gated, claimed, null, caveats, entries);
    }

    public Result withEnvironment(Environment other) {
        return new Result(
                other, rule, measurement, sources, benchmarks, comparisons, gates, claims, bisection, caveats, suite);
    }

    public Result withRule(Rule other) {
        return new Result(
                environment,
                other,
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

    public Result withSamples(@Nullable Measurement how, List<Benchmark> what) {
        return new Result(environment, rule, how, sources, what, comparisons, gates, claims, bisection, caveats, suite);
    }

    public Result withSources(List<Source> others) {
        return new Result(
                environment,
                rule,
                measurement,
                others,
                benchmarks,
                comparisons,
                gates,
                claims,
                bisection,
                caveats,
                suite);
    }

    public Result withVerdicts(List<Comparison> compared, List<Gate> gated, List<Claim> claimed) {
        return new Result(
                environment,
                rule,
                measurement,
                sources,
                benchmarks,
                compared,
                gated,
                claimed,
                bisection,
                caveats,
                suite);
    }

    public Result withBisection(@Nullable Bisection search) {
        return new Result(
                environment,
                rule,
                measurement,
                sources,
                benchmarks,
                comparisons,
                gates,
                claims,
                search,
                caveats,
                suite);
    }

    public Result withCaveats(List<Caveat> others) {
        return new Result(
                environment,
                rule,
                measurement,
                sources,
                benchmarks,
                comparisons,
                gates,
                claims,
                bisection,
                others,
                suite);
    }

    /** With these notes before its own caveats. */
    public Result noting(Collection<String> notes) {
        return withCaveats(
                Stream.concat(Caveat.notes(notes).stream(), caveats.stream()).toList());
    }

    /** The sentences of its caveats. */
    public List<String> notes() {
        return caveats.stream().map(Caveat::text).toList();
    }

    /** The results that each have one rule and one set of rounds: those of a suite's entries, or else this one. */
    public List<Result> parts() {
        return suite == null
                ? List.of(this)
                : suite.entries().stream().map(Suite.Entry::result).toList();
    }

    /** Whether this is a suite's entry whose declared gate was not applied, for want of a baseline. */
    public boolean isGateLeftOut() {
        return gates.stream().anyMatch(gate -> !gate.applied());
    }

    public boolean allOk() {
        return benchmarks.stream().allMatch(Benchmark::isOk);
    }
}
