package dev.tare.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Passes every text of a result that a user or a benchmark chose through one function, and keeps the figures. */
public final class Rewriter {
    private final UnaryOperator<String> change;

    public Rewriter(UnaryOperator<String> change) {
        this.change = change;
    }

    public Result apply(Result result) {
        Environment where = result.environment();
        Environment environment = new Environment(
                where.date(),
                where.tareVersion(),
                apply(where.commandLine()),
                where.checkout(),
                where.machine(),
                where.load());
        List<Source> sources = result.sources().stream().map(this::apply).toList();
        if (result.suite() != null) {
            return Result.joining(apply(result.suite()), environment, sources, apply(result.caveats()));
        }
        return new Result(
                environment,
                result.rule(),
                result.measurement() == null ? null : apply(result.measurement()),
                sources,
                result.benchmarks().stream().map(this::apply).toList(),
                result.comparisons(),
                result.gates().stream().map(this::apply).toList(),
                result.claims().stream().map(this::apply).toList(),
                result.bisection() == null ? null : apply(result.bisection()),
                apply(result.caveats()));
    }

    Recording apply(Recording recording) {
        return new Recording(
                apply(recording.source()),
                recording.benchmarks().stream().map(this::apply).toList(),
                apply(recording.caveats()),
                recording.instrumentation());
    }

    private Source apply(Source source) {
        Map<String, String> facts = new LinkedHashMap<>();
        // A key of one word is tare's own; the others name a file.
        source.facts().forEach((key, value) -> facts.put(key.contains(" ") ? apply(key) : key, apply(value)));
        return new Source(apply(source.label()), source.format(), facts, source.replicate());
    }

    private Measurement apply(Measurement measurement) {
        return new Measurement(
                measurement.seed(),
                measurement.warmups(),
                apply(measurement.subjects()),
                measurement.rounds(),
                measurement.seconds());
    }

    private Bisection apply(Bisection bisection) {
        return new Bisection(
                bisection.suspects(),
                bisection.steps().stream()
                        .map(step -> new Bisection.Step(step.commit(), step.finding(), apply(step.detail())))
                        .toList());
    }

    private Gate apply(Gate gate) {
        return new Gate(
                gate.limit(),
                gate.statistic(),
                gate.checks().stream()
                        .map(check -> new Gate.Check(apply(check.name()), check.standing(), apply(check.reason())))
                        .toList());
    }

    private Benchmark apply(Benchmark benchmark) {
        Identity id = benchmark.id();
        return new Benchmark(
                new Identity(
                        apply(id.name()),
                        apply(id.variant()),
                        apply(id.labels()),
                        apply(id.config()),
                        applyIfPresent(id.template()),
                        applyIfPresent(id.command())),
                benchmark.status(),
                applyIfPresent(benchmark.reason()),
                benchmark.metrics(),
                benchmark.exitCodes(),
                benchmark.timeline() == null ? null : apply(benchmark.timeline()));
    }

    private Timeline apply(Timeline timeline) {
        return timeline.with(timeline.marks().stream()
                .map(mark -> new Timeline.Mark(mark.gap(), mark.collection(), mark.control(), apply(mark.stack())))
                .toList());
    }

    private Map<String, String> apply(Map<String, String> values) {
        Map<String, String> redacted = values;
        for (Map.Entry<String, String> entry : values.entrySet()) {
            String value = apply(entry.getValue());
            if (!value.equals(entry.getValue())) { // rare, and thousands of benchmarks can share one map
                redacted = new LinkedHashMap<>(redacted);
                redacted.put(entry.getKey(), value);
            }
        }
        return redacted;
    }

    private @Nullable String applyIfPresent(@Nullable String text) {
        return text == null ? null : apply(text);
    }

    /** The names of entries and of their file stay: they are how the declarations are found again. */
    private Suite apply(Suite suite) {
        Suite.Binding binding = suite.binding();
        return new Suite(
                suite.entries().stream()
                        .map(entry -> new Suite.Entry(entry.name(), entry.exitStatus(), apply(entry.result())))
                        .toList(),
                suite.ended(),
                suite.exitStatus(),
                binding == null
                        ? null
                        : new Suite.Binding(
                                binding.file(), binding.names(), apply(binding.against()), binding.command()));
    }

    private Claim apply(Claim claim) {
        Claim.Terms terms = claim.terms();
        return new Claim(
                new Claim.Terms(
                        apply(terms.contract()), apply(terms.workload()), terms.factor(), apply(terms.against())),
                claim.ratio(),
                claim.holds(),
                apply(claim.reason()));
    }

    private List<String> apply(List<String> texts) {
        return texts.stream().map(change).toList();
    }

    private String apply(String text) {
        return change.apply(text);
    }
}
