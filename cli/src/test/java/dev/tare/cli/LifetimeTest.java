package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.text.ShellLine;
import dev.tare.process.launch.ProcessTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What tare leaves running, and what becomes of a run when tare is paused or killed. */
class LifetimeTest extends Sandbox {
    private boolean isRunning(String pidFile) throws IOException {
        return lines(pidFile).stream()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .anyMatch(ProcessTrees::isRunning);
    }

    private void end(String pidFile) throws IOException {
        lines(pidFile).forEach(pid -> ProcessHandle.of(Long.parseLong(pid)).ifPresent(ProcessHandle::destroy));
    }

    private void await(Callable<Boolean> condition) throws Exception {
        for (int waited = 0; !condition.call(); waited++) {
            assertThat(waited).as("tenths of a second waited").isLessThan(1200);
            Thread.sleep(100);
        }
    }

    @Test
    void whatRunsLeaveIsEndedButNotWhatTheSetupStarted() throws Exception {
        Ran ran = tare(
                "run", "--runs", "3", "--setup", "sleep 600 & echo $! >server", "setsid sleep 600 & echo $! >>strays");

        assertThat(ran.status()).isZero();
        assertThat(isRunning("strays")).isFalse();
        assertThat(isRunning("server")).isTrue();
        end("server");
    }

    @Test
    void daemonsCanBeKept() throws Exception {
        tare("time", "--name", "t", "--runs", "1", "--keep-daemons", "--", "sh", "-c", "sleep 600 & echo $! >daemon");

        assertThat(isRunning("daemon")).isTrue();
        end("daemon");
    }

    @Test
    void aKilledSuiteTakesItsEntryWithIt() throws Exception {
        write(
                "tare.toml",
                "[benchmark.a]\ncommand = 'echo $$ >new; mv new running; exec sleep 600'\ncleanup = 'touch cleaned'\n");
        Running suite = start(command("suite"));
        await(() -> Files.exists(folder.resolve("running")));

        suite.process().destroyForcibly();

        await(() -> !isRunning("running") && Files.exists(folder.resolve("cleaned")));
    }

    @Test
    void aRoundDuringWhichTareWasStoppedIsRunAgain() throws Exception {
        // The second run stops tare, whose child it is, and continues it a moment later.
        script(
                "pause",
                "#!/bin/sh\necho >>runs\nif [ $HYPERFINE_ITERATION = 1 ]; then kill -STOP $PPID; sleep 0.3; kill -CONT $PPID; fi\n");

        JsonNode result = tare("run", "--runs", "3", "--json", "./pause").json();

        assertThat(result.at("/benchmarks/0/metrics/time/samples")).hasSize(3);
        assertThat(lines("runs").size()).isGreaterThan(3);
        assertThat(result.at("/caveats").toString()).contains("suspended");
    }

    @Test
    void aFullStandardOutputIsAFailureAndAClosedPipeIsNone() throws Exception {
        String line = ShellLine.of(command("run", "--no-save", "--runs", "1", "--json", "true"));

        assertThat(shell(line + " >/dev/full"))
                .matches(ran -> ran.status() == 1 && ran.err().contains("cannot write to standard output"));
        assertThat(shell("{ " + line + "; echo $? >&2; } | true").err()).isEqualTo("0\n");
    }

    @Test
    void onATerminalALongFirstRunIsNamed() throws Exception {
        variables.put("TERM", "xterm");
        variables.put("COLUMNS", "200");
        String line = ShellLine.of(command("run", "--no-save", "--runs", "1", "sleep 6"));

        assertThat(start(List.of("script", "-qec", line, "/dev/null")).finish().out())
                .contains("'sleep 6' has been running for 5 s", "--timeout");
    }
}
