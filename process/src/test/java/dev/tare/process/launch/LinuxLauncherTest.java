package dev.tare.process.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.host.Proc;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("process")
class LinuxLauncherTest {
    private final Launcher launcher = LinuxLauncher.open().orElseThrow();
    private final StringBuilder output = new StringBuilder();

    @Test
    void eachCommandHasItsOwnPeakRss() throws IOException {
        assertThat(finish("dd", "if=/dev/zero", "of=/dev/null", "bs=200000000", "count=1")
                        .usage()
                        .peakRssBytes())
                .isBetween(200_000_000L, 206_000_000L);
        assertThat(finish("true").usage().peakRssBytes()).isBetween(100_000L, 5_000_000L);
    }

    @Test
    void processorTimeIsTheCommandsAndNotItsWaiting() throws IOException {
        Exit.Usage busy = finish("sh", "-c", "ulimit -t 1; while :; do :; done").usage();
        Exit.Usage idle = finish("sleep", "0.5").usage();
        assertThat(busy.userSeconds() + busy.systemSeconds()).isBetween(0.5, 2.0);
        assertThat(idle.userSeconds() + idle.systemSeconds()).isLessThan(0.25);
    }

    @Test
    void noSignalIsBlockedOrIgnored() throws IOException {
        finish("grep", "-E", "Sig(Blk|Ign)", "/proc/self/status");
        assertThat(output.toString()).isEqualTo("SigBlk:\t0000000000000000\nSigIgn:\t0000000000000000\n");
    }

    @Test
    void aCommandMayUseEveryCoreThoughItsGateWasHeldToOne() throws IOException {
        String own = Proc.line("self/status", "Cpus_allowed_list").orElseThrow();
        for (int run = 0; run < 50; run++) {
            output.setLength(0);
            finish("grep", "Cpus_allowed_list", "/proc/self/status");
            assertThat(output.toString()).isEqualTo("Cpus_allowed_list:\t" + own + "\n");
        }
    }

    @Test
    void noDescriptorLeaks() throws IOException {
        finish("ls", "/proc/self/fd");
        assertThat(output.toString())
                .as("the standard three, and the listing's own")
                .isEqualTo("0\n1\n2\n3\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PLAIN", "a.b", "BASH_FUNC_f%%", "IFS", "OLDPWD", "PS1", "_"})
    void theEnvironmentArrivesExactly(String name) throws IOException {
        launcher.run(invocation(Map.of(name, "it's\na 1"), "cat", "/proc/self/environ"), null, () -> false);
        Map<String, String> expected = UserEnvironment.bytes();
        expected.put(name, "it's\na 1");
        assertThat(output.toString().split("\0", 0))
                .containsExactlyInAnyOrderElementsOf(expected.entrySet().stream()
                        .map(variable -> variable.getKey() + "=" + variable.getValue())
                        .toList());
    }

    @Test
    void theLimitEndsEscapedOrphansButSparesEarlierDaemons() throws IOException {
        Set<ProcessHandle> daemons = finish("sh", "-c", "sleep 100 &").leftBehind();
        assertThat(daemons).hasSize(1);

        launcher.run(
                invocation(Map.of(), "sh", "-c", "(setsid sleep 100 &); sleep 100"),
                Duration.ofMillis(500),
                () -> false);
        assertThat(ProcessHandle.current().descendants()).containsExactlyElementsOf(daemons);

        launcher.end(daemons);
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void aDaemonsLaterOutputBelongsToNoRun() throws IOException {
        Set<ProcessHandle> daemons = finish("sh", "-c", "yes &").leftBehind();
        output.setLength(0);
        finish("echo", "mine");
        launcher.end(daemons);
        assertThat(output.toString()).isEqualTo("mine\n");
    }

    private Exit.Finished finish(String... command) throws IOException {
        return (Exit.Finished) launcher.run(invocation(Map.of(), command), null, () -> false);
    }

    private Invocation invocation(Map<String, String> variables, String... command) {
        return new Invocation(
                List.of(command),
                variables,
                null,
                new OutputTarget.Pipe(chunk -> output.append(ISO_8859_1.decode(chunk))),
                OutputTarget.NOWHERE);
    }
}
