package dev.tare.report.view;

import static dev.tare.report.document.Inline.strong;
import static dev.tare.report.document.Inline.tag;
import static dev.tare.report.document.Inline.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.text.Lists;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A table for each contract of a matrix, so that no ratio can be read across two of them. */
public final class MatrixTables {
    private static final int MOST_NAMED = 3;
    private static final String LIMITS = " Only rows with a claim have enough forks for a verdict."
            + " These figures hold for this machine and these contracts, and are no general ranking.";

    private MatrixTables() {}

    public static Document of(Result result) {
        Matrices matrices = new Matrices(result);
        String implementations = matrices.contracts.stream()
                .flatMap(Matrices.ContractRows::cells)
                .map(cell ->
                        cell.implementation() + " " + cell.fact(MatrixCell.VERSION) + (cell.isOwn() ? " (own)" : ""))
                .distinct()
                .collect(joining(", "));
        return Document.of(
                new Block.Paragraph(implementations),
                Document.each(matrices.contracts, contract -> contract(contract, matrices)),
                new Block.Paragraph(matrices.losses()
                        .map(losses -> losses.headline() + LIMITS)
                        .orElse("")));
    }

    private static Block contract(Matrices.ContractRows contract, Matrices matrices) {
        List<String> reportOnly = contract.rows().getFirst().facts(MatrixCell.REPORT_ONLY);
        Inline title = strong(contract.name())
                .highlighted(Highlight.BOLD)
                .plus(tag(reportOnly.isEmpty() ? "" : "report only: " + reportOnly.getFirst()));
        Table table = new Table();
        if (contract.cells().anyMatch(cell -> cell.times().isPresent())) {
            contract.rows().forEach(row -> addWorkload(table, row, matrices));
        } else {
            long passed =
                    contract.cells().filter(cell -> cell.benchmark().isOk()).count();
            title = title.plus(": " + Numbers.count(passed, "cell") + " passed the gate");
        }
        return Block.Group.of(new Block.Paragraph(title), table.withoutEmptyColumns(), absences(contract));
    }

    private static void addWorkload(Table table, Matrices.Row workload, Matrices matrices) {
        String name = workload.name();
        for (String state : workload.facts(MatrixCell.STATE)) {
            name += " [" + state + "]";
        }
        BenchmarkGroup group = workload.timed();
        for (MatrixCell cell : workload.cells()) {
            Benchmark benchmark = cell.benchmark();
            if (benchmark.status() == Status.UNSUPPORTED) {
                continue;
            }
            table.row("Workload", text(name));
            name = "";
            table.put(new Table.Column(text("Implementation"), Table.Align.LEFT, 10), text(cell.implementation()));
            Member row = new Member(benchmark, group);
            if (cell.times().isPresent()) {
                FigureColumn.put(table, row, FigureColumn.MEDIAN);
            } else {
                table.put("Median", 9, text(Figures.word(benchmark.status())).highlighted(Highlight.MIXED));
                row = row.blank();
            }
            FigureColumn.put(table, row, FigureColumn.QUARTILES, FigureColumn.P95);
            FigureColumn.put(table, row, FigureColumn.P95_OVER_MEDIAN, FigureColumn.THROUGHPUT);
            table.put("B/op", 2, text(FigureColumn.ALLOCATED_BYTES.of(row)));
            table.put("Allocs/op", 1, text(FigureColumn.ALLOCATIONS.of(row)));
            table.put("n", 1, text(FigureColumn.SAMPLES.of(row)));
            Inline ratio = text(matrices.ratio(benchmark));
            Inline ahead = text("ahead ").plus(ratio).highlighted(Highlight.MIXED);
            table.put("Time / own", 8, matrices.isAhead(benchmark) ? ahead : ratio);
        }
    }

    /** Who is missing and why, with one message for the rows that share a reason. */
    private static Block absences(Matrices.ContractRows contract) {
        List<Block> messages = new ArrayList<>();
        Stream<MatrixCell> absent =
                contract.cells().filter(cell -> !cell.benchmark().isOk());
        for (List<MatrixCell> alike : Matrices.by(
                absent, cell -> cell.implementation() + "\0" + cell.benchmark().reason())) {
            Benchmark first = alike.getFirst().benchmark();
            boolean unsupported = first.status() == Status.UNSUPPORTED;
            List<String> workloads = alike.stream().map(MatrixCell::workload).toList();
            String who = first.id().variant() + (unsupported ? "" : " on " + Lists.some(workloads, MOST_NAMED));
            Highlight highlight = unsupported ? Highlight.FAINT : Highlight.MIXED;
            messages.add(new Block.Message(highlight, Figures.word(first.status()), who + ": " + first.reason()));
        }
        return new Block.Group(messages);
    }
}
