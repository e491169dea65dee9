package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.file.ResultFile;
import dev.tare.formats.read.ResultReader;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Files that a released tare wrote. They are never edited, and every later tare must open them whole. */
class ReleasedFormatsTest extends EvidenceSandbox {
    private static final Path KEPT =
            Path.of("src/test/resources/released-7656462").toAbsolutePath();

    @ParameterizedTest
    @ValueSource(strings = {"result.json", "suite-result.json", "bundle/result.json"})
    void aResultIsReadWithoutLoss(String name) throws Exception {
        ByteArrayOutputStream written = new ByteArrayOutputStream();

        ResultFile.write(ResultReader.read(KEPT.resolve(name)), written);

        assertHolds(
                JsonMapper.shared().readTree(written.toByteArray()),
                JsonMapper.shared().readTree(KEPT.resolve(name)),
                "");
    }

    @Test
    void aBundleVerifies() throws Exception {
        variables.putAll(Map.of(
                "GIT_AUTHOR_DATE",
                "2027-01-01T00:00:00Z",
                "GIT_COMMITTER_DATE",
                "2027-01-01T00:00:00Z",
                "KEPT",
                KEPT.toString()));
        succeed(
                "git init -q old && cd old && cp \"$KEPT\"/project/* . && chmod 644 * && git add . && git commit -qm first && cp -R \"$KEPT\"/bundle .");

        Ran ran = tareIn("old", "evidence", "verify", "bundle");

        assertThat(ran.status()).as(ran.out()).isZero();
        assertThat(ran.out()).contains("3 benchmarks, 1 comparison").doesNotContain("fault");
    }

    /** Later releases add keys, and change none. */
    private static void assertHolds(JsonNode written, JsonNode kept, String place) {
        if (kept.isObject()) {
            kept.properties()
                    .forEach(field ->
                            assertHolds(written.path(field.getKey()), field.getValue(), place + "/" + field.getKey()));
        } else if (kept.isArray() && kept.size() == written.size()) {
            for (int i = 0; i < kept.size(); i++) {
                assertHolds(written.get(i), kept.get(i), place + "/" + i);
            }
        } else {
            assertThat(written).as(place).isEqualTo(kept);
        }
    }

    /** The bundle has commands, revisions, a timed command, JMH methods, a matrix and UI phases. */
    @Test
    void aBundleOfEveryKindVerifiesUntilItIsReworded() throws Exception {
        variables.putAll(Map.of(
                "GIT_AUTHOR_DATE",
                "2027-01-01T00:00:00Z",
                "GIT_COMMITTER_DATE",
                "2027-01-01T00:00:00Z",
                "KEPT",
                KEPT + "-kinds"));
        succeed("""
                git init -q old && cd old && cp "$KEPT"/project/* . && chmod 644 * && git add . && git commit -qm first &&
                echo 2 >cost && git commit -qam second && cp -R "$KEPT"/bundle . && chmod -R u+w bundle""");
        Path bundle = folder.resolve("old/bundle");
        Ran honest = verify(bundle);
        assertThat(honest.status()).as(honest.out()).isZero();

        forge(bundle, "report.html", page -> page.replace("no general ranking", "a general ranking"));
        succeed("cd old && git add . && git commit -qm evidence");
        Ran reworded = verify(bundle);
        assertThat(reworded.out())
                .contains("report.html does not say what the result says")
                .containsOnlyOnce("fault:");
        assertThat(reworded.status()).isEqualTo(1);
    }
}
