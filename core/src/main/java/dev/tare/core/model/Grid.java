package dev.tare.core.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One metric of saved results, arranged in rows and columns. Each row compares its cells with its first.
 *
 * @param heading what all of its benchmarks have in common
 * @param unit the metric's label, such as {@code sec/op}
 * @param columns for each column, the lines of its title
 */
public record Grid(
        Map<String, String> heading, String unit, List<List<String>> columns, List<Row> rows, List<Geomean> geomeans) {
    /** A cell is null where that column lacks the benchmark. */
    public record Row(String name, List<@Nullable Cell> cells) {}

    /**
     * One benchmark in one column.
     *
     * @param estimate null where it failed
     * @param notes about the estimate, or why it failed
     */
    public record Cell(
            Status status,
            @Nullable Estimate estimate,
            List<String> notes,
            @Nullable Comparison comparison,
            List<String> comparisonNotes) {}

    /**
     * A column's geometric means; each is NaN where there is none.
     *
     * @param ratio over the rows that it shares with the first column
     */
    public record Geomean(double centre, double ratio, List<String> notes) {}
}
