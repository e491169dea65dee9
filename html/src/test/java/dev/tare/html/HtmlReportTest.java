package dev.tare.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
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
import org.junit.jupiter.api.Test;

class HtmlReportTest {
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
                        "17.2 GB",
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
        assertThat(text(Results.page(Results.matrix())))
                .containsSubsequence(
                        "Claim holds",
                        "Claim fails",
                        "A competitor is ahead in 2 of 3 comparable rows",
                        "apply/tiny: rope at 0.80×",
                        "dense a rival is ahead",
                        "tiny a rival is ahead 11.50 µs 10.00–12.00 9.20 µs",
                        "naive: its output differs at byte 17 naive: it has no UTF-16 offsets")
                .doesNotContain("inconclusive", "whole process");
    }

    @Test
    void aReportOnlyRowHasNeitherRatioNorBars() throws IOException {
        String page = Results.page(Results.matrix());
        String validate = page.substring(page.indexOf("<h3>validate</h3>"), page.indexOf("id=\"distributions\""));

        assertThat(validate)
                .contains("9.00 µs", "3.00 µs", "Report only: they check different things")
                .doesNotContain("×", "\"bar\"");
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
    void mergedShardsLeadWithTheGateOfTheWholeRun() throws IOException {
        Suite suite = new Suite(
                List.of(
                        new Suite.Entry("pack, shard 1/2", 3, Results.commands(), "pack"),
                        new Suite.Entry("pack, shard 2/2", 0, Results.scaling(), "pack")),
                Results.MACHINE.date(),
                3,
                null,
                List.of(Results.MACHINE, Results.MACHINE));

        assertThat(text(Results.page(
                        Result.EMPTY.withEnvironment(Results.MACHINE).joining(suite))))
                .containsSubsequence("Verdicts pack: Gate failed", "Ran from", "pack, shard 1/2");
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
