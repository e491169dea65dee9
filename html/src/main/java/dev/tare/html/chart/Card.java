package dev.tare.html.chart;

import static dev.tare.report.document.Inline.tag;
import static dev.tare.report.document.Inline.text;

import dev.tare.core.model.Benchmark;
import dev.tare.report.document.FactList;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup;
import dev.tare.report.view.BenchmarkGroup.Member;
import dev.tare.report.view.BenchmarkNames;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Tables and charts on one subject, which fold into one line where there are many cards.
 *
 * @param brief what shows beside the title
 * @param table has one row for each series of the charts
 * @param otherMetrics has no rows where the first table has every metric
 * @param details what the benchmarks say of themselves
 */
record Card(String title, String brief, Table table, List<Chart> charts, Table otherMetrics, List<FactList> details) {
    /** Starts the row of a variant. */
    static Table addRow(Table table, String title, Member variant) {
        return table.row(title, tagged(variant.benchmark().id().variant(), variant.benchmark()));
    }

    /** One row for each named figure, and a column for each variant. */
    static Table byMetric(Map<String, Function<Member, String>> figures, BenchmarkGroup group) {
        Table table = new Table();
        figures.forEach((name, figure) -> {
            table.row("Metric", text(name));
            group.members().forEach(member -> table.put(member.benchmark().id().variant(), figure.apply(member)));
        });
        return table;
    }

    static Inline tagged(String name, Benchmark benchmark) {
        Inline scope = tag(BenchmarkNames.isWholeProcess(benchmark) ? "whole process" : "");
        return text(name).plus(scope).plus(BenchmarkNames.statusTag(benchmark));
    }
}
