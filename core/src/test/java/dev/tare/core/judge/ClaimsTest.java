package dev.tare.core.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    private static final Benchmark OWN = cell(
            "ours", MatrixCell.OWN, 2316900, 2051500, 2138500, 2369000, 2100500, 2018600, 1987400, 2486700, 2429000);
    private static final Benchmark RIVAL = cell(
            "rival",
            MatrixCell.COMPETITOR,
            5492000,
            5441400,
            5299900,
            6430100,
            5061600,
            4727400,
            5299200,
            6404900,
            7664000);
    private static final Benchmark SLOW = cell("slow", MatrixCell.COMPETITOR, 9e6, 9e6, 9e6);

    @Test
    void takesTheFastestCompetitorsQuartileOverTheAuthorsByNearestRank() {
        Claim claim = judge(2, OWN, SLOW, RIVAL);
        assertThat(claim.ratio()).isCloseTo(5299200.0 / 2369000, within(1e-12));
        assertThat(claim.holds()).isTrue();
        assertThat(claim.reason()).isEqualTo("p25 of 'rival' 5.30 ms / p75 of 'ours' 2.37 ms = 2.24, at least 2");
    }

    @Test
    void aNearMissIsNotRoundedUpToTheFactor() {
        assertThat(judge(2.24, OWN, SLOW, RIVAL).reason()).endsWith("= 2.23, less than 2.24");
        assertThat(judge(2.24, OWN, SLOW, RIVAL).holds()).isFalse();
    }

    @Test
    void failsWithoutAnyTimeThatItNeeds() {
        assertThat(List.of(
                        judge(2),
                        judge(2, OWN, SLOW),
                        judge(2, OWN, SLOW, RIVAL.withStatus(Status.EXCLUDED, "wrong output")),
                        judge(2, OWN.withStatus(Status.EXCLUDED, "it hung"), SLOW, RIVAL)))
                .allMatch(claim -> !claim.holds() && claim.ratio() == null)
                .extracting(Claim::reason)
                .containsExactly(
                        "its row was not measured",
                        "'rival' was not measured",
                        "'rival' has no times: wrong output",
                        "'ours' has no times: it hung");
    }

    private static Claim judge(double factor, Benchmark... cells) {
        return Claims.judge(new Claim.Terms("apply", "big", factor, List.of("slow", "rival")), List.of(cells));
    }

    private static Benchmark cell(String name, String role, double... nanos) {
        return new Benchmark(
                Identity.withLabels("apply", Map.of(MatrixCell.WORKLOAD, "big"), Map.of(MatrixCell.ROLE, role))
                        .withVariant(name),
                Status.OK,
                null,
                Map.of(
                        Metric.TIME,
                        Metric.of(
                                Unit.SECONDS,
                                Arrays.stream(nanos).map(value -> value / 1e9).toArray())),
                List.of());
    }
}
