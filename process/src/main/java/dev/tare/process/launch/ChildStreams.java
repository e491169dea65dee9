package dev.tare.process.launch;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The standard streams of launched processes, and the waiting that keeps their pipes from filling. */
final class ChildStreams {
    private static final short POLLIN = 1;
    private static final int CHUNK = 1 << 16;

    /** By Linux's default limits, an ended process can have left at most this many chunks in a pipe. */
    private static final int CHUNKS_LEFT = 16;

    private final MemorySegment buffer = Arena.ofAuto().allocate(CHUNK, 8);
    private final List<Integer> childEnds = new ArrayList<>();

    /** The pipes' read ends. If a daemon holds a pipe, it stays open, since closing it would kill the daemon. */
    private final Map<Integer, Consumer<ByteBuffer>> pipes = new LinkedHashMap<>();

    /** Opens the descriptors that become 0, 1 and 2. */
    int[] open(Invocation invocation) throws IOException {
        Path input = requireNonNullElse(invocation.input(), Path.of("/dev/null"));
        return new int[] {open(input, Libc.O_RDONLY), open(invocation.out()), open(invocation.err())};
    }

    /** To be called once the process has its own copies. */
    void closeChildEnds() {
        childEnds.forEach(Libc::close);
        childEnds.clear();
    }

    /** Waits once for output, a timeout or the end of the process behind the pidfd. Returns whether it has ended. */
    boolean await(int pidfd, int millis) throws IOException {
        List<Integer> descriptors = new ArrayList<>(pipes.keySet());
        descriptors.addFirst(pidfd);
        List<Integer> ready = poll(descriptors, millis);
        if (ready.contains(pidfd)) {
            return true;
        }
        read(ready);
        return false;
    }

    /** Delivers what the ended process left in the pipes. Anything that a daemon writes later is discarded. */
    void finish() throws IOException {
        closeChildEnds();
        for (int reads = 0; reads <= CHUNKS_LEFT && !pipes.isEmpty(); reads++) {
            List<Integer> ready = poll(List.copyOf(pipes.keySet()), 0);
            if (ready.isEmpty()) {
                break;
            }
            read(ready);
        }
        pipes.replaceAll((descriptor, reader) -> chunk -> {});
    }

    private int open(OutputTarget target) throws IOException {
        return switch (target) {
            case OutputTarget.Discarded _ -> open(Path.of("/dev/null"), Libc.O_WRONLY);
            case OutputTarget.Inherited own -> own.descriptor();
            case OutputTarget.ToFile file -> open(file.path(), Libc.O_WRONLY | Libc.O_CREAT | Libc.O_TRUNC);
            case OutputTarget.Pipe pipe -> {
                Libc.check("pipe2", buffer.address(), Libc.O_CLOEXEC);
                pipes.put(buffer.get(JAVA_INT, 0), pipe.reader());
                childEnds.add(buffer.get(JAVA_INT, 4));
                yield childEnds.getLast();
            }
        };
    }

    private int open(Path path, int flags) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            childEnds.add(
                    Libc.check("open", arena.allocateFrom(path.toString()).address(), flags | Libc.O_CLOEXEC, 0666));
            return childEnds.getLast();
        } catch (IOException e) {
            throw new IOException(path + ": " + e.getMessage(), e);
        }
    }

    private List<Integer> poll(List<Integer> descriptors, int millis) throws IOException {
        int count = Math.min(descriptors.size(), CHUNK / 8);
        for (int i = 0; i < count; i++) {
            buffer.set(JAVA_INT, 8L * i, descriptors.get(i));
            buffer.set(JAVA_SHORT, 8L * i + 4, POLLIN);
        }
        Libc.check("poll", buffer.address(), count, millis);
        List<Integer> ready = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (buffer.get(JAVA_SHORT, 8L * i + 6) != 0) {
                ready.add(descriptors.get(i));
            }
        }
        return ready;
    }

    private void read(List<Integer> ready) throws IOException {
        for (int descriptor : ready) {
            int length = Libc.check("read", descriptor, buffer.address(), CHUNK);
            if (length == 0) {
                pipes.remove(descriptor);
                Libc.close(descriptor);
            } else {
                requireNonNull(pipes.get(descriptor))
                        .accept(buffer.asSlice(0, length).asByteBuffer());
            }
        }
    }
}
