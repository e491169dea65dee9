package dev.tare.core.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Passes every text of a result that a user or a benchmark chose through one function, and keeps the figures. */
public final class Rewriter {
    /** Metrics and units that tare names, and finds again by these names. */
    private static final Set<String> OWN = Set.of(
            Metric.TIME,
            Metric.USER_TIME,
            Metric.SYSTEM_TIME,
            Metric.PEAK_RSS,
            Metric.ALLOC_BYTES,
            Metric.ALLOCS,
            Metric.THROUGHPUT);

    private final UnaryOperator<String> change;
    private final Map<String, String> keys = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    public Rewriter(UnaryOperator<String> change) {
        this.change = change;
    }

    public Result apply(Result result) {
        Environment environment = apply(result.environment());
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
                result.comparisons().stream().map(this::apply).toList(),
                result.gates().stream().map(this::apply).toList(),
                result.claims().stream().map(this::apply).toList(),
                result.bisection() == null ? null : apply(result.bisection()),
                apply(result.caveats()));
    }

    private Environment apply(Environment where) {
        return new Environment(
                where.date(),
                where.tareVersion(),
                apply(where.commandLine()),
                where.checkout(),
                where.machine(),
                where.load(),
                where.shard());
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
                        .toList(),
                gate.applied());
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
                renamed(benchmark.metrics(), (name, metric) -> apply(metric)),
                benchmark.exitCodes(),
                benchmark.timeline() == null ? null : apply(benchmark.timeline()));
    }

    private Metric apply(Metric metric) {
        Unit unit = metric.unit();
        String symbol = key(unit.symbol());
        return symbol.equals(unit.symbol()) ? metric : metric.withUnit(new Unit(symbol, unit.better(), unit.exact()));
    }

    private Comparison apply(Comparison one) {
        return new Comparison(
                one.baseline(), one.candidate(), key(one.metric()), one.change(), one.verdict(), one.evidence());
    }

    private Timeline apply(Timeline timeline) {
        return timeline.with(timeline.marks().stream()
                .map(mark -> new Timeline.Mark(mark.gap(), mark.collection(), mark.control(), apply(mark.stack())))
                .toList());
    }

    private Map<String, String> apply(Map<String, String> values) {
        return renamed(values, (key, value) -> key.equals(MatrixCell.ROLE) && isRole(value) ? value : apply(value));
    }

    private static boolean isRole(String value) {
        return value.equals(MatrixCell.OWN) || value.equals(MatrixCell.COMPETITOR);
    }

    /** Copies only on a change, which is rare, since thousands of benchmarks can share one map. */
    private <V> Map<String, V> renamed(Map<String, V> values, BiFunction<String, V, V> rewrite) {
        for (Map.Entry<String, V> entry : values.entrySet()) {
            if (!key(entry.getKey()).equals(entry.getKey())
                    || !rewrite.apply(entry.getKey(), entry.getValue()).equals(entry.getValue())) {
                Map<String, V> copy = new LinkedHashMap<>();
                values.forEach((key, value) -> copy.put(key(key), rewrite.apply(key, value)));
                return copy;
            }
        }
        return values;
    }

    /** The same key always becomes the same, and no two become one. */
    private String key(String key) {
        return keys.computeIfAbsent(key, any -> {
            String plain = OWN.contains(key) || Identity.isOwnKey(key) ? key : PhaseMetrics.renamed(key, change);
            String unique = plain;
            for (int number = 2; !taken.add(unique); number++) {
                unique = plain + " #" + number;
            }
            return unique;
        });
    }

    private @Nullable String applyIfPresent(@Nullable String text) {
        return text == null ? null : apply(text);
    }

    /** The names of entries and of their file stay: they are how the declarations are found again. */
    private Suite apply(Suite suite) {
        Suite.Binding binding = suite.binding();
        return new Suite(
                suite.entries().stream()
                        .map(entry -> entry.with(apply(entry.result())))
                        .toList(),
                suite.ended(),
                suite.exitStatus(),
                binding == null
                        ? null
                        : new Suite.Binding(
                                binding.file(), binding.names(), apply(binding.against()), binding.command()),
                suite.shards().stream().map(this::apply).toList());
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
