package dev.tare.report.document;

import static dev.tare.report.document.Inline.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows with one cell for each column. A table is filled row by row, and its first row defines the columns. */
public record Table(List<Column> columns, List<List<Inline>> rows) implements Block {
    /** Where a cell's text stands. */
    public enum Align {
        DEFAULT,
        LEFT,
        CENTRE,
        RIGHT
    }

    /**
     * One column.
     *
     * @param priority on a narrow terminal, the columns with the lowest are left out first
     * @param gap what stands before each of its cells that is not empty
     * @param group null unless the table is laid out like benchstat's
     */
    public record Column(
            Inline header,
            Align align,
            int priority,
            String gap,
            @Nullable ColumnGroup group) {
        public Column(Inline header, Align align, int priority) {
            this(header, align, priority, "  ", null);
        }
    }

    /**
     * Neighbouring columns under a common title, which a terminal shows in place of their headers. Columns of a group
     * that share a header are parts of one figure: a terminal aligns each part, and Markdown joins them in one cell.
     *
     * @param position tells groups with equal titles apart
     */
    public record ColumnGroup(int position, List<String> titleLines) {}

    public Table() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    /** Starts a row with its name. */
    public Table row(String header, Inline name) {
        rows.add(new ArrayList<>());
        return put(new Column(text(header), Align.LEFT, 0), name);
    }

    public Table put(String header, String figure) {
        return put(header, 0, text(figure));
    }

    public Table put(String header, int priority, Inline figure) {
        return put(new Column(text(header), Align.RIGHT, priority), figure);
    }

    /** Adds a cell to the last row. */
    public Table put(Column column, Inline cell) {
        if (rows.size() == 1) {
            columns.add(column);
        }
        rows.getLast().add(cell);
        return this;
    }

    /** Without the columns that have nothing in them, and with the default alignment. */
    public Table plain() {
        Table plain = withoutEmptyColumns();
        plain.columns.replaceAll(column -> new Column(column.header, Align.DEFAULT, column.priority));
        return plain;
    }

    public Table withoutEmptyColumns() {
        boolean[] used = new boolean[columns.size()];
        for (List<Inline> row : rows) {
            IntStream.range(0, used.length).forEach(i -> used[i] |= !row.get(i).isEmpty());
        }
        Table kept = new Table();
        for (List<Inline> row : rows) {
            kept.rows.add(new ArrayList<>());
            IntStream.range(0, used.length).filter(i -> used[i]).forEach(i -> kept.put(columns.get(i), row.get(i)));
        }
        return kept;
    }
}
