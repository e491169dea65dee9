package dev.tare.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.text.Escapes;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs the scripts of the example workflow as a runner would. actionlint checks the rest, in .ci/run. */
class WorkflowTest extends ClusterSandbox {
    @Test
    void writesASummaryWhateverFails() throws Exception {
        declare("""
                [benchmark.'%s']
                commands = ["true", "false"]
                reference = "true"
                ignore-failure = true
                runs = 1
                fail-if-slower = "5%%"
                [benchmark.broken]
                commands = ["false"]
                [benchmark.unasked]
                commands = ["touch $HOME/no"]
                """.formatted(ENTRY));
        succeed("git clone -q repo runner && mkdir -p temp/tare shards && cp tare.tar.gz temp/tare");
        variables.putAll(Map.of(
                "RUNNER_TEMP", folder.resolve("temp").toString(),
                "GITHUB_OUTPUT", folder.resolve("output").toString(),
                "GITHUB_STEP_SUMMARY", folder.resolve("summary").toString(),
                "AGAINST", BRANCH,
                "ENTRIES", ENTRY + ",broken"));
        assertThat(step("Find the baseline", "runner")).isZero();
        variables.put("BASELINE", lines("output").getFirst().replace("commit=", ""));

        measure(1);
        assertThat(step("Merge", ".")).isEqualTo(2);
        assertThat(folder.resolve("summary")).content().contains("not merged", "shard 2/2 is missing");

        measure(2);
        assertThat(step("Merge", ".")).isEqualTo(1);
        assertThat(folder.resolve("summary"))
                .content()
                .contains("something failed", "Gate failed", Escapes.markdownText(ENTRY));
        assertThat(folder.resolve("no")).doesNotExist();
    }

    private void measure(int shard) throws Exception {
        variables.put("SHARD", shard + "/2");
        assertThat(step("Measure", "runner")).isZero();
        succeed("mv temp/shard shards/shard-" + shard);
    }

    private int step(String name, String subfolder) throws Exception {
        String script = Files.readAllLines(EXAMPLES.resolve("benchmarks.yml")).stream()
                .dropWhile(line -> !line.endsWith("- name: " + name))
                .dropWhile(line -> !line.endsWith("run: |"))
                .skip(1)
                .takeWhile(line -> line.startsWith(" ".repeat(10)))
                .collect(joining("\n"));
        assertThat(script).isNotEmpty().doesNotContain("${{");
        return start(List.of("bash", "-eo", "pipefail", "-c", "cd " + subfolder + "\n" + script))
                .finish()
                .status();
    }
}
