package dev.tare.report;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Gate;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import dev.tare.report.GridCells.Part;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Grids for a pull request. Whatever came from a file is in a code span or escaped. */
public final class MarkdownGrids {
    private MarkdownGrids() {}

    public static void write(List<Grid> grids, Result result, Writer out) throws IOException {
        Grid previous = null;
        for (Grid grid : grids) {
            List<String> heading = GridText.heading(grid, previous);
            out.write(
                    heading.isEmpty()
                            ? ""
                            : heading.stream().map(Escapes::markdownCode).collect(joining(" ", "", "\n\n")));
            out.write(table(grid, new GridCells(grid, result.rule().alpha(), true)));
            previous = grid;
        }
        for (String caveat : result.notes()) {
            out.write("> " + Escapes.markdownText(caveat) + "\n\n");
        }
        for (Gate gate : result.gates()) {
            out.write("**" + GateText.headline(gate) + "**\n\n");
            for (String detail : GateText.details(gate)) {
                out.write("- " + Escapes.markdownText(detail) + "\n");
            }
        }
    }

    private static String table(Grid grid, GridCells cells) {
        StringBuilder table = new StringBuilder("| ")
                .append(Escapes.markdownCode(grid.unit()))
                .append(" |");
        StringBuilder rule = new StringBuilder("|:--|");
        for (int column = 0; column < grid.columns().size(); column++) {
            table.append(' ')
                    .append(Escapes.markdownCode(String.join(" ", grid.columns().get(column))))
                    .append(column == 0 ? " |" : " | Change | Interval | Verdict |");
            rule.append(column == 0 ? "--:|" : "--:|--:|:-:|:--|");
        }
        table.append('\n').append(rule).append('\n');
        for (int i = 0; i < cells.rows.size(); i++) {
            String[] row = cells.rows.get(i);
            table.append("| ")
                    .append(i < grid.rows().size() ? Escapes.markdownCode(row[0]) : row[0])
                    .append(" |");
            for (int column = 0; column < grid.columns().size(); column++) {
                int at = column;
                Function<Part, String> text = part -> row[GridCells.index(at, part)];
                cell(
                        table,
                        text.apply(Part.FIGURE),
                        text.apply(Part.SPREAD).isEmpty() ? "" : "± " + text.apply(Part.SPREAD),
                        text.apply(Part.NOTES));
                if (column > 0) {
                    String verdict = text.apply(Part.VERDICT);
                    cell(table, text.apply(Part.CHANGE), text.apply(Part.TEST), text.apply(Part.CHANGE_NOTES));
                    cell(table, text.apply(Part.INTERVAL));
                    cell(table, verdict.isEmpty() || verdict.equals("same") ? verdict : "**" + verdict + "**");
                }
            }
            table.append('\n');
        }
        table.append('\n');
        cells.footnotes.forEach((mark, note) -> table.append(mark)
                .append(' ')
                .append(Escapes.markdownText(note))
                .append("\n\n"));
        return table.toString();
    }

    private static void cell(StringBuilder table, String... texts) {
        table.append(' ')
                .append(Stream.of(texts).filter(text -> !text.isEmpty()).collect(joining(" ")))
                .append(" |");
    }
}
