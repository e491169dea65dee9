package dev.tare.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void leadsWithTheGateFailuresAndVerdicts() throws IOException {
        String page = text(Results.page(Results.commands()));

        assertThat(page)
                .containsSubsequence(
                        "commit 0123456789",
                        "They are no general ranking",
                        "Gate failed",
                        "zstd – failed: status 127 zstd: not found",
                        "'gzip -9' is ",
                        "% slower than 'gzip -1'",
                        "1 slower 1 same",
                        "gzip -9 whole process against gzip -1",
                        "Distributions",
                        "In run order",
                        "tare run --against main 'sort -n big.txt'",
                        "0123456789abcdef0123456789abcdef01234567",
                        "Seed 7",
                        "16.0 GiB",
                        "The disk was busy.");
    }

    @Test
    void carriesNoCodeButThisProjectsOwn() throws IOException {
        Path own = Path.of("src/main/resources/dev/tare/html");

        assertThat(Pattern.compile("(?s)<(style|script)[^>]*>(.*?)</\\1>")
                        .matcher(Results.page(Results.commands()))
                        .results()
                        .map(code -> code.group(2).strip()))
                .containsExactly(
                        Files.readString(own.resolve("page.css")).strip(),
                        Files.readString(own.resolve("charts.js")).strip());
    }

    @Test
    void isTheSameInEveryLocale() throws IOException {
        Supplier<Result[]> all =
                () -> new Result[] {Results.commands(), Results.scaling(), Results.matrix(), Results.phases(100)};
        String usual = Results.page(all.get());
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(Results.page(all.get())).isEqualTo(usual);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void showsCharactersThatWouldHideOrReorderText() throws IOException {
        assertThat(Results.page(Results.named("a\u202eb\u0000")))
                .contains("a\\u202eb\\u0000")
                .doesNotContain("\u202e", "\u0000");
    }

    @Test
    void aMatrixShowsItsLossesExclusionsAndClaims() throws IOException {
        Part part = Part.of("", "", Results.matrix());
        Matrix apply = part.matrices().getFirst();

        assertThat(apply.rows()).extracting(row -> !row.loss().isEmpty()).containsExactly(false, true, true);
        assertThat(apply.rows().getLast().loss()).isEqualTo("rope at 0.80×");
        assertThat(apply.rows().getLast().cells().getFirst().more()).containsExactly("10.00–12.00");
        assertThat(apply.notes())
                .containsExactly("naive: its output differs at byte 17", "naive: it has no UTF-16 offsets");
        assertThat(part.verdicts().forests().getFirst().shown().rows())
                .extracting(row -> row.tone() + " " + row.verdict())
                .containsExactly("GOOD rival slower", "BAD rival faster", "GOOD rival slower");
        assertThat(text(Results.page(Results.matrix())))
                .containsSubsequence("Claim holds", "Claim fails", "A competitor is ahead in 2 of 3 comparable rows")
                .doesNotContain("inconclusive", "whole process");
    }

    @Test
    void aReportOnlyRowHasNeitherRatioNorBars() {
        Matrix validate = Part.of("", "", Results.matrix()).matrices().getLast();

        assertThat(validate.notes()).containsExactly("Report only: they check different things");
        assertThat(validate.rows().getFirst().cells())
                .extracting(cell -> cell.figure() + cell.bar() + cell.ratio())
                .containsExactly("9.00 µs", "3.00 µs");
    }

    @Test
    void aChangeFromZeroIsADifference() {
        Forest others = Part.of("", "", Results.scaling()).verdicts().forests().getLast();

        assertThat(others.shown().rows())
                .hasSize(4)
                .allSatisfy(row -> assertThat(List.of(row.medians(), row.estimate(), row.verdict()))
                        .containsExactly("0 → 24 B", "+24 B", "worse"));
        assertThat(others.folded().rows()).hasSize(4);
    }

    @Test
    void theWorstComesFirstAmongMany() {
        Forest forest = Part.of("", "", Results.many(50)).verdicts().forests().getFirst();

        assertThat(forest.shown().rows().getFirst().name()).isEqualTo("case 7");
        assertThat(forest.shown().rows().size() + forest.folded().rows().size()).isEqualTo(50);
        assertThat(forest.counts()).extracting(Forest.Count::text).containsExactly("1 slower", "49 faster");
    }

    @Test
    void curvesFollowNumericParametersOnly() {
        List<Benchmark> paths = Stream.of("4kB/poly=32a", "15/poly=32a", "512/poly=32a", "15/poly=64b")
                .map(end -> Results.timed(Identity.ofPath("CRC/size=" + end + "-8", '=', Map.of()), 1, 2))
                .toList();

        assertThat(Scaling.of(paths)).singleElement().satisfies(card -> {
            assertThat(card.title()).isEqualTo("CRC/poly=32a-8");
            assertThat(card.charts().getFirst().series().getFirst().points())
                    .extracting(Chart.Point::x)
                    .containsExactly(15.0, 512.0, 4000.0);
        });
        assertThat(Scaling.of(Results.scaling().benchmarks())
                        .getFirst()
                        .sheets()
                        .getFirst()
                        .rows())
                .extracting(Sheet.Row::name)
                .containsExactly("list, main", "list, working tree", "map, main", "map, working tree");
    }

    @Test
    void methodsComparedWithEachOtherAreNamedByClassAndParameters() {
        Identity method = Identity.withLabels("a.Lookup.tree", Map.of("size", "10"), Map.of());

        assertThat(Figures.name(Results.timed(method.withVariant("tree"), 1))).isEqualTo("a.Lookup/size=10");
        assertThat(Figures.name(Results.timed(method.withVariant("main"), 1))).isEqualTo("a.Lookup.tree/size=10");
    }

    @Test
    void aMillionSamplesMakeASmallPageThatKeepsTheirOneStall() throws IOException {
        double[] samples = new Random(1).doubles(1_000_000, 0.010, 0.011).toArray();
        samples[654_321] = 0.75;
        Result result = Results.of(List.of(Results.timed(Identity.named("long"), samples)), List.of());

        assertThat(Results.page(result))
                .hasSizeLessThan(120_000)
                .contains(" 0.75,", "Beyond the right edge: 1 sample.");
    }

    @Test
    void anHourOfFramesKeepsItsOneStall() throws IOException {
        String page = Results.page(Results.phases(216_000));

        assertThat(page).hasSizeLessThan(120_000).contains(" 0.2,");
        assertThat(text(page))
                .contains("200.0 ms, during a collection Row.layout Chat.paint", "counter.layouts 2400 24");
    }

    @Test
    void aHistogramSourceCountsItsRepeatsAndHasNoRunOrder() {
        Metric.Builder metric = new Metric.Builder(Unit.SECONDS);
        metric.add(0, 1.0, 70);
        metric.add(0, 2.0, 30);
        Benchmark benchmark =
                new Benchmark(Identity.named("a"), Status.OK, null, Map.of(Metric.TIME, metric.build()), List.of());

        assertThat(Part.of("", "", Results.of(List.of(benchmark), List.of()))
                        .distributions()
                        .getFirst()
                        .charts())
                .singleElement()
                .satisfies(chart -> assertThat(chart.series().getFirst().bins())
                        .startsWith(70)
                        .endsWith(30));
    }

    @Test
    void aSmokeRunSaysThatNothingWasTimed() throws IOException {
        Benchmark ran = new Benchmark(Identity.named("a"), Status.OK, null, Map.of(), List.of());

        assertThat(text(Results.page(Results.of(List.of(ran, ran.withStatus(Status.FAILED, "it threw")), List.of()))))
                .contains("Nothing was timed", "1 benchmark ran without a fault", "it threw")
                .doesNotContain("Distributions");
    }

    @Test
    void evidenceNamesItsCommitCommandAndEveryEntry() throws IOException {
        assertThat(text(Results.page(Results.evidence())))
                .containsSubsequence(
                        "Evidence: compress, lookup",
                        "Ran from 2027-01-02 03:04:05 UTC to 2027-01-02 03:05:35 UTC, with exit status 3.",
                        "compress: gate failed (exit status 3).",
                        "Commit: 0123456789abcdef0123456789abcdef01234567",
                        "To repeat it: tare evidence record",
                        "compress gate failed, exit status 3 Gate failed",
                        "lookup measured, exit status 0 4 faster 4 same",
                        "Environment",
                        "java 25.0.1",
                        "Only on this machine.",
                        "The disk was busy.");
    }

    @Test
    void aBisectionNamesItsCommit() throws IOException {
        Bisection.Commit commit = new Bisection.Commit("f".repeat(40), "Sort <twice>");
        Result result = Results.measure(
                        Plan.exactly(20, 0),
                        List.of(Group.of(
                                Results.subject(Results.command("good"), 1),
                                Results.subject(Results.command("bad"), 2))))
                .withBisection(new Bisection(
                        List.of(commit), List.of(new Bisection.Step(commit, Bisection.Finding.SLOW, "+100%"))))
                .withEnvironment(Results.MACHINE);

        assertThat(text(Results.page(result)))
                .contains("First slow commit: " + commit.id() + " Sort &lt;twice&gt;", "ffffffffff slow (+100%)");
    }

    /** The body's words, with a space for each tag. */
    private static String text(String page) {
        return page.substring(page.indexOf("<header>"), page.indexOf("<script>"))
                .replaceAll("<[^>]*>", " ")
                .replaceAll("\\s+", " ");
    }
}
