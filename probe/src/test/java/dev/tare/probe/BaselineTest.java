package dev.tare.probe;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("process")
class BaselineTest extends Scenarios {
    private final ScriptedLoop loop = new ScriptedLoop();

    private Scenario high(double height) {
        return scenario(phase("défilé", 40).invariant("height", () -> height));
    }

    private Path baseline(double height) throws IOException {
        high(height).rebaseline().run(loop);
        try (Stream<Path> files = Files.list(folder.resolve("baselines"))) {
            return files.findFirst().orElseThrow();
        }
    }

    @Test
    void aMissingOneSaysHowToMakeItAndIsNotMade() {
        assertThatThrownBy(() -> high(1).run(loop)).hasMessageContainingAll("no baseline", "TARE_REBASELINE=1");
        assertThat(folder.resolve("baselines")).doesNotExist();
    }

    @Test
    void aChangeFailsTheRunWhichIsSavedAllTheSame() throws IOException {
        String written = Files.readString(baseline(39181.333));
        assertThat(high(39181.333).run(loop).result().allOk()).isTrue();

        ScenarioFailure failure =
                assertThrows(ScenarioFailure.class, () -> high(39181.334).run(loop));

        assertThat(failure).hasMessageContaining("'height' is 39181.334, and 39181.333 in the baseline");
        assertThat(failure.report().file()).content(UTF_8).contains("\"status\": \"failed\"", "gap_p95");
        assertThat(log.toString(UTF_8)).contains("\"failure\":\"'height' is 39181.334");
        assertThat(Files.readString(baseline(39181.333))).isEqualTo(written);
    }

    @Test
    void eachFontAndFixtureHasItsOwn() throws IOException {
        baseline(1);
        assertThatThrownBy(() -> high(1).fixture("other").run(loop)).hasMessageContaining("no baseline");
        loop.font = "Serif 14";
        assertThatThrownBy(() -> high(1).run(loop)).hasMessageContainingAll("no baseline", "Serif 14");
    }

    @Test
    void aDiagnosticRunSharesIt() throws IOException {
        baseline(1);
        assertThat(high(1).stacks().run(loop).result().allOk()).isTrue();
    }

    @Test
    void aRenamedInvariantDoesNotEscape() throws IOException {
        baseline(1);
        assertThatThrownBy(() ->
                        scenario(phase("défilé", 40).invariant("size", () -> 1)).run(loop))
                .hasMessageContainingAll("'size' is 1, and absent", "'height' is absent, and 1");
    }

    @Test
    void removingTheLastInvariantNeedsANewBaseline() throws IOException {
        baseline(1);
        assertThatThrownBy(() -> scenario(phase("défilé", 40)).run(loop))
                .hasMessageContaining("'height' is absent, and 1");
        scenario(phase("défilé", 40)).rebaseline().run(loop);
        assertThat(scenario(phase("défilé", 40)).run(loop).result().allOk()).isTrue();
    }

    @Test
    void soDoesRemovingAGuardedPhase() {
        high(1).phase(phase("plain", 40))
                .phase(phase("other", 40).invariant("width", () -> 2))
                .rebaseline()
                .run(loop);

        assertThatThrownBy(() -> high(1).phase(phase("plain", 40)).run(loop)).hasMessageContaining("with these phases");
        assertThatThrownBy(() -> scenario(phase("plain", 40)).run(loop)).hasMessageContaining("with these phases");
    }

    @Test
    void scenariosOfOneNameWithOtherPhasesEachKeepTheirOwn() {
        Scenario longer = high(2).phase(phase("other", 40));
        high(1).rebaseline().run(loop);
        high(2).phase(phase("other", 40)).rebaseline().run(loop);

        assertThat(high(1).run(loop).result().allOk()).isTrue();
        assertThat(longer.run(loop).result().allOk()).isTrue();
    }

    @Test
    void aLaterPhasesFontCounts() {
        high(1).phase(phase("later", 40)).rebaseline().run(loop);

        assertThatThrownBy(() -> high(1).phase(phase("later", 40).reset(() -> loop.font = "Serif 14"))
                        .run(loop))
                .hasMessageContainingAll("no baseline", "font in later=Serif 14");
    }

    @Test
    void aRunThatHaltsLeavesItAlone() throws IOException {
        Path file = baseline(1);
        String written = Files.readString(file);

        assertThatThrownBy(() -> high(2).phase(phase("later", 40).invariant("height", () -> Double.NaN))
                        .rebaseline()
                        .run(loop))
                .hasMessageContaining("'height' is not a finite number");
        assertThat(file).content(UTF_8).isEqualTo(written);
    }

    @Test
    void itIsReadAsEditorsSaveIt() throws IOException {
        Path file = baseline(1);
        String windows = Files.readString(file).replace("\n", "\r\n");
        for (byte[] saved : new byte[][] {("\ufeff" + windows).getBytes(UTF_8), windows.getBytes(UTF_16)}) {
            Files.write(file, saved);
            assertThat(high(1).run(loop).result().allOk()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "<<<<<<< HEAD",
                "{\"phases\": {\"a\": {\"height\": \"1\"}}}",
                "{\"phases\": {\"a\": {\"b\":"
            })
    void aDamagedOneIsNamed(String content) throws IOException {
        Path file = Files.writeString(baseline(1), content);

        assertThatThrownBy(() -> high(1).run(loop))
                .isInstanceOf(ScenarioFailure.class)
                .hasMessageContainingAll(
                        "cannot read the baseline", file.getFileName().toString());
    }
}
