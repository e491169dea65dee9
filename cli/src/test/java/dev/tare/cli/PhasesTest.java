package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** UI phases, as a probe reports them in a log. */
class PhasesTest extends Sandbox {
    @TempDir
    Path logs;

    private static String phase(String name, double p95, int over50, int layouts, int height) {
        return """
                TARE_JSON {"name": "%s", "labels": {"scenario": "chat"}, "metrics": {\
                "gap_p95": {"value": %s, "unit": "ms"}, "gap_p99": {"value": %s, "unit": "ms"},\
                "gaps_over_50ms": {"value": %s, "better": "lower"}, "frames": {"value": 700, "better": "higher"},\
                "counter.layouts": {"value": %s, "better": "unknown"},\
                "invariant.height": {"value": %s, "better": "unknown", "exact": true}}}
                """.formatted(name, p95, p95 + 2, over50, layouts, height);
    }

    private static String runs(double p95, int over50, int layouts) {
        return IntStream.range(0, 6)
                .mapToObj(run -> phase("scroll", p95 + run / 10.0, over50, layouts, 900))
                .collect(Collectors.joining());
    }

    private Ran compare(String before, String after, String... options) throws IOException {
        return Comparing.compare(
                "",
                Stream.concat(
                                Stream.of(
                                        "old=" + Files.writeString(logs.resolve("old"), before),
                                        "new=" + Files.writeString(logs.resolve("new"), after)),
                                Stream.of(options))
                        .toArray());
    }

    @Test
    void twoSingleRunsGetFiguresAndNoVerdict() throws IOException {
        assertThat(compare(
                                phase("scroll", 50, 128, 261, 900) + phase("think", 33.3, 22, 24, 940),
                                phase("scroll", 16.7, 0, 27, 900) + phase("think", 28.9, 2, 24, 940))
                        .out())
                .startsWith("""
                scenario: chat. Before: old (1 run). After: new (1 run).

                Phase   Before p95 / p99 (ms)  After p95 / p99 (ms)  Gaps >50 ms, before / after
                scroll          50.00 / 52.00         16.70 / 18.70                      128 / 0
                think           33.30 / 35.30         28.90 / 30.90                       22 / 2

                No verdict: one run is one sample, however many gaps it has, and these runs are too few.
                """)
                .contains("  scroll: layouts 261 / 27\n", "Invariants match: height.", "--parse")
                .doesNotContain("better", "worse", "geomean", "need >=");
        assertThat(compare(phase("scroll", 50, 128, 261, 900), phase("scroll", 16.7, 0, 27, 900), "--export-html", "-")
                        .out())
                .contains(">no verdict<", "too few runs")
                .doesNotContain(">inconclusive<", "n=1+1");
    }

    @Test
    void severalRunsGetVerdictsButCountersNever() throws IOException {
        assertThat(compare(runs(50, 128, 261), runs(17, 0, 27)).out())
                .contains("medians of 6 runs")
                .containsPattern("scroll +gap_p95 +-65.7% +\\[.*] +better")
                .containsPattern("scroll +gaps_over_50ms +-128 +\\[.*] +better");
        assertThat(compare(runs(50, 128, 261), runs(17, 0, 27), "--json")
                        .json()
                        .get("comparisons")
                        .valueStream()
                        .map(comparison -> comparison.get("metric").asString()))
                .containsExactly("gap_p95", "gap_p99", "gaps_over_50ms", "frames");
    }

    @Test
    void aLesserFigureIsShownWhenItGotWorse() throws IOException {
        assertThat(compare(runs(50, 128, 261), runs(17, 0, 27).replace("700", "300"))
                        .out())
                .containsPattern("scroll +frames +-57.1% .* worse");
    }

    @Test
    void aChangedOrLostInvariantIsShownInEveryFormat() throws IOException {
        String before = phase("scroll", 50, 1, 1, 900);
        String after = phase("scroll", 17, 0, 1, 902);

        assertThat(compare(before, after).out())
                .contains("Invariants DIFFER: scroll.", "900 in 'old' and 902 in 'new'");
        assertThat(compare(before, after, "-format", "markdown").out()).contains("Invariants DIFFER");
        assertThat(compare(before, after, "--json").json().at("/caveats/0").asString())
                .contains("'height' of 'scroll' is 900 in 'old' and 902 in 'new'");
        assertThat(compare(before, before.replace("invariant.height", "other")).out())
                .contains("900 in 'old' and missing in 'new'");
    }

    @Test
    void changedWorkFailsAGateHoweverFastItIs() throws IOException {
        String before = runs(50, 128, 261);
        String after = runs(17, 0, 27);
        String[] gate = {"--fail-if-slower", "5%"};
        assertThat(compare(before, after, gate).status()).isZero();

        Ran changed = compare(before, after.replace("900", "902"), gate);
        assertThat(changed.status()).isEqualTo(3);
        assertThat(changed.out() + changed.err()).contains("its invariant 'height' changed from 900 to 902");
        assertThat(compare(
                                before,
                                after.replace("900", "902"),
                                "--fail-if-slower",
                                "5%",
                                "-filter",
                                ".unit:gap_p95-sec")
                        .status())
                .as("filtered out")
                .isEqualTo(3);
        assertThat(compare(before, after.replace("invariant.", "counter."), gate)
                        .status())
                .as("lost")
                .isEqualTo(3);
        assertThat(compare(before.replace("invariant.", "counter."), after, gate)
                        .status())
                .as("added")
                .isZero();
    }

    @Test
    void changedWorkFailsAGateOnRoundsInAnyBenchmark() throws Exception {
        String line = """
                TARE_JSON {"name": "sum", "metrics": {"time": {"value": %s, "unit": "ms"}, "invariant.total": {"value": %s}}}
                """;
        write("before", line.formatted(9, 55));
        write("same", line.formatted(5, 55));
        write("other", line.formatted(5, 54));

        assertThat(tare("run", "--parse", "--runs", "8", "--fail-if-slower", "5%", "cat before", "cat same")
                        .status())
                .isZero();
        Ran changed = tare("run", "--parse", "--runs", "8", "--fail-if-slower", "5%", "cat before", "cat other");
        assertThat(changed.status()).isEqualTo(3);
        assertThat(changed.out()).contains("its invariant 'total' changed from 55 to 54");
    }

    @Test
    void aFailedPhaseKeepsItsRowAndItsReason() throws IOException {
        Ran ran = compare(
                phase("scroll", 50, 1, 1, 900) + phase("think", 50, 1, 1, 900), phase("scroll", 50, 1, 1, 900) + """
                TARE_JSON {"name": "think", "labels": {"scenario": "chat"}, "failure": "no frame came for 10 s"}
                """);

        assertThat(ran.out())
                .containsPattern("think +50.00 / 52.00 +failed +1 / -")
                .doesNotContain("Invariants match");
        assertThat(ran.err()).contains("no frame came for 10 s");
    }

    @Test
    void namesStayTextInMarkdown() throws IOException {
        String log = phase("a|b <i>", 50, 1, 1, 900);

        assertThat(compare(log, log, "-format", "markdown").out())
                .contains("| a\\|b \\<i\\> | 50.00 / 52.00 | 50.00 / 52.00 | 1 / 1 |");
    }

    @Test
    void otherBenchmarksAndChosenUnitsKeepTheUsualTables() throws IOException {
        String log = phase("scroll", 50, 1, 1, 900) + "BenchmarkParse 1 100 ns/op\n";

        assertThat(compare(log, log).out())
                .contains("Before p95 / p99", "Parse")
                .doesNotContain("gap_p95-sec");
        assertThat(compare(log, log, "-filter", ".unit:gap_p95-sec").out())
                .contains("gap_p95-sec")
                .doesNotContain("Before p95 / p99");
    }
}
