package dev.tare.report.grid;

import static dev.tare.report.document.Inline.code;
import static dev.tare.report.document.Inline.own;
import static dev.tare.report.document.Inline.strong;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Grid;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import dev.tare.report.view.Figures;
import dev.tare.report.view.VerdictSentences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** benchstat's tables, with each change's interval and verdict beside it. */
public final class GridTables {
    /** How many columns of the table a file's figure takes, and how many its change against the first file. */
    private static final int FIGURE_PARTS = 3;

    private static final int CHANGE_PARTS = 5;

    private GridTables() {}

    public static Document of(List<Grid> grids, double alpha) {
        List<Block> blocks = new ArrayList<>();
        Grid previous = null;
        for (Grid grid : grids) {
            GridText text = new GridText(grid, alpha);
            int count = grid.rows().size();
            List<List<Inline>> rows = new LazyRows(
                    count > 1 ? count + 1 : count,
                    index -> index < count ? row(grid.rows().get(index), text) : geomeans(grid, text));
            blocks.add(Block.Group.of(
                    new Block.CodeLines(GridText.heading(grid, previous)), new Table(columns(grid), rows)));
            previous = grid;
        }
        return new Document(blocks);
    }

    private static List<Table.Column> columns(Grid grid) {
        List<Table.Column> columns = new ArrayList<>(List.of(new Table.Column(code(grid.unit()), Table.Align.LEFT, 0)));
        for (int i = 0; i < grid.columns().size(); i++) {
            List<String> title = new ArrayList<>(grid.columns().get(i));
            Inline file = code(String.join(" ", title));
            title.add(i == 0 ? grid.unit() : grid.unit() + "  vs base");
            Table.ColumnGroup group = new Table.ColumnGroup(i, title);
            columns.add(new Table.Column(file, Table.Align.RIGHT, 0, "   ", group));
            columns.add(new Table.Column(file, Table.Align.RIGHT, 0, " ± ", group));
            columns.add(new Table.Column(file, Table.Align.LEFT, 0, " ", group));
            if (i > 0) {
                columns.add(new Table.Column(own("Change"), Table.Align.RIGHT, 0, "  ", group));
                columns.add(new Table.Column(own("Change"), Table.Align.LEFT, 0, " ", group));
                columns.add(new Table.Column(own("Interval"), Table.Align.CENTRE, 0, "  ", group));
                columns.add(new Table.Column(own("Verdict"), Table.Align.LEFT, 0, " ", group));
                columns.add(new Table.Column(own("Change"), Table.Align.LEFT, 0, " ", group));
            }
        }
        return columns;
    }

    private static List<Inline> row(Grid.Row row, GridText text) {
        List<Inline> cells = new ArrayList<>(List.of(code(row.name())));
        Scale scale = text.scale(row);
        for (int i = 0; i < row.cells().size(); i++) {
            Grid.Cell cell = row.cells().get(i);
            cells.addAll(cell == null ? Collections.nCopies(FIGURE_PARTS, Inline.EMPTY) : figure(cell, scale));
            if (i > 0) {
                cells.addAll(cell == null ? Collections.nCopies(CHANGE_PARTS, Inline.EMPTY) : change(row, cell, text));
            }
        }
        return cells;
    }

    private static List<Inline> figure(Grid.Cell cell, Scale scale) {
        Estimate estimate = cell.estimate();
        return List.of(
                own(estimate == null ? Figures.word(cell.status()) : GridText.figure(estimate.centre(), scale)),
                own(estimate == null || Double.isNaN(estimate.centre()) ? "" : GridText.spread(estimate)),
                Inline.footnotes(cell.notes()));
    }

    private static List<Inline> change(Grid.Row row, Grid.Cell cell, GridText text) {
        Comparison comparison = cell.comparison();
        if (comparison == null) {
            return onlyChange("", cell.comparisonNotes());
        }
        String test = GridText.test(cell);
        String verdict = VerdictSentences.word(comparison);
        return List.of(
                own(text.change(row, cell)),
                own(test.isEmpty() ? "" : "(" + test + ")"),
                own(GridText.interval(comparison)),
                switch (comparison.verdict()) {
                    case INCONCLUSIVE -> Inline.EMPTY;
                    case SAME -> own(verdict).highlighted(Highlight.FAINT);
                    case BETTER, WORSE, MIXED -> strong(verdict).highlighted(Highlight.of(comparison.verdict()));
                },
                Inline.footnotes(cell.comparisonNotes()));
    }

    private static List<Inline> geomeans(Grid grid, GridText text) {
        List<Inline> cells = new ArrayList<>(List.of(own("geomean")));
        for (int i = 0; i < grid.columns().size(); i++) {
            Grid.Geomean mean = grid.geomeans().get(i);
            cells.add(
                    own(Double.isNaN(mean.centre()) ? "" : GridText.figure(mean.centre(), text.scale(mean.centre()))));
            cells.add(Inline.EMPTY);
            cells.add(i == 0 ? Inline.footnotes(mean.notes()) : Inline.EMPTY);
            cells.addAll(i == 0 ? List.of() : onlyChange(GridText.percent(mean.ratio()), mean.notes()));
        }
        return cells;
    }

    private static List<Inline> onlyChange(String change, List<String> notes) {
        return List.of(own(change), Inline.EMPTY, Inline.EMPTY, Inline.EMPTY, Inline.footnotes(notes));
    }
}
