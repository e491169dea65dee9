package dev.tare.evidence.bundle;

import static dev.tare.core.text.Escapes.markdownCode;
import static dev.tare.core.text.Escapes.markdownText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.core.text.ShellLine;
import dev.tare.report.GateText;
import dev.tare.report.PhaseReport;
import dev.tare.report.Screen;
import dev.tare.report.Sentences;
import dev.tare.report.Standings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One entry on the Markdown page: its verdicts, its figures, and the conditions that they were taken under. */
public final class EntrySection {
    private static final Screen PLAIN = new Screen(Screen.UNLIMITED, false, true);

    private final String title;
    private final Result result;
    private final Markdown page;

    /** Any measured result, as a page of its own. */
    public static void write(Result result, OutputStream stream) throws IOException {
        Markdown page = new Markdown();
        new EntrySection("Benchmarks", result, page).write();
        stream.write(page.toString().getBytes(UTF_8));
    }

    EntrySection(String title, Result result, Markdown page) {
        this.title = title;
        this.result = result;
        this.page = page;
    }

    void write() {
        page.heading(2, title);
        page.shell(ShellLine.of(result.environment().commandLine()));
        verdicts();
        page.block(PhaseReport.markdown(result));
        figures();
        page.list(result.benchmarks().stream()
                .filter(benchmark -> !benchmark.isOk())
                .map(benchmark -> "'" + benchmark.id().qualifiedName() + "' (" + word(benchmark.status()) + "): "
                        + benchmark.reason())
                .toList());
        result.notes().forEach(caveat -> page.paragraph("Note: " + caveat));
        page.heading(3, "Conditions");
        conditions();
        configuration();
    }

    static String figure(Unit unit, double value) {
        return Scale.of(unit, value).format(value).strip();
    }

    static String load(Environment environment) {
        Environment.Load load = environment.load();
        return load == null
                ? "unknown"
                : Numbers.fixed(load.otherCores(), 2) + " cores busy with other work, "
                        + Numbers.fixed(load.stolenCores(), 2) + " taken by other virtual machines; load average "
                        + Numbers.fixed(load.loadAverage(), 2);
    }

    private void verdicts() {
        for (Gate gate : result.gates()) {
            page.strong(GateText.headline(gate));
            page.list(GateText.details(gate));
        }
        for (Claim claim : result.claims()) {
            page.strong(GateText.of(claim));
        }
        page.list(new Sentences(result, PLAIN).all());
    }

    private void figures() {
        List<Benchmark> all = result.benchmarks();
        IdentityHashMap<Benchmark, String> ratios = new IdentityHashMap<>();
        result.comparisons().stream()
                .filter(comparison -> comparison.metric().equals(Metric.TIME)
                        && comparison.change().isRatio())
                .forEach(comparison -> {
                    ratios.put(all.get(comparison.baseline()), "baseline");
                    ratios.put(
                            all.get(comparison.candidate()),
                            Numbers.fixed(comparison.change().estimate(), 3)
                                    + (comparison.evidence().doubt() == Comparison.Doubt.DESCRIPTIVE
                                            ? ""
                                            : (result.rule().statistic() == Statistic.P95
                                                            ? " at p95, "
                                                            : " by rounds, ")
                                                    + word(comparison.verdict())));
                });
        List<List<String>> rows = inReadingOrder().stream()
                .filter(benchmark -> benchmark.isOk() && !PhaseMetrics.isPhase(benchmark))
                .map(benchmark -> row(benchmark, ratios.getOrDefault(benchmark, "")))
                .toList();
        page.table(
                List.of("Benchmark", "Scope", "Median", "p25–p75", "p95", "Samples", "Ratio", "Other medians"), rows);
        if (ratios.values().stream().anyMatch(ratio -> ratio.contains("by rounds"))) {
            page.paragraph(
                    "A ratio by rounds is the median of each round's own ratio, and so need not be the ratio of the two medians.");
        }
    }

    /** A matrix goes row by row, so that rivals stand together. */
    private List<Benchmark> inReadingOrder() {
        return Stream.concat(
                        result.benchmarks().stream()
                                .filter(one -> MatrixCell.of(one).isEmpty()),
                        new Standings(result)
                                .contracts.stream()
                                        .flatMap(List::stream)
                                        .flatMap(List::stream)
                                        .map(MatrixCell::benchmark))
                .toList();
    }

    private static List<String> row(Benchmark benchmark, String ratio) {
        List<String> row = new ArrayList<>(List.of(markdownCode(benchmark.id().qualifiedName())));
        Metric time = benchmark.time();
        if (time == null || time.size() == 0) {
            row.addAll(Collections.nCopies(5, ""));
        } else {
            Summary times = MatrixCell.of(benchmark).flatMap(MatrixCell::times).orElseGet(time::summary);
            Scale scale = Scale.of(time.unit(), times.median());
            row.add(benchmark.id().command() == null ? "one operation" : "whole process");
            row.add(scale.format(times.median()));
            row.add(scale.number(times.p25()) + "–" + scale.number(times.p75()));
            row.add(times.p95() == null ? "n/a" : scale.number(times.p95()));
            row.add(String.valueOf(times.count()));
        }
        row.add(ratio);
        row.add(markdownText(benchmark.metrics().entrySet().stream()
                .filter(metric -> !metric.getKey().equals(Metric.TIME))
                .map(metric -> metric.getKey() + " "
                        + figure(metric.getValue().unit(), metric.getValue().median()))
                .collect(joining(", "))));
        return row;
    }

    private void conditions() {
        Rule rule = result.rule();
        Measurement measurement = requireNonNull(result.measurement());
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "Gate",
                rule.limit() == null
                        ? "none"
                        : result.isGateLeftOut()
                                ? Numbers.percent(rule.limit()) + ", not applied"
                                : "fails if the " + word(rule.statistic()) + " is more than "
                                        + Numbers.percent(rule.limit()) + " slower"));
        if (!result.comparisons().isEmpty()) {
            rows.add(List.of(
                    "Verdicts",
                    "on the " + word(rule.statistic()) + ", where a change within " + Numbers.percent(rule.threshold())
                            + " is the same; a " + Numbers.percent(rule.alpha())
                            + " chance of a false alarm, shared by " + Numbers.count(rule.sharedBy(), "comparison")));
        }
        if (!measurement.rounds().isEmpty()) {
            rows.add(List.of(
                    "Rounds",
                    measurement.rounds().size() + (rule.fixedCount() ? " (set beforehand)" : "") + " in "
                            + Sentences.roughly(measurement.seconds()) + " from "
                            + result.environment().date() + ", after "
                            + Numbers.count(measurement.warmups(), "warm-up")));
            rows.add(List.of("Seed of the order", String.valueOf(measurement.seed())));
            rows.add(List.of("Background load", load(result.environment())));
        }
        for (Source source : result.sources()) {
            String side = source.label().equals(Source.WHAT_RAN) ? "" : markdownCode(source.label()) + ": ";
            source.facts()
                    .forEach((key, value) -> rows.add(
                            List.of(side + markdownText(key), value.isBlank() ? "none" : markdownCode(value))));
        }
        page.table(List.of("Condition", "Value"), rows);
    }

    /** Versions, seeds, hashes of fixtures and warm-ups, where benchmarks have their own. */
    private void configuration() {
        List<Identity> ids = inReadingOrder().stream()
                .map(Benchmark::id)
                .filter(id -> !id.config().isEmpty())
                .toList();
        List<String> keys = ids.stream()
                .flatMap(id -> id.config().keySet().stream())
                .distinct()
                .toList();
        page.table(
                Stream.concat(Stream.of("Benchmark"), keys.stream().map(Escapes::markdownText))
                        .toList(),
                ids.stream()
                        .map(id -> Stream.concat(
                                        Stream.of(markdownCode(id.qualifiedName())),
                                        keys.stream()
                                                .map(key ->
                                                        markdownText(id.config().getOrDefault(key, ""))))
                                .toList())
                        .toList());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
