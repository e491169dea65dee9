package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import java.util.List;
import java.util.stream.Stream;

/** What the scheduler found: a result but for its environment, which is known only once the run is over. */
public record Findings(
        Rule rule,
        Measurement measurement,
        List<Benchmark> benchmarks,
        List<Comparison> comparisons,
        List<String> caveats) {

    public Result in(Environment environment, List<String> moreCaveats) {
        return new Result(
                environment,
                rule,
                measurement,
                List.of(),
                benchmarks,
                comparisons,
                List.of(),
                Stream.concat(moreCaveats.stream(), caveats.stream()).toList());
    }
}
