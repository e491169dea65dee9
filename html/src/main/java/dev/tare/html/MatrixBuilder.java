package dev.tare.html;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.Standings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Arranges the cells of one contract. It shows the ratios that the result has, and works out none. */
final class MatrixBuilder {
    private final List<List<MatrixCell>> rows;
    private final Standings standings;
    private final Map<String, Matrix.Column> columns = new LinkedHashMap<>();
    private final Map<String, Integer> notes = new LinkedHashMap<>();

    MatrixBuilder(List<List<MatrixCell>> rows, Standings standings) {
        this.rows = rows;
        this.standings = standings;
    }

    Matrix build() {
        rows.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(cell -> !cell.isOwn()))
                .forEach(cell -> columns.putIfAbsent(
                        cell.implementation(),
                        new Matrix.Column(
                                cell.implementation(),
                                cell.isOwn(),
                                requireNonNullElse(cell.fact(MatrixCell.VERSION), ""))));
        List<Matrix.Row> shown = rows.stream().map(this::row).toList();
        return new Matrix(
                rows.getFirst().getFirst().contract(),
                List.copyOf(columns.values()),
                shown,
                List.copyOf(notes.keySet()));
    }

    private Matrix.Row row(List<MatrixCell> row) {
        Optional<String> reportOnly = row.stream()
                .flatMap(cell -> Stream.ofNullable(cell.fact(MatrixCell.REPORT_ONLY)))
                .findFirst();
        int note = reportOnly.map(why -> note("Report only: " + why)).orElse(0);
        List<Metric> times = row.stream()
                .filter(cell -> cell.benchmark().isOk())
                .flatMap(cell -> Stream.ofNullable(cell.benchmark().time()))
                .toList();
        List<Matrix.Cell> shown = new ArrayList<>();
        List<String> ahead = new ArrayList<>();
        for (String implementation : columns.keySet()) {
            Optional<MatrixCell> found = row.stream()
                    .filter(cell -> cell.implementation().equals(implementation))
                    .findFirst();
            Matrix.Cell cell =
                    found.map(one -> cell(one, times, reportOnly.isEmpty())).orElse(untimed("not entered", 0));
            shown.add(cell);
            if (cell.ahead()) {
                ahead.add(implementation + " at " + cell.ratio());
            }
        }
        return new Matrix.Row(
                Matrix.rowName(row.getFirst()),
                row.stream()
                        .flatMap(cell -> Stream.ofNullable(cell.fact(MatrixCell.STATE)))
                        .distinct()
                        .toList(),
                String.join("; ", ahead),
                note,
                shown);
    }

    private Matrix.Cell cell(MatrixCell cell, List<Metric> row, boolean comparable) {
        Benchmark benchmark = cell.benchmark();
        if (!benchmark.isOk()) {
            return untimed(Figures.status(benchmark), note(cell.implementation() + ": " + benchmark.reason()));
        }
        Optional<Summary> times = cell.times();
        if (times.isEmpty()) {
            return untimed("passed, not timed", 0);
        }
        Summary time = times.get();
        Scale scale = Figures.scale(row);
        double longest = row.stream().mapToDouble(Metric::median).max().orElseThrow();
        List<String> more = new ArrayList<>();
        more.add(scale.number(time.p25()) + "–" + scale.number(time.p75())
                + (time.p95() == null ? "" : ", p95 " + scale.number(time.p95())));
        String costs = Stream.of(median(benchmark, Metric.THROUGHPUT, ""), median(benchmark, Metric.ALLOC_BYTES, "/op"))
                .flatMap(Optional::stream)
                .collect(joining(", "));
        if (!costs.isEmpty()) {
            more.add(costs);
        }
        return new Matrix.Cell(
                scale.format(time.median()),
                true,
                comparable && longest > 0 ? Numbers.fixed(100 * time.median() / longest, 1) + "%" : "",
                standings.ratio(cell).map(MatrixBuilder::words).orElse(""),
                standings.isAhead(cell),
                more,
                0);
    }

    private static Optional<String> median(Benchmark benchmark, String metric, String suffix) {
        return Optional.ofNullable(benchmark.metrics().get(metric))
                .map(found -> Figures.format(Figures.scale(List.of(found)), found.median()) + suffix);
    }

    private static String words(Comparison ratio) {
        return Figures.factor(ratio.change().estimate())
                + (ratio.evidence().doubt() == Comparison.Doubt.DESCRIPTIVE
                        ? ""
                        : " (" + ForestRow.verdict(ratio) + ")");
    }

    private static Matrix.Cell untimed(String why, int note) {
        return new Matrix.Cell(why, false, "", "", false, List.of(), note);
    }

    private int note(String text) {
        return notes.computeIfAbsent(text, absent -> notes.size() + 1);
    }
}
