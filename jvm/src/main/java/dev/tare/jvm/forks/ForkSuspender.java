package dev.tare.jvm.forks;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A shell that stops and continues forks. A stopped fork cannot notice that tare has died, so when the shell's
 * input ends, it continues every fork. Each fork then finds its socket closed and exits.
 */
final class ForkSuspender implements AutoCloseable {
    private static final String SCRIPT = """
trap '' HUP INT QUIT TERM PIPE
while read -r signal pid all; do kill -s "$signal" "$pid"; forks=$all; echo; done
[ -z "$forks" ] || kill -s CONT $forks
            [ ! -d "$1" ] || { sleep 3; rm -rf -- "$1"; }
""";

    private final Process shell;
    private final Set<Long> stopped = new LinkedHashSet<>();

    /** The shell removes the scratch folder if tare dies without doing so. */
    ForkSuspender(Path scratch) throws IOException {
        shell = new ProcessBuilder("/bin/sh", "-c", SCRIPT, "sh", scratch.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    synchronized void stop(Process fork) throws IOException {
        if (fork.isAlive() && stopped.add(fork.pid())) {
            send("STOP", fork);
        }
    }

    synchronized void resume(Process fork) throws IOException {
        if (stopped.remove(fork.pid())) {
            send("CONT", fork);
        }
    }

    @Override
    public void close() throws IOException {
        shell.getOutputStream().close();
        shell.onExit().join();
    }

    private void send(String signal, Process fork) throws IOException {
        String line = signal + " " + fork.pid()
                + stopped.stream().map(pid -> " " + pid).collect(joining()) + "\n";
        shell.getOutputStream().write(line.getBytes(US_ASCII));
        shell.getOutputStream().flush();
        if (shell.getInputStream().read() < 0) {
            throw new IOException("the shell that stops waiting forks has ended");
        }
    }
}
