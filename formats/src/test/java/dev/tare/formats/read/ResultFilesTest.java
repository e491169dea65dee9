package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Unit;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFilesTest {
    private static final String FORMATS = "dev.tare.formats.read.Samples#formats";

    @ParameterizedTest
    @MethodSource(FORMATS)
    void findsTheTimeAndTheFailures(String format) {
        String text = Samples.ALL.get(format);
        List<Benchmark> benchmarks = Samples.read(text).benchmarks();
        assertThat(benchmarks)
                .filteredOn(benchmark -> benchmark.id().name().contains("Parse"))
                .singleElement()
                .satisfies(parse -> assertThat(parse.time().median()).isCloseTo(2e-6, withinPercentage(1e-9)))
                .satisfies(parse ->
                        assertThat(parse.id().labels().containsKey("size")).isEqualTo(text.contains("size")));
        assertThat(benchmarks)
                .filteredOn(benchmark -> !benchmark.isOk())
                .hasSize(text.contains("Broken") ? 1 : 0)
                .allMatch(broken -> broken.id().name().contains("Broken"));
    }

    @ParameterizedTest
    @MethodSource(FORMATS)
    void howItWasSavedChangesNothing(String format) {
        String text = Samples.ALL.get(format);
        String windows = "\ufeff" + text.replace("\n", "\r\n");
        assertThat(Stream.of(
                                windows.getBytes(UTF_8),
                                windows.getBytes(UTF_16LE),
                                windows.getBytes(UTF_16BE),
                                text.stripTrailing().getBytes(UTF_8),
                                ("[12:00] starting\n{\"level\": \"info\"}\n\n" + text + "\ndone\n").getBytes(UTF_8))
                        .map(Samples::read))
                .allSatisfy(recording ->
                        assertThat(recording).usingRecursiveComparison().isEqualTo(Samples.read(text)));
    }

    @ParameterizedTest
    @MethodSource(FORMATS)
    void aPrefixOnEveryLineChangesNothing(String format) {
        String text = Samples.ALL.get(format);
        for (String prefix : List.of(
                "\u001b[0m[info] ",
                "09:15:%02d  ",
                "2030-03-04T09:15:%02d.1234567Z ",
                "[2030-03-04T09:15:%02d.123Z] ",
                "bench (linux)\tRun it\t2030-03-04T09:15:%02d.1234567Z ",
                "#12 %d.5 ",
                "bench_1  | ",
                "[%3ds]",
                "app:bench: ",
                "some words ",
                "> ",
                "    ")) {
            List<String> lines = text.lines().toList();
            String log = IntStream.range(0, lines.size())
                    .mapToObj(i -> prefix.formatted(8 + i) + lines.get(i) + "\n")
                    .collect(joining());
            assertThat(Samples.read(log)).as(prefix).usingRecursiveComparison().isEqualTo(Samples.read(text));
        }
    }

    @ParameterizedTest
    @MethodSource(FORMATS)
    void aFileCutAnywhereGivesNoFigureThatTheWholeFileLacks(String format) {
        String text = Samples.ALL.get(format);
        List<Double> known = new ArrayList<>();
        Samples.read(text).benchmarks().forEach(benchmark -> known.addAll(times(benchmark)));
        for (int length = 1; length < text.length(); length++) {
            try {
                for (Benchmark benchmark :
                        Samples.read(text.substring(0, length)).benchmarks()) {
                    if (!benchmark.id().name().endsWith("_mean")
                            && !benchmark.id().name().endsWith("_median")) {
                        assertThat(known).as(text.substring(0, length)).containsAll(times(benchmark));
                    }
                }
            } catch (UsageException refused) {
                assertThat(refused).hasMessageStartingWith("the.file: ");
            }
        }
    }

    private static List<Double> times(Benchmark benchmark) {
        Metric time = benchmark.time();
        return time == null
                ? List.of()
                : time.size() == 0
                        ? List.of(time.median())
                        : Arrays.stream(time.samples()).boxed().toList();
    }

    @ParameterizedTest
    @MethodSource(FORMATS)
    void aSoundFileHasNoLineThatWasNotRead(String format) {
        assertThat(Samples.read(Samples.ALL.get(format)).caveats()).allMatch(note -> note.contains("debug or"));
    }

    @Test
    void forksAndProcessesAreRounds() {
        assertThat(time("jmh-log").perRound(Sorted::size)).containsExactly(2, 1);
        assertThat(time("jmh-json").perRound(Sorted::size)).containsExactly(6, 2);
        assertThat(time("pyperf").perRound(Sorted::size)).containsExactly(2, 1);
        assertThat(time("go").perRound(Sorted::size)).containsExactly(1, 1, 1);
    }

    @Test
    void parametersKeepTheirOwnPunctuation() {
        assertThat(first("jmh-log").id().labels()).containsEntry("text", "a, b");
        assertThat(first("jmh-table").id().labels()).containsEntry("size", "10 or 2");
        assertThat(first("dotnet").id().labels()).containsEntry("text", "a&b");
    }

    @Test
    void secondaryFiguresAreMetrics() {
        assertThat(Stream.of("go", "jmh-json", "jmh-csv", "jmh-log", "dotnet-markdown", "dotnet-csv")
                        .map(format ->
                                first(format).metrics().get(Metric.ALLOC_BYTES).median()))
                .containsOnly(16.0);
        assertThat(first("go").metrics().get(Metric.THROUGHPUT).median()).isEqualTo(25.25e6);
    }

    @Test
    void throughputIsPerSecondAndBetterHigher() {
        Metric rate = Samples.read("Benchmark Mode Cnt Score Error Units\nB.m thrpt 3 120.000 ± 6.000 ops/min\n")
                .benchmarks()
                .getFirst()
                .metrics()
                .get(Metric.THROUGHPUT);
        assertThat(rate.unit()).isEqualTo(new Unit("ops/s", Unit.Better.HIGHER, false));
        assertThat(rate.reported()).isEqualTo(Estimate.around(2, 0.1));
        assertThat(rate.size()).isZero();
    }

    @Test
    void aDebugBuildIsNoted() {
        assertThat(Samples.read(Samples.ALL.get("google-json")).caveats())
                .singleElement()
                .asString()
                .contains("debug");
    }

    @Test
    void criterionIsItsNewFolders(@TempDir Path folder) throws IOException {
        for (String run : List.of("new", "base")) {
            Path saved = Files.createDirectories(folder.resolve("g/f/8/" + run));
            Files.writeString(
                    saved.resolve("benchmark.json"),
                    "{\"group_id\":\"g\",\"function_id\":\"f\",\"value_str\":\"8\",\"full_id\":\"g/f/8\"}");
            Files.writeString(
                    saved.resolve("sample.json"),
                    run.equals("new") ? "{\"iters\":[1.0,4.0],\"times\":[1e9,8e9]}" : "[[1.0],[5e9]]");
        }
        assertThat(ResultFiles.read("", folder, false).benchmarks())
                .singleElement()
                .satisfies(found -> assertThat(found.time().samples()).containsExactly(1, 2));
        assertThat(ResultFiles.read("", folder.resolve("g/f/8/base"), false)
                        .benchmarks()
                        .getFirst()
                        .time()
                        .samples())
                .containsExactly(5);
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                Arguments.of(" \n", "it is empty"),
                Arguments.of("hello\n", "no line of it is a result"),
                Arguments.of("hello\n", "TARE_JSON"),
                Arguments.of("{\"context\": {}, \"benchmarks\": [{\"name\": \"a\", \"score\": 5}]}", "TARE_JSON"),
                Arguments.of("{\"results\": [{\"command\": \"a\", \"mean\": 5}]}", "not the result"),
                Arguments.of("| Method | Mean |\n| A | 1,234 ns |\n", "line 2: a comma could be the decimal mark"),
                Arguments.of("{\"a\": 1}", "line 1: this JSON is not the result"),
                Arguments.of("{\n\"results\": [\n{\"command\"", "line 3: the JSON stops early"),
                Arguments.of("{\"results\": [{\"command\": \"a\", \"times\": [1, \"x\"]}]}", "not a number"),
                Arguments.of("{\"a\":" + "[".repeat(100_000), "nested deeper than 100"),
                Arguments.of("{\"schema\": 2, \"benchmarks\": []}", "needs a newer tare"),
                Arguments.of("[\n]\n", "no results in this JMH output"),
                Arguments.of("goos: linux\n--- FAIL: BenchmarkA\n", "1 benchmark gave none"),
                Arguments.of("goos: linux\nBenchmarkA 1 5", "line 2: the last result stops early"),
                Arguments.of("goos: linux\nBenchmarkA 1 5 ns/o", "line 2: the last result stops early"),
                Arguments.of("BenchmarkA 1 1,234 ns/op\n", "line 1: expected a number"),
                Arguments.of("test a ... bench: 1,2 ns/iter (+/- 1)\n", "line 1: expected a time"),
                Arguments.of(
                        "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit\na,avgt,1,5,2,5,0,1,us/op\n",
                        "line 2: this row has 9 fields"));
    }

    @ParameterizedTest
    @MethodSource("badFiles")
    void aBadFileIsNamedWithThePlaceAndTheCause(String text, String cause) {
        assertThatThrownBy(() -> Samples.read(text))
                .isInstanceOf(UsageException.class)
                .hasMessageStartingWith("the.file: ")
                .hasMessageContaining(cause);
    }

    private static Benchmark first(String format) {
        return Samples.read(Samples.ALL.get(format)).benchmarks().getFirst();
    }

    private static Metric time(String format) {
        return first(format).time();
    }

    @Test
    void jsonIsTruncatedOnlyIfItsParserRanOutOfText() {
        assertThatThrownBy(() -> Samples.read("{\"results\": [{\"command\": \"a\", \"ok\": tr"))
                .hasMessageContaining("as if the file were truncated");
        assertThatThrownBy(() -> Samples.read("{\"results\": [{\"command\": \"a\"]"))
                .hasMessageContaining("the JSON is broken at column");
    }

    @Test
    void goFailuresAreFoundWhereverGoPrintsThem() {
        assertThat(Samples.read("""
                BenchmarkLate-4 \t 1\t 5 ns/op
                BenchmarkLate-4 \t--- FAIL: BenchmarkLate-4
                BenchmarkChatty-4 \thi hi 1\t 5 ns/op
                --- FAIL: BenchmarkParent/child
                --- FAIL: BenchmarkParent
                Benchmarks finished""").benchmarks())
                .extracting(benchmark -> benchmark.id().name() + " " + benchmark.status())
                .containsExactly("Late-4 FAILED", "Chatty-4 OK", "Parent/child-4 FAILED");
    }

    @ParameterizedTest
    @MethodSource(FORMATS)
    void aLogLineThatLooksLikeAnotherFormatIsPassedOver(String format) {
        String text = Samples.ALL.get(format);
        assertThat(Samples.read("running 3 tests of the set-up\n" + text).benchmarks())
                .hasSameSizeAs(Samples.read(text).benchmarks());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Benchmark,Mode,Threads,Score,Unit\nB.m,thrpt,1,5,ops/s\nB.m,thrpt,8,30,ops/s\n",
                "Running benches/a.rs (x)\ntest m ... bench: 1 ns/iter (+/- 0)\nRunning benches/b.rs (y)\ntest m ... bench: 9 ns/iter (+/- 0)\n",
                "Benchmark Time CPU Iterations\nBM_mean 1 ns 1 ns 5\nBM_median 2 ns 2 ns 5\n"
            })
    void differentBenchmarksWithLikeNamesStayApart(String text) {
        assertThat(Samples.read(text).benchmarks()).hasSize(2);
    }
}
