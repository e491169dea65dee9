package dev.tare.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Named rows of figures that fit the screen: names move to lines of their own first, and then columns go. */
final class Table {
    private static final int GAP = 2;

    /** Columns of at least this importance are worth more than keeping names beside their figures. */
    private static final int ESSENTIAL = 3;

    /** Beyond this, a name beside its figures pushes them too far off, however wide the screen. */
    private static final int LONGEST_NAME_BESIDE = 60;

    /** The least important columns are the first to go. */
    record Column(String header, int importance, boolean isText) {
        Column(String header, int importance) {
            this(header, importance, false);
        }
    }

    private final Screen screen;
    private final List<Column> columns;
    private final List<List<String>> rows = new ArrayList<>();

    Table(Screen screen, String nameHeader, List<Column> columns) {
        this.screen = screen;
        this.columns = columns;
        add(
                screen.paint(Screen.Ink.DIM, nameHeader),
                columns.stream()
                        .map(column -> screen.paint(Screen.Ink.DIM, column.header()))
                        .toList());
    }

    void add(String name, List<String> cells) {
        rows.add(Stream.concat(Stream.of(name), cells.stream())
                .map(screen::spell)
                .toList());
    }

    String render() {
        int[] widths = new int[columns.size() + 1];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], Screen.width(row.get(i))));
        }
        List<Integer> shown = fit(widths, widths[0]);
        boolean beside = widths[0] <= LONGEST_NAME_BESIDE
                && shown.containsAll(
                        all().filter(i -> importance(i) >= ESSENTIAL).toList())
                && total(widths, widths[0], shown) <= screen.columns();
        if (!beside) {
            shown = fit(widths, 0);
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            if (beside) {
                line.append(row.getFirst()).repeat(' ', widths[0] - Screen.width(row.getFirst()));
            } else if (!text.isEmpty() && !row.getFirst().isEmpty()) {
                text.append(screen.wrap(row.getFirst(), ""));
            }
            for (int i : shown) {
                String padding = " ".repeat(widths[i] - Screen.width(row.get(i)));
                line.repeat(' ', GAP).append(columns.get(i - 1).isText() ? row.get(i) + padding : padding + row.get(i));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private List<Integer> fit(int[] widths, int nameWidth) {
        List<Integer> shown = new ArrayList<>(all().toList());
        while (shown.size() > 1 && total(widths, nameWidth, shown) > screen.columns()) {
            shown.remove(/* element */ Collections.min(shown, Comparator.comparingInt(this::importance)));
        }
        return shown;
    }

    /** The columns that have anything in them. */
    private Stream<Integer> all() {
        return IntStream.rangeClosed(1, columns.size())
                .filter(i -> rows.stream().skip(1).anyMatch(row -> !row.get(i).isEmpty()))
                .boxed();
    }

    private int importance(int cell) {
        return columns.get(cell - 1).importance();
    }

    private static int total(int[] widths, int nameWidth, List<Integer> shown) {
        return nameWidth + shown.stream().mapToInt(i -> GAP + widths[i]).sum();
    }
}
