package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class HarnessTest extends GitSandbox {
    private static final String TWO = "echo BenchmarkA 1 100 ns/op; echo BenchmarkB 1 100 ns/op";

    @Test
    void pairsEachBenchmarkAndMetricWithOneValuePerRun() throws Exception {
        JsonNode result = tare(
                        "run",
                        "--json",
                        "--parse",
                        "-n",
                        "old",
                        "-n",
                        "new",
                        "echo BenchmarkA 1 90 ns/op 0 allocs/op; echo BenchmarkA 1 110 ns/op 0 allocs/op; echo BenchmarkB 1 50 ns/op",
                        "echo BenchmarkB 1 40 ns/op; echo BenchmarkA 1 100 ns/op 1 allocs/op")
                .json();
        assertThat(result.get("comparisons")
                        .valueStream()
                        .map(found -> String.join(
                                " ",
                                found.get("name").asString(),
                                found.get("metric").asString(),
                                found.get("verdict").asString())))
                .containsExactly("A time same", "A allocs worse", "B time better");
        assertThat(result.at("/comparisons/1/ratio").isNull()).isTrue();
        assertThat(result.get("alpha_shared_by").asInt()).isEqualTo(3);
        assertThat(result.at("/benchmarks/0/metrics/time/samples")).hasSize(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo hello                                                                        | gave no usable result on run 1
            echo BenchmarkA 1 100 ns/op                                                       | it is missing here
            echo BenchmarkA 1 100 ns/op; if [ $HYPERFINE_ITERATION = 0 ]; then echo BenchmarkB 1 100 ns/op; fi | disappeared
            echo BenchmarkA 1 100 ns/op; echo coverage: 5.0% of statements                    | instrumented (-cover)
            """)
    void aMissingResultIsAFailure(String candidate, String cause) throws Exception {
        Ran ran = tare("run", "--parse", TWO, candidate);
        assertThat(ran.err()).contains(cause);
        assertThat(ran.status()).isEqualTo(1);
    }

    @Test
    void roundedFiguresThatAgreeSettleNothing() throws Exception {
        String harness = "echo 'm  time:   [1 ns 1 ns 1 ns]'";
        Ran ran = tare(
                "run", "--parse", "--runs", "10", "--fail-if-slower", "5%", "-n", "a", "-n", "b", harness, harness);
        assertThat(ran.out()).contains("So few digits", "print more digits");
        assertThat(ran.status()).isEqualTo(4);
    }

    @Test
    void logLinesDoNotBecomeConfiguration() throws Exception {
        write("log", "pkg: p\nconnecting: hunter2\nBenchmarkA 1 100 ns/op\n");
        JsonNode result =
                tare("run", "--parse", "--runs", "3", "--json", "cat log").json();
        assertThat(result.at("/benchmarks/0/config").propertyNames()).containsExactly("pkg");
    }

    @ParameterizedTest
    @CsvSource({"104.0, 0", "106.0, 3", "'', 3"})
    void theGateSetsTheStatus(String nanos, int status) throws Exception {
        assertThat(tare(
                                "run",
                                "--parse",
                                "--fail-if-slower",
                                "5%",
                                TWO,
                                "echo BenchmarkA 1 100 ns/op"
                                        + (nanos.isEmpty() ? "" : "; echo BenchmarkB 1 " + nanos + " ns/op"))
                        .status())
                .isEqualTo(status);
    }

    @Test
    void aMetricThatTheWorkingTreeLostFailsTheGate() throws Exception {
        String harness = """
                #!/bin/sh
                echo 'TARE_JSON {"name":"a","metrics":{"time":{"value":1,"unit":"ms"}}}'
                echo 'TARE_JSON {"name":"b","metrics":{"%s":{"value":1,"unit":"ms"}}}'
                """;
        script("repo/report", harness.formatted("time"));
        succeed("cd repo && git add . && git commit -qm report");
        script("repo/report", harness.formatted("latency"));

        Ran ran = tareIn("repo", "run", "--against", "main", "--parse", "--fail-if-slower", "5%", "./report");
        assertThat(ran.out()).contains("b (working tree): it does not report time");
        assertThat(ran.status()).isEqualTo(3);
    }

    @Test
    void tooFewRunsLeaveTheGateUndecided() throws Exception {
        assertThat(tare("run", "-r", "3", "--fail-if-slower", "5%", "true", "true")
                        .status())
                .isEqualTo(4);
    }

    @Test
    void aFileCountsOnlyForWhatTheRunWroteToIt() throws Exception {
        write("out", "BenchmarkA 1 999 ns/op\n");
        assertThat(tare("run", "--parse-file", "out", "true").err()).contains("it did not write out");
        JsonNode result = tare(
                        "run",
                        "--json",
                        "--parse-file",
                        "out",
                        "sleep 0.02; echo BenchmarkA 1 100 ns/op >>out",
                        "sleep 0.02; echo BenchmarkA 1 200 ns/op >>out")
                .json();
        assertThat(result.at("/comparisons/0/ratio").asDouble()).isCloseTo(2, within(1e-9));
    }

    @Test
    void aLineOfTareJsonReportsNamedMetrics() throws Exception {
        script("report", """
                #!/bin/sh
                echo "[test] TARE_JSON {\\"name\\": \\"n\\", \\"toolchain\\": \\"cc 9\\", \\"metrics\\": {\\"load\\": {\\"value\\": $1, \\"unit\\": \\"ms\\"}, \\"hits\\": {\\"value\\": $1, \\"better\\": \\"higher\\"}}} done" >&2
                """);
        Ran ran = tare("run", "--parse", "./report 10", "./report 20");
        assertThat(ran.out())
                .contains(
                        "n: load is 20.0 ms in './report 20' against 10.0 in './report 10': worse",
                        "n: hits is 20.0 in './report 20' against 10.0 in './report 10': better");
        assertThat(json(ran.lastLine()).at("/sources/0/facts/toolchain").asString())
                .isEqualTo("cc 9");
    }

    @Test
    void aRealGoToolchainGivesTimesBytesAndAllocations() throws Exception {
        assumeTrue(shell("go version").status() == 0 || "true".equals(System.getenv("CI")), "there is no go on PATH");
        variables.put("GO_TELEMETRY_CHILD", "2"); // or go leaves a helper writing in the folder after the test
        write("repo/go.mod", "module example.com/m\n\ngo 1.19\n");
        write("repo/m_test.go", """
                package m

                import "testing"

                var sink []byte

                func BenchmarkMake(b *testing.B) {
                	for i := 0; i < b.N; i++ {
                		sink = make([]byte, 64) // more
                	}
                }
                """);
        succeed(
                "cd repo && git add . && git commit -qm go && sed -i 's|// more|; sink = make([]byte, 128)|' m_test.go");
        String command = "go test -run ^$ -bench Make -benchmem -benchtime 10000x ./...";
        JsonNode result = tareIn("repo", "run", "--json", "-r", "3", "--against", "main", "--parse", command)
                .json();
        assertThat(texts(result.get("comparisons"), "/metric")).containsExactly("time", "alloc_bytes", "allocs");
        assertThat(List.of(
                        result.at("/comparisons/1/ratio").asDouble(),
                        result.at("/comparisons/2/ratio").asDouble()))
                .usingElementComparator((left, right) -> Math.abs(left - right) < 0.05 ? 0 : 1)
                .containsExactly(3.0, 2.0);
        assertThat(result.at("/sources/0/facts/goarch").asString()).isNotEmpty();

        assertThat(tareIn("repo", "run", "--against", "main", "--parse", command + " -race"))
                .matches(ran -> ran.status() == 2 && ran.err().contains("instrumented (-race)"));
    }
}
