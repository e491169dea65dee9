package dev.tare.process.observe;

import dev.tare.process.files.FilePaths;
import dev.tare.process.launch.Platform;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiPredicate;

/**
 * Records what the processes that it starts, and their descendants, do with paths. Tracing cannot be switched off, and
 * the traced calls fail once tare has exited, so such a process must be neither timed nor left running. Unless tare
 * runs as root, it cannot gain privileges, as {@code sudo} does.
 */
public final class Trace implements Spawner {
    private static final Path OWN_PROGRAM = FilePaths.real(Path.of("/proc/self/exe"));

    private final BiPredicate<Path, Access> mayChange;
    private final Map<Path, Set<Access>> accesses = new LinkedHashMap<>();
    private final List<FileUse.Reader> readers = new ArrayList<>();
    private final Set<Integer> ports = new HashSet<>();
    private volatile boolean complete = true;

    /** The test is asked before each write, replacement and removal. If it answers false, that call fails. */
    public Trace(BiPredicate<Path, Access> mayChange) {
        this.mayChange = mayChange;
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
        return FileUse.resolving(accesses, readers, ports, complete);
    }

    /** Returns whether the call may go on. */
    synchronized boolean saw(Path path, Access access) {
        if (isOwnToEachProcess(path)) {
            return true;
        }
        if (access != Access.REMOVE) {
            accesses.computeIfAbsent(path, any -> EnumSet.noneOf(Access.class)).add(access);
        }
        return (access != Access.WRITE && access != Access.REPLACE && access != Access.REMOVE)
                || mayChange.test(path, access);
    }

    /** Starts the record of a thread. tare's own program is left out: every child runs it until its first exec. */
    synchronized FileUse.Reader began(Path program) {
        if (!program.equals(OWN_PROGRAM)) {
            saw(program, Access.EXECUTE);
        }
        readers.add(new FileUse.Reader(program, new ArrayList<>()));
        return readers.getLast();
    }

    synchronized void read(FileUse.Reader reader, Path path) {
        if (!isOwnToEachProcess(path)) {
            saw(path, Access.READ);
            reader.files().add(path);
        }
    }

    private static boolean isOwnToEachProcess(Path path) {
        return path.startsWith("/proc")
                || path.startsWith("/sys")
                || (path.startsWith("/dev") && !path.startsWith("/dev/shm"));
    }

    synchronized void sawPort(int port) {
        ports.add(port);
    }

    void missedSomething() {
        complete = false;
    }
}
