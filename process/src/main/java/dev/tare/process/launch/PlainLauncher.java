package dev.tare.process.launch;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works wherever Java does, but knows only wall time, and cannot see processes that a command has orphaned. */
final class PlainLauncher implements Launcher {
    private static final File NULL_DEVICE = ProcessBuilder.Redirect.DISCARD.file();

    @Override
    public Exit run(Invocation invocation, @Nullable Duration limit, BooleanSupplier cancelled) throws IOException {
        OutputTarget out = invocation.out().equals(new OutputTarget.Inherited(2))
                ? new OutputTarget.Pipe(PlainLauncher::toOwnErrors)
                : invocation.out();
        ProcessBuilder builder = UserEnvironment.process(invocation.arguments())
                .redirectInput(
                        invocation.input() == null
                                ? NULL_DEVICE
                                : invocation.input().toFile())
                .redirectOutput(redirect(out))
                .redirectError(redirect(invocation.err()));
        builder.environment().keySet().removeAll(invocation.unset());
        builder.environment().putAll(invocation.allVariables());
        builder.directory(
                invocation.folder() == null ? null : invocation.folder().toFile());
        long began = System.nanoTime();
        Process process = invocation.spawner().spawn(builder::start);
        List<Thread> readers =
                List.of(drain(process.getInputStream(), out), drain(process.getErrorStream(), invocation.err()));
        try {
            while (!process.waitFor(POLL_INTERVAL)) {
                boolean late = limit != null && System.nanoTime() - began >= limit.toNanos();
                if (late || cancelled.getAsBoolean()) {
                    end(Set.of(process.toHandle()));
                    return late ? Exit.Ended.OUT_OF_TIME : Exit.Ended.CANCELLED;
                }
            }
            double seconds = (System.nanoTime() - began) / 1e9;
            for (Thread reader : readers) {
                reader.join(Duration.ofSeconds(1)); // a daemon may hold the pipe for ever
            }
            return new Exit.Finished(process.exitValue(), false, seconds, null, Set.of());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            end(Set.of(process.toHandle()));
            return Exit.Ended.CANCELLED;
        }
    }

    @Override
    public void end(Set<ProcessHandle> leftBehind) {
        // Listed first, since a child cannot be found once its parent is gone.
        Set<ProcessHandle> family = ProcessTrees.withDescendants(leftBehind);
        ProcessTrees.end(() -> family.stream().filter(ProcessHandle::isAlive).collect(Collectors.toSet()));
    }

    @Override
    public List<String> caveats() {
        return List.of("This system gives wall time only, and that includes Java's cost of starting a process.");
    }

    private static ProcessBuilder.Redirect redirect(OutputTarget target) {
        return switch (target) {
            case OutputTarget.Discarded _ -> ProcessBuilder.Redirect.DISCARD;
            case OutputTarget.Inherited _ -> ProcessBuilder.Redirect.INHERIT;
            case OutputTarget.ToFile file ->
                ProcessBuilder.Redirect.to(file.path().toFile());
            case OutputTarget.Pipe _ -> ProcessBuilder.Redirect.PIPE;
        };
    }

    private static Thread drain(InputStream stream, OutputTarget target) {
        return Thread.ofPlatform().daemon().start(() -> {
            byte[] chunk = new byte[1 << 16];
            try (stream) {
                for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                    ((OutputTarget.Pipe) target).reader().accept(ByteBuffer.wrap(chunk, 0, count));
                }
            } catch (IOException closedWithTheProcess) {
                // Everything that it wrote has been read.
            }
        });
    }

    private static void toOwnErrors(ByteBuffer chunk) {
        byte[] bytes = new byte[chunk.remaining()];
        chunk.get(bytes);
        System.err.writeBytes(bytes);
    }
}
