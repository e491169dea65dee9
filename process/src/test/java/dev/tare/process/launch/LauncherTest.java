package dev.tare.process.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What both launchers must do. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
@Timeout(120)
@Tag("process")
class LauncherTest {
    private final Launcher launcher;

    @TempDir
    Path folder;

    LauncherTest(boolean best) {
        launcher = best ? Launcher.best() : new PlainLauncher();
    }

    @Test
    void reportsTheStatusAndAtLeastTheTimeSlept() throws IOException {
        Exit.Finished exit = (Exit.Finished) run("sleep 0.05; exit 22", OutputTarget.NOWHERE, null);
        assertThat(exit.code()).isEqualTo(22);
        assertThat(exit.seconds()).isGreaterThanOrEqualTo(0.05);
        assertThat(((Exit.Finished) run("kill -SEGV $$", OutputTarget.NOWHERE, null)).code())
                .isEqualTo(139);
    }

    @Test
    void connectsInputArgumentsVariablesAndOutput() throws IOException {
        Path in = Files.writeString(folder.resolve("in"), "from the file\n");
        Path out = Files.writeString(folder.resolve("out"), "an older and much longer content than the new one");
        launcher.run(
                new Invocation(
                        List.of("sh", "-c", "cat; echo \"$1|$2|$V\"", "sh", "a  'b'", ""),
                        Map.of("V", "$x y"),
                        in,
                        new OutputTarget.ToFile(out),
                        OutputTarget.NOWHERE),
                null,
                () -> false);
        assertThat(out).hasContent("from the file\na  'b'||$x y\n");
    }

    @Test
    void aPipeDeliversEveryByteOfALongOutput() throws IOException {
        AtomicLong bytes = new AtomicLong();
        run("head -c 300000001 /dev/zero", new OutputTarget.Pipe(chunk -> bytes.addAndGet(chunk.remaining())), null);
        assertThat(bytes).hasValue(300_000_001);
    }

    @Test
    void theLimitEndsATreeThatIgnoresPoliteSignals() throws IOException {
        Path pid = folder.resolve("pid");
        Exit exit = run("trap '' TERM; sleep 100 & echo $!; wait", new OutputTarget.ToFile(pid), Duration.ofSeconds(2));
        assertThat(exit).isEqualTo(Exit.Ended.OUT_OF_TIME);
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                        .flatMap(process -> process.info().command()))
                .isEmpty();
    }

    @Test
    void cancellingEndsTheProcess() throws IOException {
        Cancellation cancellation = new Cancellation();
        Invocation invocation = new Invocation(
                List.of("sh", "-c", "echo started; sleep 100"),
                Map.of(),
                null,
                new OutputTarget.Pipe(chunk -> cancellation.request()),
                OutputTarget.NOWHERE);
        assertThat(launcher.run(invocation, null, cancellation::isRequested)).isEqualTo(Exit.Ended.CANCELLED);
    }

    private Exit run(String script, OutputTarget out, Duration limit) throws IOException {
        return launcher.run(
                new Invocation(List.of("sh", "-c", script), Map.of(), null, out, OutputTarget.NOWHERE),
                limit,
                () -> false);
    }
}
