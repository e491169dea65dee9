package dev.tare.report;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Grid;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.grid.GridTables;
import dev.tare.report.view.DistributionTable;
import dev.tare.report.view.FastestCommand;
import dev.tare.report.view.MatrixTables;
import dev.tare.report.view.PhaseTables;
import dev.tare.report.view.ResultNotices;
import dev.tare.report.view.RunSummary;
import dev.tare.report.view.VerdictSentences;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result for a terminal or a log. */
public final class TerminalReport {
    private final Result result;
    private final Screen screen;

    /** A null unit is chosen to suit the figures. */
    public record Layout(@Nullable Scale unit, boolean sortByMean) {}

    public TerminalReport(Result result, Screen screen) {
        this.result = result;
        this.screen = screen;
    }

    /** The tables, one sentence per comparison, and the caveats. */
    public String figures(Layout layout) {
        return write(Document.of(
                RunSummary.sides(result),
                DistributionTable.compact(result, layout.unit(), layout.sortByMean()),
                MatrixTables.of(result),
                PhaseTables.of(result, screen.columns()),
                new VerdictSentences(result).all(),
                FastestCommand.of(result),
                ResultNotices.bisection(result),
                Block.Group.of(caveatsAndGates(), RunSummary.method(result))));
    }

    /** Compared files, optionally after the tables of their UI phases. The text can be huge, so it comes in pieces. */
    public List<String> grids(List<Grid> grids, boolean withPhases) {
        return new TerminalWriter(screen)
                .pieces(Document.of(
                        withPhases ? PhaseTables.of(result, screen.columns()) : Document.EMPTY,
                        GridTables.of(grids, result.rule().alpha()),
                        caveatsAndGates()));
    }

    /** For merged shards: their machines, and the gates of the whole run. */
    public String wholeRun() {
        Suite suite = requireNonNull(result.suite());
        return write(Block.Group.of(
                new Block.Heading(1, "the whole", ""),
                RunSummary.shards(suite),
                new Block.Caveats(result.notes()),
                ResultNotices.gatesOfShards(suite)));
    }

    /** Every time that was measured. */
    public String samples() {
        return write(RunSummary.samples(result));
    }

    /** The caveats, then the gates and claims. */
    public String notes() {
        return write(caveatsAndGates());
    }

    public String gates() {
        return write(ResultNotices.gatesAndClaims(result));
    }

    /** What failed or was excluded, and why. */
    public String failures() {
        return write(ResultNotices.failureMessages(result));
    }

    /** Such as "error: …". Lines after the first are quoted output, which is indented and not wrapped. */
    public static String labelled(Screen screen, Screen.Ink ink, String label, String message) {
        return new TerminalWriter(screen).labelled(screen.paint(ink, label + ":"), message);
    }

    private Block caveatsAndGates() {
        return Block.Group.of(new Block.Caveats(result.notes()), ResultNotices.gatesAndClaims(result));
    }

    private String write(Block block) {
        return new TerminalWriter(screen).write(block);
    }
}
