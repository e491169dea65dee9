package dev.tare.jvm.forks;

import dev.tare.core.file.Folders;
import dev.tare.process.launch.Cancellation;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Owns all forks of a measurement. Closing it ends every fork and deletes their scratch files. */
public final class Forks implements AutoCloseable {
    private final Path scratch;
    private final AtomicInteger files = new AtomicInteger();
    private volatile OptionalLong deadline = OptionalLong.empty();

    /** Starts each fork's process. It is replaced by a tracing spawner while a side's file accesses are observed. */
    public volatile Spawner spawner = Spawner.DIRECT;

    final ForkSuspender suspender;
    final Cancellation cancellation;
    final Set<Fork> living = ConcurrentHashMap.newKeySet();

    public Forks(Cancellation cancellation) throws IOException {
        this.cancellation = cancellation;
        cancellation.heed();
        scratch = Files.createTempDirectory("tare");
        suspender = new ForkSuspender(scratch);
    }

    /** Returns an unused path. It is short, because the path of a Unix socket is limited to about 100 bytes. */
    public Path scratchFile() {
        return scratch.resolve(String.valueOf(files.incrementAndGet()));
    }

    /** Once this time has passed, requests throw {@link MeasurementEnded}. Null removes the limit. */
    public void limit(@Nullable Duration left) {
        deadline = left == null ? OptionalLong.empty() : OptionalLong.of(System.nanoTime() + left.toNanos());
    }

    void haltIfAsked() {
        OptionalLong end = deadline;
        if (cancellation.isRequested() || (end.isPresent() && System.nanoTime() - end.getAsLong() >= 0)) {
            throw new MeasurementEnded();
        }
    }

    /** Writes arguments for the {@code java} launcher to a file, and returns the {@code @file} that stands for them. */
    String argumentFile(List<String> arguments) throws IOException {
        Stream<String> escaped = arguments.stream()
                .map(argument ->
                        argument.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"));
        return "@"
                + Files.write(
                        scratchFile(),
                        escaped.map(argument -> '"' + argument + '"').toList());
    }

    @Override
    public void close() throws IOException {
        List.copyOf(living).forEach(Fork::close);
        try (suspender) {
            Folders.delete(scratch);
        }
    }
}
