package dev.tare.compare;

import dev.tare.compare.query.Field;
import dev.tare.compare.query.Filter;
import java.util.List;
import java.util.stream.Stream;

/** Which benchmarks to show, and by which keys they go into tables, rows and columns. */
public record Query(Filter filter, List<Field> table, List<Field> row, List<Field> column, List<Field> ignore) {
    List<Field> fields() {
        return Stream.of(table, row, column, ignore).flatMap(List::stream).toList();
    }
}
