package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.report.Standings;
import java.util.List;

/**
 * What one result, or one entry of a suite, adds to each section of the page.
 *
 * @param heading empty where the page's title will do
 */
record Part(
        String heading,
        String brief,
        Verdicts verdicts,
        List<Card> distributions,
        List<Card> scaling,
        List<Matrix> matrices,
        List<Card> timelines,
        Conditions conditions,
        List<String> caveats) {

    static Part of(String heading, String brief, Result result) {
        Conditions conditions = Conditions.of(result);
        List<List<Benchmark>> rivals = Rivals.of(result);
        Standings standings = new Standings(result);
        List<Matrix> matrices = Matrix.of(standings);
        return new Part(
                heading,
                brief,
                Verdicts.of(result, Notices.of(result, standings, matrices)),
                Distributions.of(rivals, result.measurement() != null, conditions.sharedConfig()),
                Scaling.of(result.benchmarks()),
                matrices,
                Timelines.of(rivals),
                conditions,
                result.notes());
    }

    /** What a suite has besides its entries. */
    static Part ofWhole(String heading, String brief, Result result, Suite suite) {
        return new Part(
                heading,
                brief,
                new Verdicts(List.of(Notices.ofSuite(result.environment(), suite)), List.of(), List.of(), ""),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Conditions.ofWhole(result, suite),
                result.notes());
    }
}
