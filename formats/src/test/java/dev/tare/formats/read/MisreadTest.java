package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that invite a wrong reading. Each is read rightly, or says what was not read. */
class MisreadTest {
    private static final String TABLE = "Benchmark  Mode  Cnt   Score   Error  Units\n";

    private static String jmh(String jvm, String iterations, String summary) {
        return "# JMH version: 1.37\n# VM version: " + jvm + "\n# Benchmark mode: Average time, time/op\n"
                + "# Benchmark: demo.A.send\n\n# Fork: 1 of 1\n" + iterations + "\n" + TABLE + "A.send     avgt    2  "
                + summary + "  s/op\n";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Iteration   1: 10.000 s/opG [12s]\nIteration   2: 30.000 s/op\n",
                "<====> 75% EXECUTING [1s]Iteration   1: \n> :jmh\n10.000 s/op\nIteration   2: 30.000 s/op> 75% EXECUTING\n",
                "Iteration   1: took 5 ms\nmore\n10.000 s/op\nIteration   2: done.30.000 s/op\n"
            })
    void jmhIterationsAreReadThroughOtherOutput(String iterations) {
        Recording read = Samples.read(jmh("17", iterations, "20.000"));
        assertThat(only(read).time().samples()).containsExactly(10, 30);
        assertThat(read.caveats()).isEmpty();
    }

    static Stream<String> contradictions() {
        return Stream.of(
                jmh("17", "Iteration   1: 10.000 s/op\n", "20.000 ± 1.000"),
                jmh("17", "Iteration   1: count=510.000 s/op\nIteration   2: 30.000 s/op\n", "20.000 ± 1.000"),
                "[{\"benchmark\": \"a\", \"mode\": \"avgt\", \"primaryMetric\": {\"score\": 20, \"scoreUnit\": \"s/op\", \"rawData\": [[10]]}}]",
                "{\"results\": [{\"command\": \"a\", \"mean\": 20, \"times\": [10]}]}",
                "{\"benchmarks\": [{\"fullname\": \"a\", \"stats\": {\"mean\": 20, \"data\": [10]}}]}",
                "{\"Benchmarks\": [{\"Method\": \"a\", \"Statistics\": {\"Mean\": 2e10, \"Median\": 2e10, \"OriginalValues\": [1e10]}}]}",
                "{\"benchmarks\": [{\"name\": \"a\", \"repeatIterations\": 1, \"metrics\": {\"timeNs\": {\"median\": 2e10, \"runs\": [1e10]}}}]}",
                "Benchmark Time CPU Iterations\na 10.0 s 10.0 s 1\na_mean 20.0 s 20.0 s 2\na_stddev 1.00 s 1.00 s 2\n");
    }

    @ParameterizedTest
    @MethodSource("contradictions")
    void samplesThatTheFilesOwnSummaryContradictsGiveWayToIt(String text) {
        Recording read = Samples.read(text);
        assertThat(only(read).time().size()).isZero();
        assertThat(only(read).time().median()).isCloseTo(20, within(1e-9));
        assertThat(read.caveats()).anyMatch(note -> note.contains("own summary"));
    }

    @Test
    void aRowWhoseIterationsAreMissingIsRead() {
        assertThat(Samples.read(jmh("17", "Iteration   1: 20.000 s/op\n", "20.000")
                                + "A.early    avgt    2   7.000  s/op\n")
                        .benchmarks())
                .extracting(benchmark ->
                        benchmark.id().name() + " " + benchmark.time().median())
                .containsExactlyInAnyOrder("demo.A.send 20.0", "A.early 7.0");
    }

    static Stream<Arguments> oneNameUnderTwoConditions() {
        String json =
                "{\"benchmark\": \"a\", \"mode\": \"avgt\", \"jdkVersion\": \"%s\", \"primaryMetric\": {\"scoreUnit\": \"s/op\", \"rawData\": [[1]]}}";
        String run = jmh("17", "Iteration   1: 20.000 s/op\n", "20.000");
        String criterion =
                "     Running benches/x.rs (target/release/deps/%s-0123456789abcdef)\nm  time:   [1.0 s 1.1 s 1.2 s]\n";
        String table = "| Method | Mean |\n| A | 1.00 ns |\n\n";
        return Stream.of(
                Arguments.of(run + run.replace("version: 17", "version: 21"), "17", "21"),
                Arguments.of(
                        run + run.replace("# Benchmark mode", "# VM options: -Dkey=secret\n# Benchmark mode"),
                        "17",
                        "17 #2"),
                Arguments.of("[" + json.formatted(17) + "," + json.formatted(21) + "]", "JDK 17", "JDK 21"),
                Arguments.of(criterion.formatted("a") + criterion.formatted("b"), "a", "b"),
                Arguments.of(
                        "| Method | Runtime | Mean |\n| A | .NET 8 | 1.00 ns |\n| A | .NET 9 | 2.00 ns |\n",
                        ".NET 8",
                        ".NET 9"),
                Arguments.of(table + table, "#1", "#2"));
    }

    @ParameterizedTest
    @MethodSource("oneNameUnderTwoConditions")
    void runsUnderDifferentConditionsStayApart(String text, String first, String second) {
        assertThat(Samples.read(text).benchmarks())
                .extracting(benchmark -> benchmark.id().config().get("job"))
                .containsExactly(first, second);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "test a ... bench: 100 ns/iter (+/- 1)\ntest a ... bench: 900 ns/iter (+/- 1)\n",
                "BenchmarkA 1 100 ns/op\nok  \tone\t1.0s\nBenchmarkA 1 900 ns/op\nok  \ttwo\t1.0s\n",
                TABLE + "A.a avgt 2 1.000 s/op\n" + TABLE + "A.a avgt 2 9.000 s/op\n"
            })
    void poolingThatMayBeWrongIsNoted(String text) {
        assertThat(Samples.read(text).caveats()).anyMatch(note -> note.contains("pooled"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0\t NaN ns/op\t 0 B/op", "0\t 0 ns/op", "5\t +Inf ns/op\t 8 B/op"})
    void aGoBenchmarkWithoutATimeHasFailed(String figures) {
        assertThat(Samples.read("BenchmarkGood 1 100 ns/op\nBenchmarkBad \t " + figures + "\n")
                        .benchmarks())
                .extracting(Benchmark::status)
                .containsExactly(Status.OK, Status.FAILED);
    }

    @Test
    void goResultsAreReadThroughTheBenchmarksOwnOutput() {
        Recording read = Samples.read("""
                goos: linux
                loadingBenchmarkA-8 \t 1\t 100 ns/op
                BenchmarkA-8 \thello
                3 5 retries
                hello again       1\t 200 ns/op
                """);
        assertThat(only(read).metrics()).containsOnlyKeys(Metric.TIME);
        assertThat(only(read).time().samples()).containsExactly(new double[] {100e-9, 200e-9}, within(1e-15));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BenchmarkA 1 100 ns/op\n\nBenchmarkB 1 1,234 ns/op\n",
                "BenchmarkA 1 100 ns/op\n\n// BenchmarkB 1 100 ns/op\n",
                TABLE + "A.a avgt 2 1.000 s/op\nA.b avgt 2 1,234.000 s/op\n",
                "test a ... bench: 100 ns/iter (+/- 1)\n\nbench: 100 ns/iter (+/- 1)\n",
                "a  time:   [1.00 s 1.10 s 1.20 s]\n\n    time:   [1.00 s 1.10 s 1.20 s]\n",
                "Benchmark Time CPU Iterations\na 100 ns 100 ns 1\nb 100 ns     100 ns oops\n",
                "| Method | Mean |\n| A | 1.00 ns |\n| B | x | 1.00 ns |\n",
                TABLE + "A.a avgt 2 1.000 s/op\nBenchmark,Mode,Threads,Score,Unit\nA.a,avgt,1,1.0,s/op\n"
            })
    void aLineThatLooksLikeAResultAndWasNotReadIsReported(String text) {
        Recording read = Samples.read(text);
        assertThat(read.benchmarks()).hasSize(1);
        assertThat(read.caveats()).anyMatch(note -> note.startsWith("Line 3 looks like a result"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BenchmarkA 1 100 ns/op\nBenchmarkB 1 5",
                "BenchmarkA 1 100 ns/op\nBenchmarkB 1 5 ns/o",
                "# JMH version: 1.37\n# Benchmark: a.A.a\nIteration   1: 1.000 ops/ms\nIteration   2: 1.000 ops/m",
                TABLE + "A.a avgt 2 1.000 s/op\nA.b avgt 2 1.0",
                "test a ... bench: 100 ns/iter (+/- 1)\ntest b ... ",
                "a  time:   [1.00 s 1.10 s 1.20 s]\nBenchmarking b: Warming up for 3.0000 s\n",
                "| Method | Mean |\n| A | 1.00 ns |\n| B | 1.00 m",
                "Method,Job,Mean\nA,Dry,1.00 ms\nB,Dry,1.00 m"
            })
    void aLogThatIsCutShortKeepsItsFinishedBenchmarks(String text) {
        Recording read = Samples.read(text);
        assertThat(only(read).metrics().values()).allMatch(metric -> metric.size() <= 1);
        assertThat(read.caveats()).anyMatch(note -> note.contains("cut short"));
    }

    @Test
    void everyToolInOneLogIsRead() {
        Recording read =
                Samples.read(Samples.ALL.get("libtest") + Samples.ALL.get("divan") + Samples.ALL.get("criterion"));
        assertThat(read.source().format()).isEqualTo("libtest and Divan and Criterion");
        assertThat(read.benchmarks())
                .extracting(benchmark -> benchmark.id().name())
                .containsExactly(
                        "b::Parse",
                        "b::Broken",
                        "b/outer/Parse",
                        "b/last",
                        "short",
                        "a group with a long name/Parse",
                        "Broken");
    }

    @Test
    void catch2NamesAreJoinedAndFreeOfOtherOutput() {
        assertThat(Samples.read(Samples.ALL.get("catch2")).benchmarks())
                .extracting(benchmark -> benchmark.id().fullName())
                .containsExactly(
                        "Parse a text whose name is too long for one line/test=Reading quickly",
                        "other/test=Reading quickly",
                        "Broken/test=Reading quickly");
    }

    @Test
    void androidsFramesShareTheirRunAndItsBookkeepingIsNoResult() {
        Benchmark scroll = only(Samples.read("""
                {"benchmarks": [{"name": "scroll", "totalRunTimeNs": 5, "warmupIterations": 0, "repeatIterations": 2,
                  "metrics": {"frameCount": {"median": 2, "runs": [2, 2]}},
                  "sampledMetrics": {"frameDurationCpuMs": {"P50": 5, "runs": [[4, 6], [8, 10]]}}}]}
                """));
        assertThat(scroll.metrics().keySet()).containsExactly("frameDurationCpuMs", "frameCount");
        assertThat(scroll.metrics().get(scroll.mainMetric()).meansOfRounds().samples())
                .containsExactly(new double[] {0.005, 0.009}, within(1e-12));
    }

    @Test
    void aHarnesssLogReachesNoPartOfItsRecording() {
        Recording read = ResultFiles.readHarnessLog("log", """
                pkg: p
                connecting: hunter2
                mode: hunter2
                BenchmarkA 1 100 ns/op
                BenchmarkB 1 hunter2 ns/op
                BenchmarkC \tpanic: hunter2
                """.getBytes(UTF_8));
        assertThat(read.benchmarks().getFirst().id().config()).isEqualTo(Map.of("pkg", "p"));
        assertThat(read.caveats()).anyMatch(note -> note.contains("not read"));
        assertThat(read.toString()).doesNotContain("hunter2");
        for (String log : List.of("BenchmarkB 1 5x hunter2 ns/op\n", "{\"a\": hunter2}\n")) {
            assertThatThrownBy(() -> ResultFiles.readHarnessLog("log", log.getBytes(UTF_8)))
                    .hasMessageNotContaining("hunter2");
        }
    }

    private static Benchmark only(Recording recording) {
        assertThat(recording.benchmarks()).hasSize(1);
        return recording.benchmarks().getFirst();
    }
}
