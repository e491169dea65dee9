package dev.tare.core.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.file.ExperimentJson;
import dev.tare.core.file.FirstReleaseCommandLines;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentTest {
    private static final Experiment RUN = Experiment.of(ExperimentKind.RUN)
            .with(Settings.COMMANDS, List.of("--odd é", "b"))
            .with(Settings.FAIL_IF_SLOWER, 0.073)
            .with(Settings.MAX_TIME, Duration.ofMillis(1500))
            .with(Settings.PARAMETER_LIST, List.of("n", "1,2"))
            .with(Settings.SAME_OUTPUT, true)
            .with(Settings.STATISTIC, Statistic.P95);

    @Test
    void valuesKeepTheirTypes() {
        assertThat(RUN.rule()).isEqualTo(new Rule(0.05, 0.02, 1, false, Statistic.P95, 0.073));
        assertThat(RUN.get(Settings.MAX_TIME)).isEqualTo(Duration.ofMillis(1500));
        assertThat(RUN.find(Settings.RUNS)).isNull();
        assertThat(RUN.with(Settings.SAME_OUTPUT, false).has(Settings.SAME_OUTPUT))
                .isFalse();
    }

    @Test
    void reachesAChildUnchangedAndInAscii() throws IOException {
        List<String> arguments = ExperimentJson.arguments(RUN);

        assertThat(arguments.get(1)).matches("\\p{ASCII}+");
        assertThat(ExperimentJson.parse(arguments.get(1).split("=", 2)[1])).isEqualTo(RUN);
    }

    @Test
    void itsCommandLineIsTheSameInWhateverOrderItWasMade() {
        assertThat(RUN)
                .hasToString(
                        "tare run --parameter-list n 1,2 --same-output --fail-if-slower=7.3% --statistic=p95 --max-time=1.5s -- '--odd é' b");
    }

    @Test
    void refusesWhatCouldNotBeRun() {
        assertThatThrownBy(() -> RUN.with(Settings.RUNS, 0))
                .hasMessageStartingWith("--runs: '0' is not a whole number from 1");
        assertThatThrownBy(() -> RUN.with(Settings.THRESHOLD, -0.1)).hasMessageContaining("not a percentage");
        assertThatThrownBy(() -> RUN.with(Settings.PARAMETER_LIST, List.of("n")))
                .hasMessageContaining("takes 2 values");
        assertThatThrownBy(() -> RUN.with(Settings.COUNT, 3)).hasMessage("--count does not apply to tare run");
    }

    @Test
    void noKindHasTwoSettingsWithOneOption() {
        for (ExperimentKind kind : ExperimentKind.values()) {
            assertThat(kind.settings().stream().flatMap(setting -> setting.options().stream()))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aReleasedCommandLineMaySpellItInAnotherOrder() {
        Experiment time = Experiment.of(ExperimentKind.TIME)
                .with(Settings.NAME, "a")
                .with(Settings.WARMUP, 2)
                .with(Settings.ARGS, List.of("ls", "--"));

        assertThat(FirstReleaseCommandLines.spell(
                        List.of("tare", "time", "--warmups=2", "--name=a", "--", "ls", "--"), time))
                .isTrue();
        assertThat(FirstReleaseCommandLines.spell(
                        List.of("tare", "time", "--warmups=3", "--name=a", "--", "ls", "--"), time))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "0/4, I must be from 1 to 4",
        "5/4, I must be from 1 to 4",
        "1/0, N must be from 1",
        "1/10001, N must be from 1 to 10000",
        "2, I/N",
        "-1/2, I/N",
        "/4, I/N",
        "1/99999999999, I/N"
    })
    void namesWhatIsWrongWithAShard(String text, String message) {
        assertThat(Settings.SHARD.parse(List.of(" 02/10\r"))).hasToString("2/10");
        assertThatThrownBy(() -> Settings.SHARD.parse(List.of(text))).hasMessageContaining(message);
    }
}
