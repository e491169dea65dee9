package dev.tare.report.view;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import dev.tare.report.document.Block;
import dev.tare.report.document.Inline;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastestCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            30 | 1 2 3       | 'a' is the fastest.
            30 | 3 2 1       | 'c' is the fastest.
            30 | 3 1 1       | The fastest is among 'b' and 'c', which these rounds do not tell apart.
            30 | 1 0.99 3    | The fastest is among 'a' and 'b', which these rounds do not tell apart.
            30 | 1 1 1       | ""
            30 | 2 1         | ""
            3  | 1 2 3       | ""
            """)
    void namesOnlyWhatTheIntervalsShow(int rounds, String seconds, String sentence) {
        Random noise = new Random(1);
        List<Subject> subjects = new ArrayList<>();
        for (String typical : seconds.split(" ", -1)) {
            subjects.add(new Noisy(
                    Identity.named(Character.toString('a' + subjects.size())), Double.parseDouble(typical), noise));
        }
        Result result = new Scheduler(Plan.exactly(rounds, 0), 1, () -> 0, new Observer() {})
                .measure(List.of(Group.of(subjects.toArray(Subject[]::new))));

        assertThat(((Block.Items) FastestCommand.of(result))
                        .items().stream().map(Inline::plainText).collect(joining()))
                .isEqualTo(sentence);
    }

    private record Noisy(Identity identity, double typical, Random noise) implements Subject {
        @Override
        public Outcome run(Turn turn) {
            return Outcome.Sample.ofSeconds(typical * (1 + noise.nextDouble() / 200));
        }
    }
}
