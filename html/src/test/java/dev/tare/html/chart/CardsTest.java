package dev.tare.html.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.html.Results;
import dev.tare.report.document.Block;
import dev.tare.report.view.PageVersion;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CardsTest {
    @Test
    void curvesFollowNumericParametersOnly() {
        List<Benchmark> paths = Stream.of("4kB/poly=32a", "15/poly=32a", "512/poly=32a", "15/poly=64b")
                .map(end -> Results.timed(Identity.ofPath("CRC/size=" + end + "-8", '=', Map.of()), 1, 2))
                .toList();

        assertThat(cards(ScalingCards.of(paths))).singleElement().satisfies(card -> {
            assertThat(card.title()).isEqualTo("CRC/poly=32a-8");
            assertThat(card.charts().getFirst().series().getFirst().points())
                    .extracting(Chart.Point::x)
                    .containsExactly(15.0, 512.0, 4000.0);
        });
        assertThat(cards(ScalingCards.of(Results.scaling().benchmarks()))
                        .getFirst()
                        .table()
                        .rows())
                .extracting(row -> row.getFirst().plainText())
                .containsExactly("list, main", "list, working tree", "map, main", "map, working tree");
    }

    @Test
    void aHistogramSourceCountsItsRepeatsAndHasNoRunOrder() {
        Metric.Builder metric = new Metric.Builder(Unit.SECONDS);
        metric.add(0, 1.0, 70);
        metric.add(0, 2.0, 30);
        Benchmark benchmark =
                new Benchmark(Identity.named("a"), Status.OK, null, Map.of(Metric.TIME, metric.build()), List.of());

        assertThat(cards(benchmark).getFirst().charts())
                .singleElement()
                .satisfies(chart -> assertThat(chart.series().getFirst().bins())
                        .startsWith(70)
                        .endsWith(30));
    }

    @Test
    void aNameThatAHarnessReportsAgainGetsACardOfItsOwn() {
        Identity before = Identity.named("parse").withVariant("old");
        Identity after = before.withVariant("new");

        assertThat(cards(
                        Results.timed(before, 3e-6),
                        Results.timed(after, 2e-6),
                        Results.timed(before, 3),
                        Results.timed(after, 2)))
                .extracting(Card::brief)
                .containsExactly("3.00 µs · 2.00 µs", "3.00 s · 2.00 s");
    }

    private static List<Card> cards(Benchmark... benchmarks) {
        return cards(DistributionCards.of(Results.of(List.of(benchmarks), List.of()), PageVersion.CURRENT));
    }

    private static List<Card> cards(Block list) {
        return ((CardList) list).cards();
    }
}
