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
import org.jspecify.annotations.Nullable;

/** Starts forks, and answers for them: once this is closed, none is left, and neither is a file of theirs. */
public final class Forks implements AutoCloseable {
    private final Path scratch;
    private final AtomicInteger files = new AtomicInteger();
    private volatile OptionalLong deadline = OptionalLong.empty();

    /** Starts every fork. It traces them during a round in which they are observed. */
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

    /** A path that nothing else has. It is short, since a socket's may not be long. */
    public Path scratchFile() {
        return scratch.resolve(String.valueOf(files.incrementAndGet()));
    }

    /** Requests that are under way when this has passed end in a {@link MeasurementEnded}. */
    public void limit(@Nullable Duration left) {
        deadline = left == null ? OptionalLong.empty() : OptionalLong.of(System.nanoTime() + left.toNanos());
    }

    void haltIfAsked() {
        OptionalLong end = deadline;
        if (cancellation.isRequested() || (end.isPresent() && System.nanoTime() - end.getAsLong() >= 0)) {
            throw new MeasurementEnded();
        }
    }

    /** Arguments for the {@code java} launcher, of any length, as one. */
    String argumentFile(List<String> arguments) throws IOException {
        return "@"
                + Files.write(
                        scratchFile(),
                        arguments.stream()
                                .map(argument -> '"'
                                        + argument.replace("\\", "\\\\")
                                                .replace("\"", "\\\"")
                                                .replace("\n", "\\n")
                                        + '"')
                                .toList());
    }

    @Override
    public void close() throws IOException {
        List.copyOf(living).forEach(Fork::close);
        try (suspender) {
            Folders.delete(scratch);
        }
    }
}
