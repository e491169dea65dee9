package dev.tare.report.view;

import static dev.tare.report.document.Inline.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup.Member;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of tables of benchmarks. Each figure is worded here alone, so that all formats agree. */
public enum FigureColumn {
    MEDIAN("Median", 9),
    QUARTILES("p25–p75", 7),
    P95("p95", 6),
    P95_OVER_MEDIAN("p95/median", 2),
    EXTREMES("Min–max", 1),
    MEAN("Mean ± sd", 4),
    SAMPLES("Samples", 2),
    PROCESSOR_TIME("User + sys", 1),
    PEAK_RSS("Peak RSS", 5),
    ALLOCATED_BYTES("B/op", 5),
    ALLOCATIONS("Allocs/op", 5),
    THROUGHPUT("Throughput", 5);

    public final String header;
    private final int priority;

    FigureColumn(String header, int priority) {
        this.header = header;
        this.priority = priority;
    }

    /** The column for another metric of a timed benchmark. Null where that metric just shows its median. */
    public static @Nullable FigureColumn besideTime(String metric, PageVersion version) {
        return switch (version == PageVersion.V1 ? "" : metric) {
            case Metric.USER_TIME, Metric.SYSTEM_TIME -> PROCESSOR_TIME;
            case Metric.PEAK_RSS -> PEAK_RSS;
            case Metric.ALLOC_BYTES -> ALLOCATED_BYTES;
            case Metric.ALLOCS -> ALLOCATIONS;
            case Metric.THROUGHPUT -> THROUGHPUT;
            default -> null;
        };
    }

    /** Adds these figures to the table's last row. */
    public static void put(Table table, Member row, FigureColumn... columns) {
        for (FigureColumn column : columns) {
            Highlight highlight = column == MEDIAN ? Highlight.BOLD : Highlight.NONE;
            table.put(column.header, column.priority, text(column.of(row)).highlighted(highlight));
        }
    }

    /** Empty where the benchmark has no such figure. */
    public String of(Member row) {
        Map<String, Metric> metrics = row.benchmark().metrics();
        if (metrics.isEmpty()) {
            return "";
        }
        Summary summary = row.summary();
        return switch (this) {
            case MEDIAN -> row.median(row.benchmark().mainMetric());
            case SAMPLES -> summary == null ? "summary only" : String.valueOf(summary.count());
            case PROCESSOR_TIME -> processorTime(metrics, row.scale());
            case PEAK_RSS -> row.median(Metric.PEAK_RSS);
            case ALLOCATED_BYTES -> count(metrics.get(Metric.ALLOC_BYTES));
            case ALLOCATIONS -> count(metrics.get(Metric.ALLOCS));
            case THROUGHPUT -> Figures.median(metrics.get(Metric.THROUGHPUT));
            case QUARTILES, P95, P95_OVER_MEDIAN, EXTREMES, MEAN -> summary == null ? "" : of(summary, row.scale());
        };
    }

    private String of(Summary summary, Scale scale) {
        Double p95 = summary.p95();
        return switch (this) {
            case QUARTILES -> Figures.range(scale, summary.p25(), summary.p75());
            case P95 -> p95 == null ? "n/a" : scale.number(p95);
            case P95_OVER_MEDIAN -> p95 == null ? "n/a" : Numbers.fixed(p95 / summary.median(), 2);
            case EXTREMES -> Figures.range(scale, summary.min(), summary.max());
            default -> scale.number(summary.mean()) + (summary.sd() == null ? "" : " ± " + scale.number(summary.sd()));
        };
    }

    /** Means, since the kernel books a whole short run as either user or system time, and a median would mislead. */
    private static String processorTime(Map<String, Metric> metrics, Scale scale) {
        return Stream.of(Metric.USER_TIME, Metric.SYSTEM_TIME)
                .flatMap(name -> Stream.ofNullable(metrics.get(name)))
                .map(time -> time.size() == 0 ? time.median() : time.summary().mean())
                .map(scale::number)
                .collect(joining(" + "));
    }

    /** With every digit of a whole number, since a change by a few bytes per operation matters. */
    private static String count(@Nullable Metric metric) {
        double median = metric == null ? 0 : metric.median();
        Scale scale = new Scale("", 1, 0).showing(median == Math.rint(median) ? 0 : median);
        return metric == null ? "" : scale.number(median);
    }
}
