package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.stats.Claims;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the scheduler found: a result but for its environment, which is known only once the run is over. */
public record Findings(
        Rule rule,
        Measurement measurement,
        List<Source> sources,
        List<Benchmark> benchmarks,
        List<Comparison> comparisons,
        List<Gate> gates,
        List<Claim> claims,
        @Nullable Bisection bisection,
        List<String> caveats) {

    /** With the places that the samples came from, and what there is to say about those. */
    public Findings from(List<Source> places, List<String> moreCaveats) {
        return new Findings(
                rule,
                measurement,
                places,
                benchmarks,
                comparisons,
                gates,
                claims,
                bisection,
                Stream.concat(caveats.stream(), moreCaveats.stream()).toList());
    }

    public Findings with(List<Benchmark> others) {
        return new Findings(rule, measurement, sources, others, comparisons, gates, claims, bisection, caveats);
    }

    public Findings after(Bisection search) {
        return new Findings(rule, measurement, sources, benchmarks, comparisons, gates, claims, search, caveats);
    }

    public Result in(Environment environment, List<String> moreCaveats) {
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
                Stream.concat(moreCaveats.stream(), caveats.stream()).toList());
    }

    public Findings judging(List<Claim.Terms> declared) {
        return new Findings(
                rule,
                measurement,
                sources,
                benchmarks,
                comparisons,
                gates,
                declared.stream().map(terms -> Claims.judge(terms, benchmarks)).toList(),
                bisection,
                caveats);
    }
}
