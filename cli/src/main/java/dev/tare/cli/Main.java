package dev.tare.cli;

import dev.tare.process.launch.Cancellation;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The process around {@link Cli}: real streams, signals and the exit status. */
public final class Main {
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
            status = Cli.execute(List.of(arguments), Console.ofProcess(cancellation));
        } finally {
            finished.complete(true);
        }
        if (!cancellation.isRequested()) {
            Runtime.getRuntime().halt(status); // exit() would first spend 10 ms on setting up a logger
        }
    }
}
