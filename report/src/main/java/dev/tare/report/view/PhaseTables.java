package dev.tare.report.view;

import static dev.tare.report.document.Inline.own;
import static dev.tare.report.document.Inline.text;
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
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The UI phases of a result, before and after. In a cell, the figures of the two sides are joined by a slash. */
public final class PhaseTables {
    /** From this width on, the headers can be spelled out. */
    private static final int ROOMY = 100;

    private static final String TOO_FEW_RUNS =
            "No verdict: one run is one sample, however many gaps it has, and these runs are too few.";
    private static final List<String> HEADLINE = List.of(PhaseMetrics.P95, PhaseMetrics.P99, PhaseMetrics.OVER_50_MS);
    private static final String ABSENT = "-";

    private final Result result;
    private final List<PhaseSides.Side> sides;
    private final List<String> phases;
    private final boolean compares;

    private PhaseTables(Result result, List<PhaseSides.Side> sides) {
        this.result = result;
        this.sides = sides;
        this.phases = sides.stream()
                .flatMap(side -> side.phases().keySet().stream())
                .distinct()
                .toList();
        this.compares = sides.size() > 1;
    }

    /** Empty for a result without phases. The width is that of the screen. The caveats are left to the caller. */
    public static Document of(Result result, int width) {
        return Document.each(
                PhaseSides.in(result),
                pairing -> new PhaseTables(result, pairing.sides()).document(pairing.title(), width >= ROOMY));
    }

    private Document document(String title, boolean roomy) {
        String legend = compares
                ? "Before: " + described(sides.get(0)) + ". After: " + described(sides.get(1)) + "."
                : described(sides.get(0));
        Table headline = new Table();
        Table details = new Table();
        for (String phase : phases) {
            headline.row("Phase", text(phase));
            for (int side = 0; side < sides.size(); side++) {
                String header = (!compares ? "" : side == 0 ? "Before " : "After ") + "p95 / p99 (ms)";
                put(headline, header, percentiles(benchmark(sides.get(side), phase)));
            }
            put(
                    headline,
                    "Gaps >50 ms" + (compares && roomy ? ", before / after" : ""),
                    both(phase, PhaseMetrics.OVER_50_MS));
            details.row("Phase", text(phase));
            put(details, "Frames", both(phase, PhaseMetrics.FRAMES));
            put(details, "Missed", both(phase, PhaseMetrics.MISSED));
            put(details, "p50 (ms)", both(phase, PhaseMetrics.P50));
            put(details, "Max (ms)", both(phase, PhaseMetrics.MAX));
            put(details, ">25 ms", both(phase, PhaseMetrics.OVER_25_MS));
        }
        Block caption = new Block.Paragraph((title.isEmpty() ? "" : title + ". ") + legend);
        Block verdicts = compares ? verdicts() : Document.EMPTY;
        return Document.of(caption, headline, verdicts, details, counters(), new Block.Paragraph(invariants()));
    }

    /** On a narrow screen, the last column is left out first. */
    private static void put(Table table, String header, String figures) {
        table.put(
                new Table.Column(
                        own(header), Table.Align.RIGHT, 11 - table.columns().size()),
                text(figures));
    }

    /** The headline figures, and any other that is or may be for the worse. */
    private Block verdicts() {
        Table table = new Table();
        for (String phase : phases) {
            for (Comparison comparison : result.comparisons()) {
                if (Objects.equals(sides.get(0).phases().get(phase), comparison.baseline())
                        && Objects.equals(sides.get(1).phases().get(phase), comparison.candidate())
                        && comparison.evidence().doubt() != Comparison.Doubt.TOO_FEW_ROUNDS
                        && (HEADLINE.contains(comparison.metric())
                                || comparison.verdict() == Verdict.WORSE
                                || comparison.verdict() == Verdict.MIXED)) {
                    addVerdict(table, phase, comparison);
                }
            }
        }
        String why = result.comparisons().isEmpty() ? "No verdict." : TOO_FEW_RUNS;
        return table.rows().isEmpty() ? new Block.Paragraph(why) : table;
    }

    /** For each phase that has any, its counters and what its long gaps coincided with. */
    private Block counters() {
        List<Inline> lines = new ArrayList<>();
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
                lines.add(text(phase + ": " + String.join(", ", parts)));
            }
        }
        String lead = "Counters" + (compares ? ", before / after" : "") + " (they explain, and are no verdict):";
        return lines.isEmpty() ? Document.EMPTY : new Block.Items(own(lead), lines);
    }

    /** Empty where there is no second side to match. The result's caveats have the values that differ. */
    private String invariants() {
        List<Benchmark> all = phases.stream().flatMap(this::variants).toList();
        if (!Invariants.changes(all).isEmpty()) {
            Predicate<String> agree =
                    phase -> Invariants.changes(variants(phase).toList()).isEmpty();
            return phases.stream().filter(agree.negate()).collect(joining(", ", "Invariants DIFFER: ", "."));
        }
        List<String> names = PhaseMetrics.named(PhaseMetrics.INVARIANT, all);
        if (!compares || names.isEmpty()) {
            return compares ? "No invariants were declared." : "";
        }
        boolean complete = all.stream().filter(PhaseMetrics::isPhase).count() == (long) phases.size() * sides.size();
        return complete
                ? "Invariants match: " + String.join(", ", names) + "."
                : "Invariants cannot be matched: a side lacks a phase.";
    }

    private String described(PhaseSides.Side side) {
        int runs = side.phases().values().stream()
                .map(index -> result.benchmarks().get(index).metrics().get(PhaseMetrics.P95))
                .mapToInt(metric -> metric == null ? 0 : metric.size())
                .max()
                .orElse(0);
        return side.name() + " (" + (runs > 1 ? "medians of " : "") + Numbers.count(runs, "run") + ")";
    }

    private void addVerdict(Table table, String phase, Comparison comparison) {
        Change change = comparison.change();
        Interval interval = change.interval();
        Metric metric = requireNonNull(
                result.benchmarks().get(comparison.baseline()).metrics().get(comparison.metric()));
        Function<Double, String> signed = value ->
                change.isRatio() ? Numbers.signedPercent(value - 1, 1) : (value > 0 ? "+" : "") + number(metric, value);
        String range =
                interval == null ? "" : "[" + signed.apply(interval.low()) + ", " + signed.apply(interval.high()) + "]";
        Verdict verdict = comparison.verdict();
        table.row("Phase", text(phase))
                .put("Metric", 10, text(comparison.metric()))
                .put("Change", 9, text(signed.apply(change.estimate())))
                .put("Interval", 3, text(range))
                .put("Verdict", 7, text(Figures.word(verdict)).highlighted(Highlight.of(verdict)));
    }

    private static String percentiles(@Nullable Benchmark phase) {
        if (phase == null) {
            return ABSENT;
        }
        String figures = PhaseMetrics.isPhase(phase)
                ? figure(phase, PhaseMetrics.P95) + " / " + figure(phase, PhaseMetrics.P99)
                : "";
        return phase.isOk() ? figures : (Figures.word(phase.status()) + " " + figures).strip();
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

    private @Nullable Benchmark benchmark(PhaseSides.Side side, String phase) {
        Integer index = side.phases().get(phase);
        return index == null ? null : result.benchmarks().get(index);
    }
}
