package dev.tare.compare;

import dev.tare.compare.query.Filter;
import dev.tare.compare.query.ProjectionField;
import java.util.List;
import java.util.stream.Stream;

/** Which benchmarks to show, and by which keys they go into tables, rows and columns. */
public record Query(
        Filter filter,
        List<ProjectionField> table,
        List<ProjectionField> row,
        List<ProjectionField> column,
        List<ProjectionField> ignore) {
    List<ProjectionField> fields() {
        return Stream.of(table, row, column, ignore).flatMap(List::stream).toList();
    }
}
