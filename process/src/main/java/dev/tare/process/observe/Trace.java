package dev.tare.process.observe;

import dev.tare.process.launch.Platform;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/**
 * Records what the processes that it starts, and their descendants, do with paths. They cannot be released from this,
 * and their calls would fail once tare has gone, so they must be neither timed nor left running. Unless tare runs as
 * root, they cannot gain privileges, as {@code sudo} does.
 */
public final class Trace implements Spawner {
    private final Consumer<Path> beforeWrite;
    private final Map<Path, Set<Access>> accesses = new LinkedHashMap<>();
    private final Map<Path, Integer> reads = new HashMap<>();
    private final Set<Integer> ports = new HashSet<>();
    private volatile boolean complete = true;

    /** The listener hears of each path while the process that is about to write to it still waits. */
    public Trace(Consumer<Path> beforeWrite) {
        this.beforeWrite = beforeWrite;
    }

    /** Where the system forbids tracing, the process starts all the same, and the record says that it is incomplete. */
    @Override
    public <T> T spawn(Start<T> start) throws IOException {
        if (!Platform.IS_LINUX_64) {
            missedSomething();
            return start.call();
        }
        // A filter is inherited from the thread that starts a process, and the thread that serves it must not have it.
        CompletableFuture<Optional<SeccompListener>> listener = new CompletableFuture<>();
        SyscallDecoder decoder = new SyscallDecoder(this);
        Thread.ofPlatform().daemon().start(() -> listener.join().ifPresent(installed -> installed.serve(decoder)));
        FutureTask<T> started = new FutureTask<>(() -> {
            Optional<SeccompListener> installed = SeccompListener.install();
            listener.complete(installed);
            if (installed.isEmpty()) {
                missedSomething();
            }
            return start.call();
        });
        Thread.ofPlatform().daemon().start(started);
        try {
            return started.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    /** What has been seen so far. */
    public synchronized FileUse use() {
        return FileUse.resolving(accesses, reads, ports, complete);
    }

    synchronized void saw(Path path, Access access) {
        // These mean something else in every process, tare included.
        if (path.startsWith("/proc")
                || path.startsWith("/sys")
                || (path.startsWith("/dev") && !path.startsWith("/dev/shm"))) {
            return;
        }
        if (access == Access.WRITE) {
            beforeWrite.accept(path);
        } else if (access == Access.READ) {
            reads.merge(path, 1, Integer::sum);
        }
        accesses.computeIfAbsent(path, any -> EnumSet.noneOf(Access.class)).add(access);
    }

    synchronized void sawPort(int port) {
        ports.add(port);
    }

    void missedSomething() {
        complete = false;
    }
}
