package dev.tare.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Grid;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.grid.GridTables;
import dev.tare.report.view.DistributionTable;
import dev.tare.report.view.FastestCommand;
import dev.tare.report.view.Matrices;
import dev.tare.report.view.MatrixTables;
import dev.tare.report.view.PageVersion;
import dev.tare.report.view.PhaseTables;
import dev.tare.report.view.ResultNotices;
import dev.tare.report.view.RunConditions;
import dev.tare.report.view.RunSummary;
import dev.tare.report.view.SuiteOutcomes;
import dev.tare.report.view.VerdictSentences;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A result for a pull request or a job's summary. */
public final class MarkdownReport {
    private MarkdownReport() {}

    /** The result must have been measured, or merged from shards. */
    public static void write(Result result, OutputStream stream) throws IOException {
        Suite suite = result.suite();
        Document document = suite == null ? entry("Benchmarks", "", result) : suite(result, suite);
        stream.write(new MarkdownWriter().write(document).getBytes(UTF_8));
    }

    /** Compared files, optionally after the tables of their UI phases. */
    public static String grids(Result result, List<Grid> grids, boolean withPhases) {
        Block phases = withPhases ? PhaseTables.of(result, Screen.UNLIMITED) : Document.EMPTY;
        Block notes = Document.of(new Block.Caveats(result.notes()), ResultNotices.gatesAndClaims(result));
        return new MarkdownWriter()
                .write(Document.of(phases, GridTables.of(grids, result.rule().alpha()), notes));
    }

    private static Document suite(Result result, Suite suite) {
        return Document.of(
                new Block.Heading(1, "Benchmarks: " + SuiteOutcomes.describe(suite), ""),
                ResultNotices.gatesOfShards(suite),
                Document.each(result.claims(), ResultNotices::claim),
                ResultNotices.suite(result.environment(), suite),
                new Block.Caveats(result.notes()),
                Document.each(suite.entries(), entry -> entry(entry.name(), RunSummary.outcome(entry), entry.result())),
                new Block.Heading(2, "Environment", ""),
                RunConditions.of(result, PageVersion.CURRENT));
    }

    private static Document entry(String title, String outcome, Result result) {
        return Document.of(
                new Block.Heading(2, title, outcome),
                ResultNotices.gatesAndClaims(result),
                ResultNotices.failures(result),
                new VerdictSentences(result).all(),
                FastestCommand.of(result),
                PhaseTables.of(result, Screen.UNLIMITED),
                DistributionTable.complete(result, Matrices.outside(result), PageVersion.CURRENT),
                MatrixTables.of(result),
                new Block.Caveats(result.notes()),
                new Block.Heading(3, "Conditions", ""),
                RunConditions.of(result, PageVersion.CURRENT),
                RunConditions.ofEachBenchmark(result.benchmarks()));
    }
}
