package dev.tare.html.matrix;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.view.BenchmarkGroup;
import dev.tare.report.view.FigureColumn;
import dev.tare.report.view.Figures;
import dev.tare.report.view.Matrices;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One contract: a row for each workload and a column for each implementation, the author's own first. */
public final class MatrixPanel implements Block.Graphic {
    final Matrices.ContractRows contract;
    final List<MatrixCell> columns;
    private final Matrices matrices;

    /** Why cells are empty or rows have no ratio, each with its number. */
    final Map<String, Integer> notes = new LinkedHashMap<>();

    final List<Row> rows;

    /** The note says why the workload has no ratios, and is 0 if it may have them. */
    record Row(String name, List<String> states, int reportOnlyNote, List<Cell> cells) {
        boolean isLost() {
            return cells.stream().anyMatch(cell -> cell instanceof Timed timed && timed.ahead());
        }
    }

    /** One implementation on one workload. */
    sealed interface Cell {}

    /** The bar is the median's percentage of the row's longest, and empty where nothing may be compared. */
    record Timed(String median, String bar, String ratio, boolean ahead, List<String> smallPrint) implements Cell {}

    /** The note is 0 for none. */
    record Untimed(String why, int note) implements Cell {}

    public MatrixPanel(Matrices.ContractRows contract, Matrices matrices) {
        this.contract = contract;
        this.matrices = matrices;
        columns = contract.implementations();
        rows = contract.rows().stream().map(this::row).toList();
    }

    private Row row(Matrices.Row row) {
        List<String> reportOnly = row.facts(MatrixCell.REPORT_ONLY);
        int note = reportOnly.isEmpty() ? 0 : note("Report only: " + reportOnly.getFirst());
        List<Cell> cells = new ArrayList<>();
        for (MatrixCell column : columns) {
            Optional<MatrixCell> cell = row.cellLike(column);
            cells.add(cell.isEmpty() ? new Untimed("not entered", 0) : cell(cell.get(), row.timed(), note == 0));
        }
        return new Row(row.name(), row.facts(MatrixCell.STATE), note, cells);
    }

    private Cell cell(MatrixCell cell, BenchmarkGroup row, boolean comparable) {
        Benchmark benchmark = cell.benchmark();
        if (!benchmark.isOk()) {
            return new Untimed(
                    Figures.word(benchmark.status()), note(cell.implementation() + ": " + benchmark.reason()));
        }
        Summary time = cell.times().orElse(null);
        if (time == null) {
            return new Untimed("passed, not timed", 0);
        }
        BenchmarkGroup.Member figures = new BenchmarkGroup.Member(benchmark, row);
        double longest = row.members().stream()
                .mapToDouble(member -> member.metric().median())
                .max()
                .orElseThrow();
        String p95 = time.p95() == null ? "" : ", p95 " + FigureColumn.P95.of(figures);
        String spread = FigureColumn.QUARTILES.of(figures) + p95;
        String throughput = FigureColumn.THROUGHPUT.of(figures);
        String allocated = Figures.median(benchmark.metrics().get(Metric.ALLOC_BYTES));
        String costs = throughput + (allocated.isEmpty() ? "" : (throughput.isEmpty() ? "" : ", ") + allocated + "/op");
        return new Timed(
                FigureColumn.MEDIAN.of(figures),
                comparable && longest > 0 ? Numbers.fixed(100 * time.median() / longest, 1) + "%" : "",
                matrices.ratio(benchmark),
                matrices.isAhead(benchmark),
                costs.isEmpty() ? List.of(spread) : List.of(spread, costs));
    }

    private int note(String text) {
        return notes.computeIfAbsent(text, absent -> notes.size() + 1);
    }
}
