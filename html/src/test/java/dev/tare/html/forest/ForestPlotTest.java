package dev.tare.html.forest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Result;
import dev.tare.html.Results;
import dev.tare.report.view.VerdictSentences;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForestPlotTest {
    @Test
    void aMatrixIsColouredFromItsAuthorsSide() {
        assertThat(plots(Results.matrix()).getFirst().shown().rows())
                .extracting(row -> row.highlight() + " " + row.verdict())
                .containsExactly("GOOD rival slower", "BAD rival faster", "GOOD rival slower");
    }

    @Test
    void aChangeFromZeroIsADifference() {
        ForestPlot others = plots(Results.scaling()).getLast();

        assertThat(others.shown().rows())
                .hasSize(4)
                .allSatisfy(row -> assertThat(List.of(row.medians(), row.estimate(), row.verdict()))
                        .containsExactly("0 → 24 B", "+24 B", "worse"));
        assertThat(others.folded().rows()).hasSize(4);
    }

    @Test
    void theWorstComesFirstAmongMany() {
        ForestPlot plot = plots(Results.many(50)).getFirst();

        assertThat(plot.shown().rows().getFirst().name()).isEqualTo("case 7");
        assertThat(plot.shown().rows().size() + plot.folded().rows().size()).isEqualTo(50);
        assertThat(plot.counts()).extracting(ForestPlot.Count::text).containsExactly("1 slower", "49 faster");
    }

    private static List<ForestPlot> plots(Result result) {
        return ForestPlot.of(
                result,
                result.comparisons().stream()
                        .filter(VerdictSentences::seeksVerdict)
                        .toList());
    }
}
