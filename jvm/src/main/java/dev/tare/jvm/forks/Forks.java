package dev.tare.jvm.forks;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.file.Folders;
import dev.tare.process.launch.Cancellation;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Owns all forks of a measurement. Closing it ends every fork and deletes their scratch files. */
public final class Forks implements AutoCloseable {
    /** The path of a Unix socket is limited to about 100 bytes, which a long TMPDIR can exceed. */
    private static final int LONGEST_SOCKET_FOLDER = 90;

    private final Path scratch;
    private final Path sockets;

    /** Once one side needs it, all get it, so that none is treated differently. */
    private volatile boolean needsUtf8;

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
        sockets = scratch.toString().getBytes(UTF_8).length <= LONGEST_SOCKET_FOLDER
                ? scratch
                : Files.createTempDirectory(Path.of("/tmp"), "tare");
        suspender = new ForkSuspender(scratch);
    }

    /** Returns an unused path. */
    public Path scratchFile() {
        return scratch.resolve(String.valueOf(files.incrementAndGet()));
    }

    Path socketFile() {
        return sockets.resolve(String.valueOf(files.incrementAndGet()));
    }

    /** In the C locale a JVM cannot open a path that is not ASCII, so a side with one has the locale changed to UTF-8. */
    void allowPathsOf(JvmSide side, Map<String, String> environment) {
        if (!US_ASCII.newEncoder().canEncode(side + " " + scratch + PreparedSide.ownClassPath())) {
            needsUtf8 = true;
        }
        String deciding = Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .filter(name -> !environment.getOrDefault(name, "").isEmpty())
                .findFirst()
                .orElse("LANG");
        if (needsUtf8 && !environment.getOrDefault(deciding, "").matches("(?i).*utf-?8.*")) {
            environment.put(deciding.equals("LC_ALL") ? deciding : "LC_CTYPE", "C.UTF-8");
        }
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
            Folders.delete(sockets);
        }
    }
}
