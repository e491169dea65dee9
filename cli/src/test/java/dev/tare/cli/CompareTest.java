package dev.tare.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CompareTest extends Sandbox {
    @Test
    void showsBenchstatsTableWithIntervalsAndListsTheUnmatched() throws IOException {
        assertThat(compare(go("A", 100) + go("B", 2000) + go("Gone", 5), go("A", 110) + go("B", 2000))
                        .out())
                .isEqualTo("""
                        │     old     │                              new                              │
                        │   sec/op    │                        sec/op  vs base                        │
                A         100.0n ± 1%   110.0n ± 1%  +10.00% (p=0.000 n=10)  [+9.3%, +10.7%] slower
                B         2.000µ ± 1%   2.000µ ± 1%        ~ (p=1.000 n=10)  [-0.6%, +0.6%]  same
                Gone      5.000n ± 1%
                geomean   100.0n        469.0n        +4.88%                                        ¹
                ¹ benchmark set differs from baseline; geomeans may not be comparable

                note: Only in old: Gone.
                note: These results were not interleaved, so a difference may be the machine's drift and not the code's. To find out, use: tare run --against REVISION --parse 'BENCHMARK COMMAND'
                """);
    }

    @ParameterizedTest
    @CsvSource({"100, 5%, 0", "105, 5%, 4", "115, 5%, 3", "180, 100%, 0", "250, 100%, 3"})
    void theGateSetsTheStatus(int nanos, String limit, int status) throws IOException {
        assertThat(compare(go("A", 100), go("A", nanos), "--fail-if-slower", limit)
                        .status())
                .isEqualTo(status);
        assertThat(compare(go("A", 100), go("A", nanos)).status()).isZero();
    }

    @Test
    void aMissingOrFailedBenchmarkFailsTheGate() throws IOException {
        assertThat(compare(go("A", 100) + go("B", 100), go("A", 100), "--fail-if-slower", "5%"))
                .matches(ran -> ran.status() == 3 && ran.out().contains("B: it is missing"));
        assertThat(compare(
                        go("A", 100), go("A", 100) + go("New", 9) + "--- FAIL: BenchmarkA\n", "--fail-if-slower", "5%"))
                .matches(ran -> ran.status() == 3 && ran.out().contains("A: it failed"));
        assertThat(compare(go("A", 100), go("A", 100) + go("New", 9), "--fail-if-slower", "5%")
                        .status())
                .isZero();
    }

    @Test
    void aMetricInAnotherUnitFailsTheGate() throws IOException {
        String line = "TARE_JSON {\"name\": \"a\", \"metrics\": {\"load\": {\"value\": 1, \"unit\": \"%s\"}}}\n";
        Ran ran = compare(line.formatted("s").repeat(10), line.formatted("B").repeat(10), "--fail-if-slower", "5%");
        assertThat(ran.out()).contains("changed its unit from 's' to 'B'");
        assertThat(ran.status()).isEqualTo(3);
    }

    @Test
    void stallsFailTheGateThoughTheMedianHolds() throws IOException {
        Function<Integer, String> file = stall -> IntStream.range(0, 200)
                .mapToObj(i -> "BenchmarkA 1 " + (i % 5 == 0 ? stall : 1000 + i % 3) + " ns/op\n")
                .collect(joining());
        assertThat(compare(file.apply(1001), file.apply(5000), "--fail-if-slower", "5%")
                        .status())
                .isEqualTo(3);
        assertThat(compare(file.apply(1001), file.apply(1100), "--fail-if-slower", "5%")
                        .status())
                .isZero();
        assertThat(compare(file.apply(1001), file.apply(1100), "--fail-if-slower", "5%", "--statistic", "p95")
                        .status())
                .isEqualTo(3);
    }

    @Test
    void fallingThroughputIsWorseAndFewForksAreSaidToBeFew() throws IOException {
        JsonNode comparison =
                compare(jmh("x", 100, 5), jmh("x", 50, 5), "--json").json().at("/comparisons/0");
        assertThat(comparison.get("verdict").asString()).isEqualTo("worse");
        assertThat(comparison.get("paired").asBoolean()).isFalse();
        assertThat(comparison.get("p").asDouble()).isCloseTo(2 / 252.0, within(1e-9));
        assertThat(compare(jmh("x", 100, 2), jmh("x", 50, 2)).out()).contains("need >= 4 forks to detect a difference");
    }

    @Test
    void jmhParametersCanBeColumns() {
        JsonNode result = Comparing.compare(
                        jmh("ours", 100, 5) + jmh("theirs", 50, 5), "-col=/lib@(theirs ours)", "--json", "-")
                .json();
        assertThat(Stream.of("baseline", "candidate", "verdict")
                        .map(key -> result.at("/comparisons/0/" + key).asString()))
                .containsExactly("theirs", "ours", "better");
    }

    @Test
    void summariesGetNoSamplesAndNoP() throws IOException {
        JsonNode result = compare(
                        "test a ... bench: 100 ns/iter (+/- 2)\n", "test a ... bench: 150 ns/iter (+/- 2)\n", "--json")
                .json();
        assertThat(result.at("/benchmarks/0/metrics/time/samples")).isEmpty();
        assertThat(result.at("/comparisons/0/p").isNull()).isTrue();
        assertThat(result.at("/comparisons/0/ratio").asDouble()).isCloseTo(1.5, within(1e-9));
    }

    @Test
    void nothingInCommonIsAnErrorThatNamesTheCause() throws IOException {
        assertThat(compare(go("A-8", 1), go("A-4", 1)))
                .matches(ran -> ran.status() == 2 && ran.err().contains("-ignore /gomaxprocs"));
        assertThat(compare(go("A-8", 1), go("A-4", 1), "--ignore", "/gomaxprocs")
                        .status())
                .isZero();
        assertThat(compare(go("A", 1), go("A", 1), "-filter", ".name:B").status())
                .isEqualTo(2);
    }

    @Test
    void differentMachinesAreNotedAndNeverPassAGateUnseen() throws IOException {
        String before = "cpu: one\n" + go("A", 1);
        String after = "cpu: other\n" + go("A", 1);
        assertThat(compare(before, after).out())
                .contains("different machines (cpu: one against other)", "add -ignore cpu");
        assertThat(compare(before, after, "--fail-if-slower", "5%").status()).isEqualTo(2);
    }

    @Test
    void namesStayTextAndTheHomeStaysPrivate() throws IOException {
        String file = "{\"results\": [{\"command\": \"=a|`b`\\n<img> /home/al/x\", \"times\": [1, 2]}]}";
        assertThat(compare(file, file, "-format", "markdown").out()).contains("| `` =a\\|`b`\\n<img> ~/x `` | ");
        assertThat(compare(file, file, "--format", "csv").out()).contains("\n\"'=a|`b`\n<img> ~/x\",1.5,");
    }

    @Test
    void taresOwnResultsAndExportsReadBackAlike() throws Exception {
        JsonNode saved = json(tare("run", "-r", "7", "--export-go", "go.txt", "--export-json", "h.json", "true", "true")
                .lastLine());
        write("saved.json", saved.toString());
        for (String file : List.of("saved.json", "go.txt", "h.json")) {
            JsonNode read =
                    Comparing.compare("", "--json", folder.resolve(file)).json();
            assertThat(read.get("comparisons")).isEmpty();
            assertThat(read.get("benchmarks")).hasSize(2);
            assertThat(read.at("/benchmarks/1/metrics/time/median").asDouble())
                    .isCloseTo(saved.at("/benchmarks/1/metrics/time/median").asDouble(), withinPercentage(1e-9));
        }
    }

    @Test
    void anExportNeverOverwritesAnInput() throws IOException {
        assertThat(compare(
                                go("A", 1),
                                go("A", 2),
                                "--export-go",
                                folder.resolve("new").toString())
                        .status())
                .isEqualTo(2);
        assertThat(folder.resolve("new")).hasContent(go("A", 2));
    }

    private Ran compare(String before, String after, String... options) throws IOException {
        return Comparing.compare(
                "",
                Stream.concat(
                                Stream.of(options),
                                Stream.of("old=" + write("old", before), "new=" + write("new", after)))
                        .toArray());
    }

    /** Ten samples within 1% of the time. */
    private static String go(String name, double nanos) {
        return IntStream.range(0, 10)
                .mapToObj(i -> "Benchmark" + name + " 100 " + nanos * (1 + (i * 7 % 10 - 4.5) / 500) + " ns/op\n")
                .collect(joining());
    }

    private static String jmh(String library, int rate, int forks) {
        return "[{\"benchmark\": \"B.m\", \"mode\": \"thrpt\", \"params\": {\"lib\": \"" + library
                + "\"}, \"primaryMetric\": {\"scoreUnit\": \"ops/s\", \"rawData\": "
                + IntStream.range(0, forks)
                        .mapToObj(fork -> List.of(rate + fork / 10.0, rate - fork / 20.0))
                        .toList() + "}}]\n";
    }

    @Test
    void theGateCoversTheUnitsThatTheFilterNamesAndCopesWithZeros() throws IOException {
        String before = "BenchmarkA 1 9.000 ns/op 0 B/op\n" + "BenchmarkA 1 9.000 ns/op 8 B/op\n".repeat(9);
        String after = "BenchmarkA 1 9.000 ns/op 800 B/op\n".repeat(10);
        assertThat(compare(before, after, "--fail-if-slower", "5%").status()).isZero();
        assertThat(compare(before, after, "--fail-if-slower", "5%", "-filter", ".unit:(ns/op OR B/op)")
                        .status())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, inconclusive, 4", "1, 2, inconclusive, 4", "1, 5, worse, 3", "1.000, 1.000, same, 0"})
    void roundingBoundsTheVerdictAndTheGate(String before, String after, String verdict, int status)
            throws IOException {
        for (Function<String, String> file : List.<Function<String, String>>of(
                time -> ("BenchmarkA 100 " + time + " ns/op\n").repeat(10),
                time -> "test a ... bench: " + time + " ns/iter (+/- 0)\n")) {
            assertThat(compare(file.apply(before), file.apply(after), "--json")
                            .json()
                            .at("/comparisons/0/verdict")
                            .asString())
                    .isEqualTo(verdict);
            assertThat(compare(file.apply(before), file.apply(after), "--fail-if-slower", "5%")
                            .status())
                    .isEqualTo(status);
        }
    }

    @Test
    void aSavedResultKeepsTheRounding() throws IOException {
        String saved = Comparing.compare("BenchmarkA 100 1 ns/op\n".repeat(10), "--json", "-")
                .out();
        assertThat(compare(saved, saved, "--fail-if-slower", "5%").status()).isEqualTo(4);
    }

    @Test
    void anOrderOfMagnitudeIsShownAndNeverPassesAGate() throws IOException {
        String table = """
                Benchmark Mode Cnt Score Error Units
                A.sum avgt 5 ≈ 10⁻⁷ s/op
                A.sum:p1.00 avgt 0.003 s/op
                A.other avgt 5 2.000 ± 0.001 s/op
                """;
        assertThat(compare(table, table))
                .matches(ran -> ran.status() == 0 && ran.out().contains("order of magnitude"));
        assertThat(compare(table, table.replace("≈ 10⁻⁷", "1.000 ± 0.001"), "--fail-if-slower", "5%")
                        .status())
                .isEqualTo(4);
    }

    @Test
    void logLinesHeadTablesButAreNotShared() throws IOException {
        String log = "pkg: p\nconnecting: hunter2\n" + go("A", 100) + "connecting: hunter3\n" + go("A", 200);
        assertThat(compare(log, log).out()).contains("connecting: hunter2", "connecting: hunter3");
        for (String[] shared : List.of(
                new String[] {"--json"}, new String[] {"-format", "markdown"}, new String[] {"--export-go", "-"})) {
            assertThat(compare(log, log, shared).out())
                    .contains("pkg", "section")
                    .doesNotContain("hunter");
        }
        assertThat(compare(log, log, "--json", "-table", "connecting").out()).contains("hunter2");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() throws IOException {
        String line =
                "TARE_JSON {\"name\": \"a@\", \"labels\": {\"l@\": \"@\"}, \"config\": {\"k@\": \"@\"}, \"caveats\": [\"@\"],"
                        + " \"metrics\": {\"m@\": {\"value\": 1, \"unit\": \"u@\"}}}\nTARE_JSON {\"name\": \"b@\", \"failure\": \"@\"}\n";
        String file = line.replace("@", "\\u001b[2J\\u009b\\u0007\\u202e\\rx");
        for (Ran ran : List.of(
                compare(file, file, "--fail-if-slower", "5%"),
                compare(file, file, "-format", "csv"),
                compare(file, file, "-format", "markdown"),
                compare(file, file, "--export-go", "-"),
                compare(file, go("Other", 1)))) {
            assertThat(ran.out() + ran.err())
                    .contains("[2J")
                    .doesNotContain("\u001b", "\u009b", "\u0007", "\u202e", "\r");
        }
    }

    @Test
    void thousandsOfKeysUnitsAndFailuresAreRead() {
        String file = IntStream.range(0, 3000)
                .mapToObj(
                        i -> "key" + i + ": v\nBenchmarkA" + i + " 10 5 u" + i + "/op\n--- FAIL: BenchmarkB" + i + "\n")
                .collect(joining());
        assertThat(Comparing.compare(file, "-").out()).contains("u2999/op", "more than 100 keys");
    }

    @Test
    void theTailOfARateIsItsLowEnd() throws IOException {
        Function<Integer, String> file = stall -> IntStream.range(0, 200)
                .mapToObj(i -> "BenchmarkA 1 " + (i % 5 == 0 ? stall : 1000 + i % 3) + " ops/s\n")
                .collect(joining());
        assertThat(compare(file.apply(1001), file.apply(100), "--fail-if-slower", "5%", "--statistic", "p95")
                        .status())
                .isEqualTo(3);
    }

    @Test
    void aCandidateInWhichEverythingFailedFailsTheGate() throws IOException {
        assertThat(compare(go("A-4", 1), "--- FAIL: BenchmarkA\n", "--fail-if-slower", "5%")
                        .status())
                .isEqualTo(3);
    }

    @Test
    void aSignalEndsItWhileItWaitsForInput() throws Exception {
        shell("mkfifo input");
        Running running = start(command("compare", "input"));
        try (OutputStream writer = Files.newOutputStream(folder.resolve("input"))) { // opens once tare is reading
            writer.write('x');
            running.process().toHandle().destroy();
            assertThat(running.finish().status()).isEqualTo(143);
        }
    }
}
