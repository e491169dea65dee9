package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Real files of other projects, which are kept beside the checkout and not in it. */
class CorpusTest {
    private static final Path CORPUS = Path.of(System.getProperty("tare.checkout"), "..", "shared", "corpus");
    private static final Path GOLDEN = CORPUS.resolve("benchstat-golden");

    /** A centre with its range, a change with its test, or a figure of the geomean. */
    private static final Pattern FIGURE =
            Pattern.compile("\\S+ +± +\\S+|\\S+ \\([pn]=[^)]*\\)|(?<= )[-+]?\\d+\\.\\d+\\S*");

    @BeforeEach
    void needsTheCorpus() {
        assumeTrue(Files.isDirectory(CORPUS), "there is no ../shared/corpus beside this checkout");
    }

    @TestFactory
    Stream<DynamicTest> everyFileGivesWhatIsExpected() throws IOException {
        return rows(CORPUS.resolve("EXPECTED.tsv"), row -> {
            Sandbox.Ran ran = Comparing.compare("", "--json", CORPUS.resolve(row[0]));
            if (row[1].equals("0")) {
                assertThat(ran.status()).isEqualTo(2);
                return;
            }
            List<JsonNode> found = ran.json()
                    .get("benchmarks")
                    .valueStream()
                    .filter(benchmark -> benchmark.get("status").asString().equals("ok"))
                    .toList();
            JsonNode metrics = found.stream()
                    .filter(benchmark -> benchmark.get("name").asString().contains(row[2]))
                    .findFirst()
                    .orElseThrow()
                    .get("metrics");
            JsonNode time = metrics.path(metrics.has("time") ? "time" : "throughput");
            assertThat(found).hasSize(Integer.parseInt(row[1]));
            assertThat(time.path("samples").size()).isEqualTo(Integer.parseInt(row[3]));
            if (!row[4].isEmpty()) {
                assertThat(time.get("median").asDouble()).isCloseTo(Double.parseDouble(row[4]), withinPercentage(1e-4));
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "criterion-console.txt, 4, serde serialize toml, time, 7.5557e-6",
        "criterion-console.txt, 4, musli serialize binary (storage), time, 520.40e-9",
        "catch2.txt, 4, Fibonacci 10, time, 344e-9",
        "vitest.json, 4, fib(20), time, 2e-3",
        "macrobenchmark.json, 1, startup, timeToInitialDisplayMs, 0.347881076"
    })
    void filesOfSummariesGiveTheirOwnFigures(String file, int count, String name, String metric, double seconds) {
        JsonNode benchmarks = Comparing.compare(
                        "", "--json", CORPUS.resolveSibling("more-formats").resolve(file))
                .json()
                .get("benchmarks");
        assertThat(benchmarks).hasSize(count);
        assertThat(benchmarks
                        .valueStream()
                        .filter(benchmark -> benchmark.get("name").asString().endsWith(name)))
                .singleElement()
                .satisfies(found -> assertThat(
                                found.at("/metrics/" + metric + "/median").asDouble())
                        .isCloseTo(seconds, withinPercentage(1e-6)));
    }

    @TestFactory
    Stream<DynamicTest> theFiguresAreBenchstats() throws IOException {
        return rows(GOLDEN.resolve("CASES.tsv"), row -> {
            Sandbox.Ran ran = Comparing.compare(
                    "",
                    Stream.of(row[1].split(" ", 0))
                            .map(word -> word.endsWith(".txt") ? word + "=" + GOLDEN.resolve(word) : word)
                            .toArray());
            String expected = golden(row[0] + ".stdout");
            assertThat(ran.status()).isZero();
            if (row[1].contains("csv")) {
                assertThat(roundOff(ran.out())).isEqualTo(roundOff(expected));
                assertThat(ran.err()).startsWith(golden(row[0] + ".stderr"));
            } else {
                assertThat(figures(ran.out().replaceAll("\\[[^]]*]|(?m)^note: [A-Z].*", "")))
                        .isNotEmpty()
                        .isEqualTo(figures(expected));
                assertThat(ran.out().lines())
                        .containsSubsequence(expected.lines()
                                .filter(line -> line.matches("[¹²³].*|\\w+: .*"))
                                .toList());
            }
        });
    }

    private static List<String> figures(String table) {
        return FIGURE.matcher(table)
                .results()
                .map(figure -> figure.group().replaceAll(" +", " "))
                .toList();
    }

    /** The last digits depend on the order of additions. */
    private static String roundOff(String csv) {
        return Pattern.compile("\\d\\.\\d+e-\\d+")
                .matcher(csv)
                .replaceAll(number -> "%.10e".formatted(Double.parseDouble(number.group())));
    }

    private static String golden(String name) {
        try {
            return Files.exists(GOLDEN.resolve(name)) ? Files.readString(GOLDEN.resolve(name)) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<DynamicTest> rows(Path table, Consumer<String[]> check) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check.accept(row)));
    }
}
