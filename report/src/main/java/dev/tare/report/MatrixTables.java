package dev.tare.report;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A table for each contract of a matrix, so that no ratio can be read across two of them. */
final class MatrixTables {
    private static final int MOST_NAMED = 3;

    private final Screen screen;
    private final Standings standings;

    MatrixTables(Result result, Screen screen) {
        this.screen = screen;
        standings = new Standings(result);
    }

    String render() {
        if (standings.contracts.isEmpty()) {
            return "";
        }
        List<String> parts = new ArrayList<>(List.of(screen.wrap(
                standings.contracts.stream()
                        .flatMap(List::stream)
                        .flatMap(List::stream)
                        .map(cell -> Escapes.line(cell.implementation() + " " + cell.fact(MatrixCell.VERSION))
                                + (cell.isOwn() ? " (own)" : ""))
                        .distinct()
                        .collect(joining(", ")),
                "  ")));
        standings.contracts.forEach(rows -> parts.add(contract(rows)));
        standings
                .sentence()
                .ifPresent(sentence -> parts.add(screen.wrap(
                        sentence
                                + " Only rows with a claim have enough forks for a verdict. These figures hold for this machine and these contracts, and are no general ranking.",
                        "  ")));
        return String.join("\n", parts);
    }

    private String contract(List<List<MatrixCell>> rows) {
        List<MatrixCell> contract = rows.stream().flatMap(List::stream).toList();
        String reportOnly = contract.getFirst().fact(MatrixCell.REPORT_ONLY);
        Table table = new Table(
                screen,
                "Workload",
                List.of(
                        new Table.Column("Implementation", 10, true),
                        new Table.Column("Median", 9),
                        new Table.Column("p25–p75", 7),
                        new Table.Column("p95", 6),
                        new Table.Column("p95/median", 2),
                        new Table.Column("Throughput", 5),
                        new Table.Column("B/op", 2),
                        new Table.Column("Allocs/op", 1),
                        new Table.Column("n", 1),
                        new Table.Column("Time / own", 8)));
        boolean timed = contract.stream().anyMatch(cell -> cell.times().isPresent());
        for (List<MatrixCell> row : rows) {
            Scale scale = Scale.of(
                    Unit.SECONDS,
                    row.stream()
                            .flatMap(cell -> cell.times().stream())
                            .mapToDouble(Summary::median)
                            .min()
                            .orElse(1));
            String state = row.stream()
                    .flatMap(cell -> Stream.ofNullable(cell.fact(MatrixCell.STATE)))
                    .distinct()
                    .map(label -> " [" + label + "]")
                    .collect(joining());
            String name = Escapes.line(row.getFirst().workload() + state);
            for (MatrixCell cell : row) {
                if (cell.benchmark().status() != Status.UNSUPPORTED) {
                    table.add(name, figures(cell, scale));
                    name = "";
                }
            }
        }
        long passed = contract.stream().filter(cell -> cell.benchmark().isOk()).count();
        return screen.wrap(
                        screen.paint(
                                        Screen.Ink.BOLD,
                                        Escapes.line(contract.getFirst().contract()))
                                + (reportOnly == null ? "" : " (report only: " + Escapes.line(reportOnly) + ")")
                                + (timed ? "" : ": " + Numbers.count(passed, "cell") + " passed the gate"),
                        "  ")
                + (timed ? table.render() : "")
                + absences(contract);
    }

    private List<String> figures(MatrixCell cell, Scale scale) {
        Benchmark benchmark = cell.benchmark();
        Summary time = cell.times().orElse(null);
        String name = Escapes.line(cell.implementation());
        if (time == null) {
            return List.of(name, screen.paint(Screen.Ink.YELLOW, status(benchmark)), "", "", "", "", "", "", "", "");
        }
        Metric throughput = benchmark.metrics().get(Metric.THROUGHPUT);
        Double p95 = time.p95();
        return List.of(
                name,
                screen.paint(Screen.Ink.BOLD, scale.format(time.median())),
                scale.number(time.p25()) + "–" + scale.number(time.p75()),
                p95 == null ? "n/a" : scale.number(p95),
                p95 == null ? "n/a" : Numbers.fixed(p95 / time.median(), 2),
                throughput == null
                        ? ""
                        : Scale.of(throughput.unit(), throughput.median()).format(throughput.median()),
                DistributionTable.median(benchmark, Metric.ALLOC_BYTES),
                DistributionTable.median(benchmark, Metric.ALLOCS),
                String.valueOf(time.count()),
                standings
                        .ratio(cell)
                        .map(ratio -> factor(ratio.change().estimate()))
                        .map(ratio ->
                                standings.isAhead(cell) ? screen.paint(Screen.Ink.YELLOW, "ahead " + ratio) : ratio)
                        .orElse(""));
    }

    /** Who is missing and why, with one line for the rows that share a reason. */
    private String absences(List<MatrixCell> contract) {
        StringBuilder text = new StringBuilder();
        List<MatrixCell> absent =
                contract.stream().filter(cell -> !cell.benchmark().isOk()).toList();
        for (List<MatrixCell> alike : Standings.by(
                absent, cell -> cell.implementation() + "\0" + cell.benchmark().reason())) {
            Benchmark first = alike.getFirst().benchmark();
            String rows =
                    alike.stream().limit(MOST_NAMED).map(MatrixCell::workload).collect(joining(", "))
                            + (alike.size() > MOST_NAMED ? " and " + (alike.size() - MOST_NAMED) + " more" : "");
            text.append(TerminalReport.labelled(
                    screen,
                    first.status() == Status.UNSUPPORTED ? Screen.Ink.DIM : Screen.Ink.YELLOW,
                    status(first),
                    first.id().variant() + (first.status() == Status.UNSUPPORTED ? "" : " on " + rows) + ": "
                            + first.reason()));
        }
        return text.toString();
    }

    private static String factor(double ratio) {
        return Numbers.fixed(ratio, ratio < 10 ? 2 : ratio < 100 ? 1 : 0) + "×";
    }

    private static String status(Benchmark benchmark) {
        return benchmark.status().name().toLowerCase(Locale.ROOT);
    }
}
