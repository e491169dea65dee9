package dev.tare.engine;

import dev.tare.core.host.Git;
import dev.tare.core.model.Environment;
import dev.tare.process.launch.Launcher;
import dev.tare.process.launch.UserEnvironment;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * What every measurement needs first, made on another thread while the options are read. It is one thread because the
 * launcher reaps whatever children tare has, and would take git's exit status.
 */
public final class Startup {
    /** The checkout is null outside git. */
    record Ready(Launcher launcher, Environment.@Nullable Checkout checkout) {}

    private final FutureTask<Ready> task = new FutureTask<>(() -> new Ready(
            Launcher.best(),
            Git.state(Path.of("").toAbsolutePath(), UserEnvironment::process).orElse(null)));

    public void start() {
        Thread.ofPlatform().daemon().start(task);
    }

    /** Wait for this before writing any file, which git would see as a change. */
    Ready await() {
        try {
            task.run(); // does nothing if it has been started
            return task.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }
}
