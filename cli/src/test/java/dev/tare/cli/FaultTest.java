package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultTest extends Sandbox {
    /** Quick five times; then it notes its pid and an escaped child's, and hangs. */
    private static final String HANGS_LATER = """
            #!/bin/sh
            [ "$HYPERFINE_ITERATION" -lt 5 ] && exit
            (setsid sleep 300 & echo $! >pids)
            echo $$ >>pids
            mv pids hanging
            exec sleep 300
            """;

    @Test
    void aFailureNamesTheRunTheStatusAndTheLastWords() throws Exception {
        Ran ran = tare(
                "run",
                "-r",
                "3",
                "-c",
                "touch cleaned",
                "true",
                "[ $HYPERFINE_ITERATION = 0 ] || { seq 9999 >&2; exit 22; }",
                "kill -SEGV $$");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err())
                .contains("exited with status 22 on run 2", "    9999\n", "killed by signal 11 (SIGSEGV) on run 1")
                .doesNotContain("9000");
        assertThat(texts(json(ran.lastLine()).get("benchmarks"), "/status")).containsExactly("ok", "failed", "failed");
        assertThat(folder.resolve("cleaned")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--setup", "--prepare", "--conclude", "--cleanup"})
    void aFailedHookIsNamedAndFailsTheRun(String hook) throws Exception {
        Ran ran = tare("run", "-r", "2", hook, "echo sorry >&2; exit 3", "true");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out() + ran.err())
                .contains(hook + " 'echo sorry >&2; exit 3' exited with status 3", "    sorry");
    }

    @Test
    void aProgramThatSetupFailsToMakeIsNeverTimed() throws Exception {
        Ran ran = tare("run", "-r", "2", "-i", "-s", "true", "./absent");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err()).contains("could not be started: './absent' does not exist");
    }

    @Test
    void aTimeoutEndsTheWholeTreeAndTheOthersAreMeasured() throws Exception {
        script("hang", HANGS_LATER);
        Ran ran = tare("run", "--json", "-r", "8", "--timeout", "3s", "true", "./hang");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.json().at("/benchmarks/1/reason").asString()).isEqualTo("timed out after 3 s on run 6");
        assertThat(ran.json().at("/benchmarks/0/metrics/time/samples")).hasSize(8);
        assertGone();
    }

    @Test
    void aHardLimitCutsARunShort() throws Exception {
        script("hang", HANGS_LATER);
        Ran ran = tare("run", "--json", "--max-time", "3s", "./hang");
        assertThat(ran.status()).isZero();
        assertThat(ran.json().at("/benchmarks/0/metrics/time/samples")).hasSize(5);
        assertGone();
    }

    @ParameterizedTest
    @CsvSource({"INT, 130, false", "INT, 130, true", "TERM, 143, false"})
    void anInterruptionEndsTheCommandCleansUpAndSaves(String signal, int status, boolean wholeGroup) throws Exception {
        script("hang", HANGS_LATER);
        // The tests themselves may be a background job, in which SIGINT is ignored.
        Running running = start(Stream.concat(
                        Stream.of("setsid", "env", "--default-signal=INT"),
                        command("run", "-r", "50", "-C", "echo >>concluded", "-c", "sleep 0.2; touch cleaned", "./hang")
                                .stream())
                .toList());
        while (!Files.exists(folder.resolve("hanging")) && running.process().isAlive()) {
            Thread.sleep(10);
        }
        shell("kill -" + signal + (wholeGroup ? " -" : " ") + running.process().pid());
        Ran ran = running.finish();

        assertThat(ran.status()).isEqualTo(status);
        assertThat(json(ran.lastLine()).at("/benchmarks/0/status").asString()).isEqualTo("ok");
        assertThat(json(ran.lastLine()).at("/benchmarks/0/metrics/time/samples"))
                .hasSize(5);
        assertThat(lines("concluded")).hasSize(6);
        assertThat(folder.resolve("cleaned")).exists();
        assertGone();
    }

    @Test
    void aGigabyteOfBinaryOutputFitsASmallHeap() throws Exception {
        String flood = "head -c 1000000000 /dev/zero";
        assertThat(tare("run", "-r", "1", "--same-output", "--output", "pipe", flood, flood + " >&2; " + flood)
                        .status())
                .isZero();
    }

    @Test
    void aClosedPipeCostsNoResult() throws Exception {
        Process process = new ProcessBuilder(command("run", "-r", "2", "--out", "out", "true"))
                .directory(folder.toFile())
                .start();
        process.getInputStream().close();
        assertThat(process.getErrorStream().readAllBytes()).isEmpty();
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("out").toFile().list()).hasSize(1);
    }

    private void assertGone() throws IOException {
        assertThat(lines("hanging"))
                .hasSize(2)
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
    }
}
