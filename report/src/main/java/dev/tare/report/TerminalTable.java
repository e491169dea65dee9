package dev.tare.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Aligns a table. To fit the screen, names move to lines of their own first, and then columns are left out. A table
 * with column groups keeps benchstat's layout instead, however wide that is.
 */
final class TerminalTable {
    /** Columns of at least this priority are worth more than keeping names beside their figures. */
    private static final int ESSENTIAL = 3;

    /** Beyond this, a name beside its figures pushes them too far off, however wide the screen. */
    private static final int LONGEST_NAME_BESIDE = 60;

    private static final int USUAL_LINE = 128;
    private static final String GROUP_BORDER = " │ ";

    private final Screen screen;
    private final List<Table.Column> columns;
    private final Function<Inline, String> cellWriter;

    /** Each row's cells in one string, which takes a fraction of the memory. No cell has a line break. */
    private final List<String> rows = new ArrayList<>();

    private final int[] widths;
    private final List<String> gaps;

    /** The columns after the first that have anything in them. */
    private final List<Integer> used = new ArrayList<>();

    private final List<String> written = new ArrayList<>();

    TerminalTable(Table table, Screen screen, Function<Inline, String> cellWriter) {
        this.screen = screen;
        this.columns = table.columns();
        this.cellWriter = cellWriter;
        widths = new int[columns.size()];
        gaps = columns.stream().map(column -> screen.spell(column.gap())).toList();
        table.rows().forEach(row -> rows.add(String.join("\n", measure(row))));
        IntStream.range(1, widths.length).filter(i -> widths[i] > 0).forEach(used::add);
    }

    /** In pieces of whole lines. */
    List<String> write() {
        if (columns.getLast().group() == null) {
            writeFitted();
        } else {
            writeGroupTitles();
            written.addAll(rows.parallelStream()
                    .map(row -> line(cells(row), true, used))
                    .toList());
        }
        return written;
    }

    private static List<String> cells(String row) {
        return Arrays.asList(row.split("\n", -1));
    }

    /** Returns the row's texts, and widens the columns to hold them. */
    private List<String> measure(List<Inline> row) {
        String[] texts = new String[widths.length];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = cellWriter.apply(row.get(i));
            widths[i] = Math.max(widths[i], Screen.width(texts[i]));
        }
        return Arrays.asList(texts);
    }

    private void writeFitted() {
        List<String> headers = measure(columns.stream()
                .map(column -> column.header().highlighted(Highlight.FAINT))
                .toList());
        List<Integer> besideNames = fitting(screen.columns() - widths[0]);
        boolean namesBeside = widths[0] <= LONGEST_NAME_BESIDE
                && used.stream()
                        .allMatch(i -> besideNames.contains(i) || columns.get(i).priority() < ESSENTIAL)
                && widths[0] + width(besideNames) <= screen.columns();
        List<Integer> shown = namesBeside ? besideNames : fitting(screen.columns());
        written.add(line(headers, namesBeside, shown));
        for (String joined : rows) {
            List<String> row = cells(joined);
            written.add(namesBeside || row.getFirst().isEmpty() ? "" : screen.wrap(row.getFirst(), ""));
            written.add(line(row, namesBeside, shown));
        }
    }

    private List<Integer> fitting(int room) {
        List<Integer> shown = new ArrayList<>(used);
        while (shown.size() > 1 && width(shown) > room) {
            Comparator<Integer> byPriority =
                    Comparator.comparingInt(i -> columns.get(i).priority());
            shown.remove(/* element */ Collections.min(shown, byPriority));
        }
        return shown;
    }

    /** Centres each title over its columns, and widens the first of them where the title needs more room. */
    private void writeGroupTitles() {
        Map<Table.ColumnGroup, List<Integer>> groups = used.stream()
                .collect(groupingBy(i -> requireNonNull(columns.get(i).group()), LinkedHashMap::new, toList()));
        Map<Integer, String> titleLines = new TreeMap<>();
        groups.forEach((group, members) -> {
            List<String> titles = group.titleLines().stream()
                    .map(Inline::text)
                    .map(cellWriter)
                    .toList();
            int longest = titles.stream().mapToInt(Screen::width).max().orElseThrow();
            widths[members.getFirst()] += Math.max(0, GROUP_BORDER.length() + longest - width(members));
            for (int level = 0; level < titles.size(); level++) {
                int spare = width(members) - GROUP_BORDER.length() - Screen.width(titles.get(level));
                String centred = " ".repeat(spare / 2) + titles.get(level) + " ".repeat(spare - spare / 2);
                titleLines.merge(level, screen.spell(GROUP_BORDER) + centred, String::concat);
            }
        });
        for (String titles : titleLines.values()) {
            written.add(ended(
                    new StringBuilder().repeat(' ', widths[0]).append(titles).append(screen.spell(GROUP_BORDER))));
        }
    }

    private String line(List<String> row, boolean withName, List<Integer> shown) {
        StringBuilder text = new StringBuilder(USUAL_LINE);
        if (withName) {
            text.append(row.getFirst()).repeat(' ', widths[0] - Screen.width(row.getFirst()));
        }
        for (int i : shown) {
            String cell = row.get(i);
            int spare = widths[i] - Screen.width(cell);
            int before = columns.get(i).align() == Table.Align.RIGHT ? spare : 0;
            if (cell.isEmpty()) {
                text.repeat(' ', gaps.get(i).length());
            } else {
                text.append(gaps.get(i));
            }
            text.repeat(' ', before).append(cell).repeat(' ', spare - before);
        }
        return ended(text);
    }

    private static String ended(StringBuilder text) {
        while (!text.isEmpty() && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        return text.append('\n').toString();
    }

    private int width(List<Integer> shown) {
        return shown.stream().mapToInt(i -> gaps.get(i).length() + widths[i]).sum();
    }
}
