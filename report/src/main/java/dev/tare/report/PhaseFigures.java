package dev.tare.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables and sentences about one scenario, as plain text for {@link PhaseReport} to lay out. */
final class PhaseFigures {
    /** Each row starts with a phase. In a cell, the sides' figures are joined by a slash. */
    record Sheet(List<String> headers, List<List<String>> rows) {}

    private static final List<String> HEADLINE = List.of(PhaseMetrics.P95, PhaseMetrics.P99, PhaseMetrics.OVER_50_MS);
    private static final String ABSENT = "-";

    private final Result result;
    private final List<Scenarios.Side> sides;
    private final List<String> phases;
    private final boolean compares;

    PhaseFigures(Result result, List<Scenarios.Side> sides) {
        this.result = result;
        this.sides = sides;
        this.phases = sides.stream()
                .flatMap(side -> side.phases().keySet().stream())
                .distinct()
                .toList();
        this.compares = sides.size() > 1;
    }

    String legend() {
        return compares
                ? "Before: " + described(sides.get(0)) + ". After: " + described(sides.get(1)) + "."
                : described(sides.get(0));
    }

    Sheet headline(boolean roomy) {
        List<String> headers = compares
                ? List.of(
                        "Before p95 / p99 (ms)",
                        "After p95 / p99 (ms)",
                        roomy ? "Gaps >50 ms, before / after" : "Gaps >50 ms")
                : List.of("p95 / p99 (ms)", "Gaps >50 ms");
        return sheet(
                headers,
                phase -> Stream.concat(
                        sides.stream().map(side -> percentiles(benchmark(side, phase))),
                        Stream.of(both(phase, PhaseMetrics.OVER_50_MS))));
    }

    Sheet details() {
        return sheet(
                List.of("Frames", "Missed", "p50 (ms)", "Max (ms)", ">25 ms"),
                phase -> Stream.of(
                                PhaseMetrics.FRAMES,
                                PhaseMetrics.MISSED,
                                PhaseMetrics.P50,
                                PhaseMetrics.MAX,
                                PhaseMetrics.OVER_25_MS)
                        .map(metric -> both(phase, metric)));
    }

    /** The headline figures, and any other that is or may be for the worse. Without rows where runs are too few. */
    Sheet verdicts() {
        List<List<String>> rows = new ArrayList<>();
        for (String phase : compares ? phases : List.<String>of()) {
            for (Comparison comparison : result.comparisons()) {
                if (Objects.equals(sides.get(0).phases().get(phase), comparison.baseline())
                        && Objects.equals(sides.get(1).phases().get(phase), comparison.candidate())
                        && comparison.evidence().doubt() != Comparison.Doubt.TOO_FEW_ROUNDS
                        && (HEADLINE.contains(comparison.metric())
                                || comparison.verdict() == Verdict.WORSE
                                || comparison.verdict() == Verdict.MIXED)) {
                    rows.add(verdict(phase, comparison));
                }
            }
        }
        return new Sheet(List.of("Metric", "Change", "Interval", "Verdict"), rows);
    }

    /** For each phase that has any, its counters and what its long gaps coincided with. */
    List<String> explanations() {
        List<String> lines = new ArrayList<>();
        for (String phase : phases) {
            List<Benchmark> variants = variants(phase).toList();
            List<String> parts = new ArrayList<>();
            PhaseMetrics.named(PhaseMetrics.COUNTER, variants)
                    .forEach(name -> parts.add(name + " " + both(phase, PhaseMetrics.COUNTER + name)));
            if (occurs(variants, PhaseMetrics.WITH_COLLECTION)) {
                parts.add("long gaps with a collection " + both(phase, PhaseMetrics.WITH_COLLECTION));
            }
            if (occurs(variants, PhaseMetrics.WITH_CONTROL_STALL)) {
                parts.add("long gaps that also held up an idle thread " + both(phase, PhaseMetrics.WITH_CONTROL_STALL));
            }
            if (!parts.isEmpty()) {
                lines.add(phase + ": " + String.join(", ", parts));
            }
        }
        return lines;
    }

    /** Empty where there is no second side to match. The result's caveats have the values that differ. */
    String invariants() {
        List<Benchmark> all = phases.stream().flatMap(this::variants).toList();
        if (!Invariants.changes(all).isEmpty()) {
            return "Invariants DIFFER: "
                    + phases.stream()
                            .filter(phase -> !Invariants.changes(variants(phase).toList())
                                    .isEmpty())
                            .collect(joining(", "))
                    + ".";
        }
        List<String> names = PhaseMetrics.named(PhaseMetrics.INVARIANT, all);
        if (!compares || names.isEmpty()) {
            return compares ? "No invariants were declared." : "";
        }
        boolean complete = all.stream().filter(PhaseMetrics::isPhase).count() == (long) phases.size() * sides.size();
        return (complete
                        ? "Invariants match: " + String.join(", ", names)
                        : "Invariants cannot be matched: a side lacks a phase")
                + ".";
    }

    private Sheet sheet(List<String> headers, Function<String, Stream<String>> cells) {
        return new Sheet(
                headers,
                phases.stream()
                        .map(phase -> Stream.concat(Stream.of(phase), cells.apply(phase))
                                .toList())
                        .toList());
    }

    private String described(Scenarios.Side side) {
        int runs = side.phases().values().stream()
                .map(index -> result.benchmarks().get(index).metrics().get(PhaseMetrics.P95))
                .mapToInt(metric -> metric == null ? 0 : metric.size())
                .max()
                .orElse(0);
        return side.name() + " (" + (runs > 1 ? "medians of " : "") + Numbers.count(runs, "run") + ")";
    }

    private List<String> verdict(String phase, Comparison comparison) {
        Change change = comparison.change();
        Interval interval = change.interval();
        Metric metric = requireNonNull(
                result.benchmarks().get(comparison.baseline()).metrics().get(comparison.metric()));
        Function<Double, String> signed = value ->
                change.isRatio() ? Numbers.signedPercent(value - 1, 1) : (value > 0 ? "+" : "") + number(metric, value);
        return List.of(
                phase,
                comparison.metric(),
                signed.apply(change.estimate()),
                interval == null ? "" : "[" + signed.apply(interval.low()) + ", " + signed.apply(interval.high()) + "]",
                comparison.verdict().name().toLowerCase(Locale.ROOT));
    }

    private static String percentiles(@Nullable Benchmark phase) {
        if (phase == null) {
            return ABSENT;
        }
        String figures = PhaseMetrics.isPhase(phase)
                ? figure(phase, PhaseMetrics.P95) + " / " + figure(phase, PhaseMetrics.P99)
                : "";
        return phase.isOk() ? figures : (phase.status().name().toLowerCase(Locale.ROOT) + " " + figures).strip();
    }

    private String both(String phase, String metric) {
        return sides.stream()
                .map(side -> figure(benchmark(side, phase), metric))
                .collect(joining(" / "));
    }

    private static String figure(@Nullable Benchmark phase, String name) {
        Metric metric = phase == null ? null : phase.metrics().get(name);
        return metric == null ? ABSENT : number(metric, metric.median());
    }

    private static String number(Metric metric, double value) {
        return metric.unit().symbol().equals("s") ? Numbers.fixed(1000 * value, 2) : Numbers.plain(value);
    }

    private static boolean occurs(List<Benchmark> variants, String name) {
        return variants.stream()
                .map(variant -> variant.metrics().get(name))
                .anyMatch(metric -> metric != null && metric.median() > 0);
    }

    private Stream<Benchmark> variants(String phase) {
        return sides.stream().flatMap(side -> Stream.ofNullable(benchmark(side, phase)));
    }

    private @Nullable Benchmark benchmark(Scenarios.Side side, String phase) {
        Integer index = side.phases().get(phase);
        return index == null ? null : result.benchmarks().get(index);
    }
}
