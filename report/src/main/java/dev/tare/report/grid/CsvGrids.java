package dev.tare.report.grid;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Grids in the layout of benchstat's CSV. As there, footnotes go to another stream, each with its cell's address. */
public final class CsvGrids {
    private final Writer out;
    private final Writer warnings;
    private final List<String> fields = new ArrayList<>();
    private int line = 1;

    private CsvGrids(Writer out, Writer warnings) {
        this.out = out;
        this.warnings = warnings;
    }

    public static void write(List<Grid> grids, Result result, Writer out, Writer warnings) throws IOException {
        CsvGrids csv = new CsvGrids(out, warnings);
        Grid previous = null;
        for (Grid grid : grids) {
            if (previous != null) {
                csv.endRow();
            }
            for (String heading : GridText.heading(grid, previous)) {
                csv.put(0, Escapes.csvField(heading));
                csv.endRow();
            }
            csv.header(grid);
            GridText text = new GridText(grid, result.rule().alpha());
            for (Grid.Row row : grid.rows()) {
                csv.row(row, text);
            }
            csv.geomeans(grid);
            previous = grid;
        }
    }

    private void header(Grid grid) throws IOException {
        int columns = grid.columns().size();
        for (int level = 0; level < grid.columns().getFirst().size(); level++) {
            for (int column = 0; column < columns; column++) {
                put(start(column), Escapes.csvField(grid.columns().get(column).get(level)));
            }
            put(start(columns));
            endRow();
        }
        for (int column = 0; column < columns; column++) {
            put(start(column), Escapes.csvField(grid.unit()), "CI");
            if (column > 0) {
                put(fields.size(), "vs base", "P");
            }
        }
        endRow();
    }

    private void row(Grid.Row row, GridText text) throws IOException {
        put(0, Escapes.csvField(row.name()));
        for (int column = 0; column < row.cells().size(); column++) {
            Grid.Cell cell = row.cells().get(column);
            if (cell == null) {
                continue;
            }
            warn(start(column), cell.notes());
            warn(start(column) + 2, cell.comparisonNotes());
            Estimate estimate = cell.estimate();
            if (estimate != null && !Double.isNaN(estimate.centre())) {
                put(start(column), Numbers.shortest(estimate.centre()), GridText.spread(estimate));
                if (cell.comparison() != null) {
                    put(fields.size(), text.change(row, cell), GridText.test(cell));
                }
            }
        }
        endRow();
    }

    private void geomeans(Grid grid) throws IOException {
        put(0, "geomean");
        for (int column = 0; column < grid.columns().size(); column++) {
            Grid.Geomean geomean = grid.geomeans().get(column);
            warn(start(column), geomean.notes());
            put(start(column), Double.isNaN(geomean.centre()) ? "" : Numbers.shortest(geomean.centre()));
            if (column > 0) {
                put(start(column) + 2, GridText.percent(geomean.ratio()));
            }
        }
        put(start(grid.columns().size()));
        endRow();
    }

    /** The first column takes two fields, and each other one four. */
    private static int start(int column) {
        return column == 0 ? 1 : 4 * column - 1;
    }

    private void put(int from, String... values) {
        while (fields.size() < from) {
            fields.add("");
        }
        Collections.addAll(fields, values);
    }

    private void warn(int field, List<String> notes) throws IOException {
        for (String note : notes) {
            StringBuilder letters = new StringBuilder();
            for (int rest = field + 1; rest > 0; rest = (rest - 1) / 26) {
                letters.insert(0, (char) ('A' + (rest - 1) % 26));
            }
            warnings.write(letters.toString() + line + ": " + Escapes.line(note) + "\n");
        }
    }

    private void endRow() throws IOException {
        out.append(String.join(",", fields)).append('\n');
        fields.clear();
        line++;
    }
}
