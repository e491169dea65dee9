package dev.tare.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Environment;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalReportTest {
    private static final Screen PIPE = new Screen(Screen.UNLIMITED, false, true);

    @Test
    void showsATableASentenceAndWhatCouldHaveBeenMissed() {
        assertThat(report(PIPE, 30, "new", i -> 1.05)).isEqualTo("""
                Command   Median    p25–p75   p95   Mean ± sd  Peak RSS  Runs     Histogram
                old      10.3 ms  10.1–10.5  10.6  10.3 ± 0.2   1.50 MB    30  ██▇▇▇▇▇
                new      10.8 ms  10.6–11.0  11.1  10.8 ± 0.2   1.50 MB    30       ██▇▇▇▇▇

                'new' is 5.0% slower than 'old' (95% interval 5.0% to 5.0%; p95 +5.0%).

                30 rounds in 0.6 s. A stall rarer than 1 run in 11 could have been missed.
                """);
    }

    @Test
    void wordsEachVerdict() {
        assertThat(report(PIPE, 60, "new", i -> 0.8))
                .contains("'new' is 20.0% faster than 'old' (95% interval 20.0% to 20.0%; p95 -20.0%).");
        assertThat(report(PIPE, 60, "new", i -> 0.25)).contains("'new' is 4.00× faster than 'old'");
        assertThat(report(PIPE, 60, "new", i -> 1.001))
                .contains("'new' takes the same time as 'old', to within 2% (95% interval +0.1% to +0.1%");
        assertThat(report(PIPE, 60, "new", i -> i % 4 == 0 ? 1.8 : 0.95))
                .contains("Mixed:", "5.0% less time than 'old' in a typical run", "more in total", "rare slow runs");
    }

    @Test
    void anOpenQuestionNeverReadsAsNoDifference() {
        assertThat(report(PIPE, 20, "new", i -> i % 2 == 0 ? 1.1 : 0.9))
                .contains("Inconclusive:", "more rounds")
                .doesNotContain("same", "no difference");
        assertThat(report(PIPE, 3, "new", i -> 2)).contains("3 rounds cannot tell", "About 3 more rounds");
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 40, 60, 80, 100})
    void fitsTheTerminal(int columns) {
        String report = report(new Screen(columns, true, true), 30, "sort --parallel 2 日本語.txt", i -> 1.05);
        assertThat(report.lines()).allMatch(line -> Screen.width(line) <= columns);
        assertThat(report).contains("Median", "slower", "日本語");
    }

    @Test
    void eightyColumnsHoldEveryPromisedFigureBesideAShortName() {
        assertThat(report(new Screen(80, false, true), 30, "./work 5250", i -> 1.05)
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .contains("Command", "Median", "p25–p75", "p95", "Mean ± sd", "Peak RSS", "Histogram");
    }

    @Test
    void aPlainTerminalGetsPrintableAsciiWhateverTheLocaleAndTheName() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(report(new Screen(80, false, false), 30, "é\u001b[2J", i -> 3))
                    .matches("[ -~\\n]*")
                    .contains("3.00x slower", "+/-");
        } finally {
            Locale.setDefault(before);
        }
    }

    /** The candidate takes the factor times the baseline's time of the same round. */
    private static String report(Screen screen, int rounds, String name, IntToDoubleFunction factor) {
        long[] nanos = {0};
        BiFunction<String, IntToDoubleFunction, Subject> subject = (label, scale) -> new Subject() {
            @Override
            public Identity identity() {
                return Identity.ofCommand(label, Map.of(), label);
            }

            @Override
            public Outcome run(Turn turn) {
                double seconds = (0.01 + (turn.number() % 7) * 1e-4) * scale.applyAsDouble(turn.number());
                nanos[0] += (long) (seconds * 1e9);
                return new Outcome.Sample(
                        List.of(
                                new Outcome.Reading(Metric.TIME, Unit.SECONDS, seconds),
                                new Outcome.Reading(Metric.PEAK_RSS, Unit.BYTES, 1.5e6)),
                        0);
            }
        };
        Result findings = new Scheduler(Plan.exactly(rounds, 0), 1, () -> nanos[0], new Observer() {})
                .measure(List.of(Group.of(subject.apply("old", i -> 1), subject.apply(name, factor))));
        Environment environment = new Environment(
                Instant.EPOCH, "1", List.of(), null, new Environment.Machine("os", "k", "a", null, 2, null), null);
        return new TerminalReport(findings.withEnvironment(environment), screen)
                .figures(new TerminalReport.Layout(null, false));
    }
}
