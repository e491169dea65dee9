package dev.tare.formats.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.UsageException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FuzzTest {
    /** Replaces a stretch of a text, placed by a fraction of its length. */
    record Edit(double where, int length, String replacement) {}

    @Property(tries = 20_000, seed = "1")
    void aDamagedFileGivesFiniteFiguresOrAMessage(@ForAll("formats") String format, @ForAll("edits") List<Edit> edits) {
        StringBuilder text = new StringBuilder(Samples.ALL.get(format));
        for (Edit edit : edits) {
            int at = (int) (edit.where() * text.length());
            text.replace(at, at + edit.length(), edit.replacement());
        }
        try {
            assertThat(Samples.read(text.toString()).benchmarks())
                    .isNotEmpty()
                    .allSatisfy(benchmark -> assertThat(benchmark.metrics().values())
                            .allMatch(metric -> Double.isFinite(metric.median())));
        } catch (UsageException refused) {
            assertThat(refused).hasMessageStartingWith("the.file: ");
        }
    }

    @Provide
    Arbitrary<String> formats() {
        return Arbitraries.of(Samples.ALL.keySet());
    }

    @Provide
    Arbitrary<List<Edit>> edits() {
        return Combinators.combine(
                        Arbitraries.randomValue(Random::nextDouble),
                        Arbitraries.of(0, 0, 1, 2, 5, 20, 10_000),
                        Arbitraries.of(
                                "",
                                " ",
                                "\n",
                                "\r",
                                "\t",
                                ",",
                                ".",
                                ":",
                                "-",
                                "\"",
                                "{",
                                "}",
                                "[",
                                "]",
                                "(",
                                "/",
                                "=",
                                "0",
                                "e999",
                                "NaN",
                                "null",
                                "≈ ",
                                "# ",
                                "Unit ",
                                "\nUnit ",
                                "Benchmark",
                                "99999999999999999999"))
                .as(Edit::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4);
    }
}
