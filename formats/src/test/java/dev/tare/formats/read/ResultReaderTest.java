package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Settings;
import dev.tare.core.file.ResultFile;
import dev.tare.core.file.Rewriter;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Change;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import dev.tare.core.model.UsageException;
import dev.tare.core.model.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ResultReaderTest {
    private static final String COMMIT = "0123456789".repeat(4);
    private static final Environment HERE = new Environment(
            Instant.parse("2030-01-02T03:04:05Z"),
            "1.2",
            List.of("tare", "run", "a b"),
            new Environment.Checkout(COMMIT, true),
            new Environment.Machine("Debian", "Linux 6", "amd64", "A CPU", 2, 1L << 33),
            new Environment.Load(0.25, 0.01, 1.5),
            null,
            Experiment.of(ExperimentKind.RUN)
                    .with(Settings.COMMANDS, List.of("a b"))
                    .with(Settings.SAME_OUTPUT, true)
                    .with(Settings.SETUP, "make")
                    .with(Settings.RUNS, 3));

    /** Has every part that a result can have. */
    private static Result everything(Rule rule) {
        Metric.Builder forks = new Metric.Builder(Unit.SECONDS);
        forks.add(1, 0.1 + 0.2, 1);
        forks.add(1, 1e-9, 1);
        forks.add(4, 3, 1);
        Map<String, Metric> time = Map.of(Metric.TIME, forks.build());
        Bisection.Commit commit = new Bisection.Commit(COMMIT, "Make it slow");
        return new Result(
                HERE,
                rule,
                new Measurement(
                        (1L << 53) - 1,
                        3,
                        List.of("old", "new"),
                        List.of(new RecordedGroup(
                                RecordedGroup.Aim.RATIOS,
                                List.of(
                                        new RecordedGroup.Member(0, List.of(0), false, Map.of(1, 1)),
                                        new RecordedGroup.Member(1, List.of(1, 2), true, Map.of())))),
                        List.of(new Round(List.of(1, 0), true), new Round(List.of(0), false)),
                        1.25),
                List.of(new Source("old", "git", Map.of("commit", COMMIT), "forks")),
                List.of(
                        new Benchmark(
                                new Identity(
                                        "sort 5", "old", Map.of("n", "5"), Map.of("pkg", "p"), "sort {n}", "sort -n"),
                                Status.OK,
                                null,
                                time,
                                List.of(0, 1, 0)),
                        new Benchmark(
                                Identity.ofPath("<é>/n=5", '=', Map.of()),
                                Status.FAILED,
                                "it \"broke\"\nbadly",
                                time,
                                List.of()),
                        new Benchmark(
                                Identity.named("phase"),
                                Status.OK,
                                null,
                                Map.of(
                                        "size",
                                        Metric.summarised(
                                                new Unit("B", Unit.Better.HIGHER, true),
                                                new Estimate(2, new Interval(1, 3)))),
                                List.of(),
                                new Timeline(
                                        0.016,
                                        new double[] {0, 0.5},
                                        new double[] {0.5, 0.1},
                                        List.of(new Timeline.Mark(1, true, false, List.of("a.B.c")))))),
                List.of(
                        new Comparison(
                                0,
                                1,
                                Metric.TIME,
                                new Change(true, 1.1, new Interval(0.9, Double.POSITIVE_INFINITY)),
                                Verdict.INCONCLUSIVE,
                                new Comparison.Paired(
                                        2, 1.2, 1.3, 7, 1.4, Comparison.Doubt.CARRY_OVER, 9, Gate.Standing.UNDECIDED)),
                        new Comparison(
                                1,
                                0,
                                Metric.TIME,
                                new Change(false, -1, null),
                                Verdict.SAME,
                                new Comparison.Unpaired(0.5, 3, 4, true, null))),
                List.of(new Gate(0.05, Statistic.P95, List.of(new Gate.Check("sort", Gate.Standing.FAILED, "slower")))),
                List.of(new Claim(
                        new Claim.Terms("apply", "small", 2, List.of("rival")), 2.5, true, "2.5, at least 2")),
                new Bisection(List.of(commit), List.of(new Bisection.Step(commit, Bisection.Finding.SLOW, "+5%"))),
                List.of(new Caveat(Caveat.Kind.CUT_SHORT, "A caveat.")),
                null);
    }

    private static Result single() {
        return everything(new Rule(0.01, 0.005, 3, true, Statistic.P95, 0.05));
    }

    private static Result suite() {
        return Result.EMPTY
                .withEnvironment(HERE)
                .withSources(List.of(new Source("versions", "tools", Map.of("cc", "12"), "runs")))
                .noting(List.of("Of the whole."))
                .joining(new Suite(
                        List.of(
                                new Suite.Entry("one", 3, single()),
                                new Suite.Entry(
                                        "two", 0, everything(new Rule(0.05, 0.1, 1, false, Statistic.MEDIAN, 0.05)))),
                        Instant.parse("2030-01-02T04:00:00Z"),
                        3,
                        new Suite.Binding(
                                "a/tare.toml",
                                List.of("one", "two"),
                                List.of("main"),
                                List.of(COMMIT),
                                "tare evidence record")));
    }

    private static String written(Result result) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultFile.write(result, bytes);
        return bytes.toString(UTF_8);
    }

    private static Result read(String text) {
        return ResultReader.read("the.file", text.getBytes(UTF_8));
    }

    @Test
    void losesNothing() throws IOException {
        for (Result result : List.of(single(), suite())) {
            Result again = read(written(result));
            assertThat(again)
                    .usingRecursiveComparison()
                    .ignoringFieldsMatchingRegexes(".*summary")
                    .isEqualTo(result);
            assertThat(written(again)).isEqualTo(written(result));
        }
    }

    @Test
    void redactionReachesEveryTextButTheseWhichMustStay() throws IOException {
        JsonNode redacted = JsonMapper.shared().readTree(written(new Rewriter(text -> "<hidden>").apply(suite())));
        Set<String> kept = new TreeSet<>();
        collectKeysOfOtherText("", redacted, kept);

        assertThat(kept)
                .containsExactlyInAnyOrder(
                        "against_commits",
                        "aim",
                        "architecture",
                        "better",
                        "caveat_kinds",
                        "command",
                        "commit",
                        "cpu",
                        "date",
                        "doubt",
                        "ended",
                        "entry",
                        "file",
                        "finding",
                        "first_slow",
                        "format",
                        "gate",
                        "interval",
                        "kernel",
                        "kind",
                        "metric",
                        "name",
                        "names",
                        "os",
                        "replicates",
                        "runs",
                        "statistic",
                        "status",
                        "suspects",
                        "tare_version",
                        "tool",
                        "verdict");
        assertThat(redacted.toString()).doesNotContain("sort", "Make it slow", "a b", "make");
    }

    private static void collectKeysOfOtherText(String key, JsonNode node, Set<String> keys) {
        if (node.isString() && !node.stringValue().startsWith("<hidden>")) {
            keys.add(key);
        }
        if (node.isArray()) {
            node.forEach(item -> collectKeysOfOtherText(key, item, keys));
        }
        node.properties().forEach(field -> collectKeysOfOtherText(field.getKey(), field.getValue(), keys));
    }

    @Test
    void aSuiteCountsItsBenchmarksThroughout() throws IOException {
        assertThat(suite().comparisons()).extracting(Comparison::candidate).containsExactly(1, 0, 4, 3);
        assertThat(JsonDocument.of(written(suite()))
                        .at("/comparisons/2/candidate_index")
                        .intValue())
                .isEqualTo(4);
    }

    @Test
    void twoEntriesThatRanTheSameAreNotPooled() throws IOException {
        assertThat(Samples.read(written(suite())).benchmarks()).hasSize(6);
    }

    @Test
    void readsWhatWindowsSaved() throws IOException {
        String text = written(single());
        assertThat(written(
                        ResultReader.read("the.file", text.replace("\n", "\r\n").getBytes(UTF_16))))
                .isEqualTo(text);
    }

    @Test
    void findsTheSidesOfAComparisonByTheirVariants() {
        Result result = read("""
                {"schema": 1, "benchmarks": [
                  {"name": "x", "variant": "new", "metrics": {"time": {"unit": "s", "samples": [2]}}},
                  {"name": "x", "variant": "old", "metrics": {"time": {"unit": "s", "samples": [1]}}}],
                 "comparisons": [{"name": "x", "metric": "time", "baseline": "old", "candidate": "new",
                  "paired": true, "rounds": 1, "ratio": 2, "verdict": "inconclusive"}]}
                """);
        assertThat(result.comparisons().getFirst().baseline()).isEqualTo(1);
        assertThat(result.comparisons().getFirst().evidence().doubt()).isEqualTo(Comparison.Doubt.TOO_FEW_ROUNDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "candidate_index": 1 | "candidate_index": 9 | comparisons[0].candidate_index is not a whole number from 0 to 2: 9
            "verdict": "same"    | "verdict": "great"   | comparisons[1].verdict is not one of [same, better, worse, mixed, inconclusive]: "great"
            [ 1, 1, 4 ]          | [ 1, 1 ]             | benchmarks[0].metrics.time.rounds has 2 numbers, for 3 samples
            [ 1, 1, 4 ]          | [ 1, 0, 4 ]          | benchmarks[0].metrics.time.rounds[1] is not a whole number from 1
            1.0E-9               | "fast"               | benchmarks[0].metrics.time.samples[1] is not a number: "fast"
            "gap": 1             | "gap": 2             | benchmarks[2].timeline is broken
            "seconds"            | "secs"               | measurement.seconds is missing
            "schema"             | "scheme"             | it is not a result of tare
            "schema": 1          | "schema": 2          | it has schema 2, which needs a newer tare
            """)
    void namesWhatIsWrong(String right, String wrong, String message) throws IOException {
        String text = written(single()).replace(right, wrong);
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(UsageException.class)
                .hasMessageStartingWith("the.file: " + message);
    }

    @Test
    void aDamagedFileGivesAResultThatCanBeWrittenOrAMessage() throws IOException {
        String[] words = written(suite()).split(" ", -1);
        List<String> others = List.of(
                "null,",
                "-1,",
                "1e999,",
                "0.5,",
                "\"x\",",
                "[],",
                "{},",
                "true,",
                "99999999999999999999,",
                "\"x\":",
                "");
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            String[] damaged = words.clone();
            damaged[random.nextInt(words.length)] = others.get(random.nextInt(others.size()));
            try {
                assertThat(written(read(String.join(" ", damaged)))).contains("\"schema\": 1");
            } catch (UsageException refused) {
                assertThat(refused).hasMessageStartingWith("the.file: ");
            }
        }
    }
}
