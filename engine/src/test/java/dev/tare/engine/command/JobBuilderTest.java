package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.CLEANUP;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.ENV;
import static dev.tare.core.experiment.Settings.PARAMETER_LIST;
import static dev.tare.core.experiment.Settings.PARAMETER_SCAN;
import static dev.tare.core.experiment.Settings.PREPARE;
import static dev.tare.core.experiment.Settings.REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.file.Redaction;
import dev.tare.process.launch.OutputTarget;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobBuilderTest {
    private static Experiment run(String... commands) {
        return Experiment.of(ExperimentKind.RUN).with(COMMANDS, List.of(commands));
    }

    private static List<List<String>> sets(Experiment experiment) {
        return new JobBuilder(experiment)
                .jobs(OutputTarget.NOWHERE, new Redaction(List.of(), List.of())).stream()
                        .map(set -> set.stream()
                                .map(job -> job.identity().variant())
                                .toList())
                        .toList();
    }

    @Test
    void commandsAreComparedWithinEachValue() {
        assertThat(sets(run("a {n}", "b {n}").with(PARAMETER_LIST, List.of("n", "1,2"))))
                .containsExactly(List.of("a 1", "b 1"), List.of("a 2", "b 2"));
    }

    @Test
    void aParameterMultipliesOnlyTheCommandsThatUseIt() {
        assertThat(sets(run("old", "new {n}").with(PARAMETER_LIST, List.of("n", "1,2"))))
                .containsExactly(List.of("old", "new 1", "new 2"));
        assertThat(sets(run("old {size}", "new {size} -j{n}")
                        .with(PARAMETER_SCAN, List.of("size", "8", "9", "n", "1", "2"))))
                .containsExactly(
                        List.of("old 8", "new 8 -j1", "new 8 -j2"), List.of("old 9", "new 9 -j1", "new 9 -j2"));
        assertThat(sets(run("a").with(PARAMETER_LIST, List.of("n", "1,2")))).containsExactly(List.of("a"));
    }

    @Test
    void aHookOrAVariableCanUseAParameterForItsCommand() {
        Experiment both = run("a", "b").with(PARAMETER_LIST, List.of("n", "1,2"));

        assertThat(sets(both.with(ENV, List.of("N={n}"))))
                .containsExactly(List.of("a (n = 1)", "b (n = 1)"), List.of("a (n = 2)", "b (n = 2)"));
        assertThat(sets(both.with(PREPARE, List.of("true", "make {n}"))))
                .containsExactly(List.of("a", "b (n = 1)", "b (n = 2)"));
    }

    @Test
    void aPlaceholderWithoutAValueIsRefused() {
        Experiment listed = run("a {n}").with(PARAMETER_LIST, List.of("n", "1,2"));

        assertThatThrownBy(() -> sets(run("rm -r {dir}/out"))).hasMessageContaining("{dir} has no value");
        assertThatThrownBy(() -> sets(listed.with(CLEANUP, "rm {m}"))).hasMessageContaining("{m} has no value");
        assertThatThrownBy(() -> sets(listed.with(REFERENCE, "b '{n}'"))).hasMessageContaining("--reference runs once");
        assertThatThrownBy(() -> sets(listed.with(REFERENCE, "b").with(PREPARE, List.of("rm -r {n}"))))
                .hasMessageContaining("--reference runs once");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "awk '{print}' f",
                "python -c \"print(f'{x}')\"",
                "echo ${HOME}",
                "find . -exec wc {} +",
                "git log HEAD@{upstream} HEAD^{tree}",
                "curl -w %{size}",
                "echo {a,b} {1..3} \\{c}",
                "{ a; }"
            })
    void otherBracesAreTheCommandsOwn(String command) {
        assertThat(sets(run(command))).containsExactly(List.of(command));
    }
}
