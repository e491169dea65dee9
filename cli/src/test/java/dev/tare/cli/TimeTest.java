package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TimeTest extends Sandbox {
    @Test
    void keepsEveryOutputAndSummarises() throws Exception {
        script("tool", """
                #!/bin/sh
                echo "{\\"success\\": true, \\"data\\": {\\"executionTimeSeconds\\": 9, \\"executionTime\\": ${HYPERFINE_ITERATION#warmup-}, \\"in\\": \\"$2\\"}}"
                """);
        Ran ran = tare(
                "time",
                "--name",
                "tools",
                "--runs",
                "5",
                "--warmups",
                "1",
                "--bin",
                folder + "/tool",
                "--",
                "--json",
                folder + "/x");
        assertThat(ran.status()).isZero();
        assertThat(ran.lastLine()).matches("\\.artifacts/tare/\\d{8}T\\d{6}Z-tools-summary\\.json");
        assertThat(ran.out()).contains("warmup 1: ", "run 5: ");

        JsonNode summary = json(ran.lastLine());
        assertThat(summary.propertyNames())
                .containsExactly(
                        "name",
                        "timestamp",
                        "binary",
                        "command",
                        "run_count",
                        "warmup_count",
                        "measured_pattern",
                        "warmup_pattern",
                        "wall_time",
                        "execution_time",
                        "failures",
                        "environment");
        assertThat(summary.get("binary").asString()).isEqualTo("tool");
        assertThat(texts(summary.get("command"), "")).containsExactly("--json", "~/x");
        assertThat(summary.get("execution_time").toString())
                .isEqualTo(
                        "{\"n\":5,\"samples_s\":[0,1,2,3,4],\"mean_s\":2,\"stddev_s\":1.5811388300841898,\"median_s\":2,\"p95_s\":3.8,\"min_s\":0,\"max_s\":4}");
        assertThat(shell("cat " + summary.get("measured_pattern").asString())
                        .out()
                        .lines())
                .hasSize(5)
                .allMatch(line -> line.contains(folder + "/x"));
        assertThat(json(ran.lastLine().replace("summary", "warmup-1"))
                        .get("success")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void outputThatIsNotJsonIsNoFailure() throws Exception {
        Ran ran = tare(
                "time", "--name", "n", "--runs", "1", "--log-root", "logs", "--", "head", "-c", "999", "/dev/urandom");
        assertThat(ran.status()).isZero();
        assertThat(ran.lastLine()).startsWith("logs/");
        assertThat(json(ran.lastLine()).get("execution_time").isNull()).isTrue();
        assertThat(json(ran.lastLine()).at("/wall_time/stddev_s").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"--runs=4, 1", "--allow-failures, 0"})
    void failedRunsAreListedAndLeftOutAndFailedWarmUpsAreNot(String option, int status) throws Exception {
        Ran ran = tare(
                "time",
                "--name",
                "n",
                "--warmup",
                "1",
                option,
                "--",
                "sh",
                "-c",
                "case $HYPERFINE_ITERATION in warmup-0|1) echo oops >&2; exit 7;; 2) echo '{\"success\": false}';; esac");
        JsonNode summary = json(ran.lastLine());
        assertThat(ran.status()).isEqualTo(status);
        assertThat(texts(summary.get("failures"), "/exit_code")).containsExactly("7", "0");
        assertThat(summary.at("/failures/0/path").asString()).endsWith("-n-run-2.json");
        assertThat(summary.at("/wall_time/n").asInt())
                .isEqualTo(summary.get("run_count").asInt() - 2);
        assertThat(lines(ran.lastLine().replace("summary.json", "run-2.stderr")))
                .containsExactly("oops");
    }

    @Test
    void withoutOneGoodRunThereAreNoStatistics() throws Exception {
        Ran ran = tare("time", "--name", "n", "--runs", "2", "--timeout", "50ms", "sleep", "100");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(json(ran.lastLine()).get("wall_time").isNull()).isTrue();
        assertThat(texts(json(ran.lastLine()).get("failures"), "/reason"))
                .containsExactly("timed out after 0.05 s", "timed out after 0.05 s");
    }

    @Test
    void aNameCannotLeaveTheFolder() throws Exception {
        assertThat(tare("time", "--name", "../x", "--", "true").status()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
