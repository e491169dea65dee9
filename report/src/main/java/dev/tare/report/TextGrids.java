package dev.tare.report;

import dev.tare.core.model.Grid;
import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import dev.tare.report.GridCells.Part;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Grids for a terminal: benchstat's tables, with each change's interval and verdict beside it. */
public final class TextGrids {
    private static final Part[] PARTS = Part.values();

    private final Screen screen;
    private final Writer out;
    private final StringBuilder line = new StringBuilder();

    private TextGrids(Screen screen, Writer out) {
        this.screen = screen;
        this.out = out;
    }

    public static void write(List<Grid> grids, Result result, Screen screen, Writer out) throws IOException {
        TextGrids text = new TextGrids(screen, out);
        Grid previous = null;
        for (Grid grid : grids) {
            out.write(previous == null ? "" : "\n");
            for (String heading : GridText.heading(grid, previous)) {
                out.write(screen.spell(Escapes.line(heading)) + "\n");
            }
            text.table(grid, new GridCells(grid, result.rule().alpha(), screen.unicode()));
            previous = grid;
        }
        String notes = new TerminalReport(result, screen).notes();
        out.write(notes.isEmpty() ? "" : "\n" + notes);
    }

    private void table(Grid grid, GridCells cells) throws IOException {
        int columns = grid.columns().size();
        int[] widths = new int[1 + columns * PARTS.length];
        for (String[] row : cells.rows) {
            row[0] = Escapes.line(row[0]);
            for (int i = 0; i < row.length; i++) {
                row[i] = screen.spell(row[i]);
                widths[i] = Math.max(widths[i], Screen.width(row[i]));
            }
        }
        List<List<String>> titles = new ArrayList<>();
        int[] spans = new int[columns];
        for (int column = 0; column < columns; column++) {
            List<String> title = new ArrayList<>(grid.columns().get(column));
            title.add(column == 0 ? grid.unit() : grid.unit() + "  vs base");
            title.replaceAll(text -> screen.spell(Escapes.line(text)));
            titles.add(title);
            for (Part part : PARTS) {
                int width = widths[GridCells.index(column, part)];
                spans[column] += width == 0 ? 0 : gap(part).length() + width;
            }
            int shortfall =
                    Math.max(0, 3 + title.stream().mapToInt(Screen::width).max().orElseThrow() - spans[column]);
            widths[GridCells.index(column, Part.FIGURE)] += shortfall;
            spans[column] += shortfall;
        }
        header(titles, widths[0], spans);
        for (String[] row : cells.rows) {
            row(row, widths);
        }
        cells.footnotes.forEach((mark, note) ->
                line.append(screen.spell(mark + " " + Escapes.line(note))).append('\n'));
        out.append(line);
        line.setLength(0);
    }

    private void header(List<List<String>> titles, int nameWidth, int[] spans) throws IOException {
        String bar = screen.unicode() ? " │" : " |";
        for (int level = 0; level < titles.getFirst().size(); level++) {
            line.repeat(' ', nameWidth);
            for (int column = 0; column < spans.length; column++) {
                String title = titles.get(column).get(level);
                int spare = spans[column] - 3 - Screen.width(title);
                line.append(bar).repeat(' ', 1 + spare / 2).append(title).repeat(' ', spare - spare / 2);
            }
            line.append(bar);
            endLine();
        }
    }

    private void row(String[] row, int[] widths) throws IOException {
        line.append(row[0]).repeat(' ', widths[0] - Screen.width(row[0]));
        for (int i = 1; i < row.length; i++) {
            Part part = PARTS[(i - 1) % PARTS.length];
            String text = row[i];
            if (text.isEmpty()) {
                line.repeat(' ', widths[i] == 0 ? 0 : gap(part).length() + widths[i]);
                continue;
            }
            int spare = widths[i] - Screen.width(text);
            boolean alignRight = part == Part.FIGURE || part == Part.SPREAD || part == Part.CHANGE;
            line.append(gap(part))
                    .repeat(' ', alignRight ? spare : 0)
                    .append(part == Part.VERDICT ? painted(text) : text)
                    .repeat(' ', alignRight ? 0 : spare);
        }
        endLine();
    }

    private String painted(String verdict) {
        return screen.paint(
                switch (verdict) {
                    case "faster", "better" -> Screen.Ink.GREEN;
                    case "slower", "worse" -> Screen.Ink.RED;
                    default -> Screen.Ink.DIM;
                },
                verdict);
    }

    private String gap(Part part) {
        return switch (part) {
            case FIGURE -> "   ";
            case SPREAD -> screen.unicode() ? " ± " : " +/- ";
            case CHANGE, INTERVAL -> "  ";
            case NOTES, TEST, VERDICT, CHANGE_NOTES -> " ";
        };
    }

    private void endLine() throws IOException {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == ' ') {
            end--;
        }
        out.append(line, 0, end).append('\n');
        line.setLength(0);
    }
}
