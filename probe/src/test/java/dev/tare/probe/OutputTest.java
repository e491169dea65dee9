package dev.tare.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.junit.platform.engine.reporting.FileEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

@Tag("process")
class OutputTest extends Scenarios {
    /** Run by the test below. */
    static class UsersTest extends Scenarios {
        @Test
        void scrolls(TestReporter reporter) {
            scenario(phase("scroll", 40)).onSaved(JUnitAttachment.to(reporter)).run(new ScriptedLoop());
        }
    }

    @Test
    void junitGetsTheResultAsAnAttachment() {
        List<Path> attached = new ArrayList<>();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(UsersTest.class))
                                .configurationParameter("junit.platform.reporting.output.dir", folder.toString())
                                .build(),
                        new TestExecutionListener() {
                            @Override
                            public void fileEntryPublished(TestIdentifier test, FileEntry file) {
                                attached.add(file.getPath());
                            }
                        });

        assertThat(attached).hasSize(1);
        assertThat(attached.get(0)).content(UTF_8).contains("\"name\": \"scroll\"", "\"timeline\"");
    }

    @Test
    void theLogHasAnAsciiLineForEachPhaseAndEndsWithTheFile() {
        Report report = scenario(phase("\"é\"\n", 40), phase("b", 40)).run(new ScriptedLoop());

        List<String> lines = log.toString(UTF_8).lines().toList();
        assertThat(lines.get(0))
                .startsWith("TARE_JSON {\"name\":\"\\\"\\u00E9\\\"\\n\",\"labels\":{\"scenario\":\"test\"")
                .contains("\"metrics\":{\"gap_p95\":{\"value\":0.02,\"unit\":\"s\",\"better\":\"lower\"}");
        assertThat(lines.get(1)).startsWith("TARE_JSON {\"name\":\"b\"");
        assertThat(lines).last().isEqualTo(report.file().toString());
        assertThat(report.file().getFileName().toString()).matches("\\d{8}T\\d{6}Z-test-result.json");
    }

    @Test
    void theHomeIsLeftOut() {
        String home = System.getProperty("user.home");
        Report report = scenario(phase("p", 40)).fixture(home + "/inbox.db").run(new ScriptedLoop());

        assertThat(report.file()).content(UTF_8).contains("~/inbox.db").doesNotContain(home + "/");
        assertThat(log.toString(UTF_8)).contains("~/inbox.db");
    }

    @Test
    void aFolderThatCannotBeMadeCostsNoRun() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        List<Double> frames = new ArrayList<>();

        assertThatThrownBy(() -> scenario(phase("p", 40).eachFrame(frames::add))
                        .saveIn(file)
                        .run(new ScriptedLoop()))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("is in the way");
        assertThat(frames).isEmpty();
    }
}
