package dev.tare.report.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.report.document.Block;
import dev.tare.report.document.Highlight;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ViewsTest {
    @Test
    void aGateListsOnlyTheChecksThatDecidedItAndNotTooMany() {
        List<Gate.Check> checks = IntStream.range(0, 30)
                .mapToObj(i ->
                        new Gate.Check("case " + i, i < 5 ? Gate.Standing.PASSED : Gate.Standing.FAILED, "too slow"))
                .toList();

        Block.Notice failed = ResultNotices.gate("", new Gate(0.05, Statistic.P95, checks));
        assertThat(failed.highlight()).isEqualTo(Highlight.BAD);
        assertThat(failed.headline())
                .isEqualTo("Gate on p95 failed: 25 of 30 benchmarks missing, failed or more than 5% slower.");
        assertThat(failed.details())
                .hasSize(21)
                .startsWith("case 5: too slow")
                .endsWith("and 5 more; --json has them all");
        assertThat(ResultNotices.gate("", new Gate(0.05, Statistic.MEDIAN, checks.subList(0, 5)))
                        .details())
                .isEmpty();
    }

    @Test
    void aGroupShowsEachMetricInTheScaleOfItsSmallestValue() {
        BenchmarkGroup group =
                new BenchmarkGroup(List.of(timed(Identity.named("a"), 0.0005), timed(Identity.named("b"), 0.25)));

        assertThat(group.medians(Metric.TIME)).isEqualTo("500 µs · 250000 µs");
    }

    @Test
    void methodsComparedWithEachOtherAreNamedByClassAndParameters() {
        Identity method = Identity.withLabels("a.Lookup.tree", Map.of("size", "10"), Map.of());

        assertThat(BenchmarkNames.title(timed(method.withVariant("tree"), 1))).isEqualTo("a.Lookup/size=10");
        assertThat(BenchmarkNames.title(timed(method.withVariant("main"), 1))).isEqualTo("a.Lookup.tree/size=10");
    }

    private static Benchmark timed(Identity id, double seconds) {
        return new Benchmark(id, Status.OK, null, Map.of(Metric.TIME, Metric.of(Unit.SECONDS, seconds)), List.of());
    }
}
