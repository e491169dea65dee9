package dev.tare.cli;

import dev.tare.core.judge.ExitStatus;
import dev.tare.process.launch.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** The process around {@link Cli}: real streams, signals and the exit status. */
public final class Main {
    private static final int TERMINATED = 143;
    private static final int FILE_TYPE = 0xf000;
    private static final int FIFO = 0x1000;
    private static final int SOCKET = 0xc000;

    private Main() {}

    public static void main(String[] arguments) {
        Cancellation cancellation = new Cancellation();
        CompletableFuture<Boolean> finished = new CompletableFuture<>();
        // On a signal the JVM runs this, and then exits with 128 plus the signal's number.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            cancellation.request();
            if (cancellation.isHeeded()) {
                finished.join();
            }
        }));
        int status;
        try {
            Console console = Console.ofProcess(cancellation);
            status = Cli.execute(List.of(arguments), console);
            if (console.out().checkError() && !isPipe(Path.of("/dev/stdout"))) {
                console.error("cannot write to standard output", null);
                status = ExitStatus.FAILED;
            }
        } finally {
            finished.complete(true);
        }
        if (!cancellation.isRequested()) {
            Runtime.getRuntime().halt(status); // exit() would first spend 10 ms on setting up a logger
        }
    }

    /** Once this process has gone, even by SIGKILL, tare ends as if it had been sent SIGTERM. */
    static void endWith(long parent) {
        Thread.ofPlatform().daemon().start(() -> {
            while (ProcessHandle.current()
                    .parent()
                    .filter(process -> process.pid() == parent)
                    .isPresent()) {
                LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
            }
            System.exit(TERMINATED);
        });
    }

    /** A reader that leaves early, as {@code head} does, is no failure. Only a pipe or a socket has one. */
    private static boolean isPipe(Path stream) {
        try {
            int type = (int) Files.getAttribute(stream, "unix:mode") & FILE_TYPE;
            return type == FIFO || type == SOCKET;
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }
}
