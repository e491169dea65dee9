package dev.tare.report;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Grid;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A grid as rows of short texts, which the terminal aligns and Markdown joins. */
final class GridCells {
    /** The texts of each column, in this order. The first column has only those before {@code CHANGE}. */
    enum Part {
        FIGURE,
        SPREAD,
        NOTES,
        CHANGE,
        TEST,
        INTERVAL,
        VERDICT,
        CHANGE_NOTES
    }

    static final int PARTS = Part.values().length;

    /** Each row's name, then {@link #PARTS} texts for every column. The last row may be the geomean. */
    final List<String[]> rows;

    final Footnotes footnotes;

    GridCells(Grid grid, double alpha, boolean unicode) {
        GridText text = new GridText(grid, alpha);
        footnotes = new Footnotes(unicode);
        rows = grid.rows().parallelStream()
                .map(row -> figures(row, text))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < rows.size(); i++) {
            List<Grid.@Nullable Cell> cells = grid.rows().get(i).cells();
            for (int column = 0; column < cells.size(); column++) {
                Grid.Cell cell = cells.get(column);
                if (cell != null) {
                    rows.get(i)[index(column, Part.NOTES)] = footnotes.marks(cell.notes());
                    rows.get(i)[index(column, Part.CHANGE_NOTES)] = footnotes.marks(cell.comparisonNotes());
                }
            }
        }
        if (rows.size() > 1) {
            rows.add(geomeans(grid, text));
        }
    }

    @SuppressWarnings("EnumOrdinal") // the order of the parts is their meaning
    static int index(int column, Part part) {
        return 1 + column * PARTS + part.ordinal();
    }

    private static String[] figures(Grid.Row row, GridText text) {
        String[] texts = blank(row.name(), row.cells().size());
        Scale scale = text.scale(row);
        for (int column = 0; column < row.cells().size(); column++) {
            Grid.Cell cell = row.cells().get(column);
            if (cell == null) {
                continue;
            }
            Estimate estimate = cell.estimate();
            texts[index(column, Part.FIGURE)] = estimate == null
                    ? cell.notes().getFirst().replaceFirst("(?s):.*", "")
                    : GridText.figure(estimate.centre(), scale);
            texts[index(column, Part.SPREAD)] =
                    estimate == null || Double.isNaN(estimate.centre()) ? "" : GridText.spread(estimate);
            Comparison comparison = cell.comparison();
            if (comparison != null) {
                String test = GridText.test(cell);
                texts[index(column, Part.CHANGE)] = text.change(row, cell);
                texts[index(column, Part.TEST)] = test.isEmpty() ? "" : "(" + test + ")";
                texts[index(column, Part.INTERVAL)] = GridText.interval(comparison);
                texts[index(column, Part.VERDICT)] = GridText.verdict(comparison);
            }
        }
        return texts;
    }

    private String[] geomeans(Grid grid, GridText text) {
        String[] texts = blank("geomean", grid.columns().size());
        for (int column = 0; column < grid.columns().size(); column++) {
            Grid.Geomean geomean = grid.geomeans().get(column);
            texts[index(column, Part.FIGURE)] = Double.isNaN(geomean.centre())
                    ? ""
                    : GridText.figure(geomean.centre(), text.scale(geomean.centre()));
            texts[index(column, Part.CHANGE)] = column == 0 ? "" : GridText.percent(geomean.ratio());
            texts[index(column, column == 0 ? Part.NOTES : Part.CHANGE_NOTES)] = footnotes.marks(geomean.notes());
        }
        return texts;
    }

    private static String[] blank(String name, int columns) {
        String[] texts = new String[1 + columns * PARTS];
        Arrays.fill(texts, "");
        texts[0] = name;
        return texts;
    }
}
