package dev.tare.process.launch;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** A process that is tare's child and waits, just before its exec, to be released. See {@link HoldingScript}. */
final class HeldProcess implements AutoCloseable {
    private static final int AF_UNIX = 1;
    private static final int SOCK_STREAM = 1;
    private static final int MSG_NOSIGNAL = 0x4000;
    private static final int SETSIGDEF_AND_SETSIGMASK = 0x4 | 0x8;
    private static final int SIGSET_BYTES = 128;

    /** More than either opaque structure of posix_spawn takes in glibc or musl. */
    private static final int STRUCT_BYTES = 512;

    final int pid;
    private final int socket;
    private final MemorySegment buffer;

    private HeldProcess(int pid, int socket, MemorySegment buffer) {
        this.pid = pid;
        this.socket = socket;
        this.buffer = buffer;
    }

    /** The three descriptors become the process's standard streams; it gets no others. */
    static HeldProcess start(HoldingScript script, int[] streams, CorePlacement placement, Spawner spawner, Arena arena)
            throws IOException {
        MemorySegment buffer = arena.allocate(32, 8);
        Libc.check("socketpair", AF_UNIX, SOCK_STREAM | Libc.O_CLOEXEC, 0, buffer.address());
        int ours = buffer.get(JAVA_INT, 0);
        int theirs = buffer.get(JAVA_INT, 4);
        try {
            int shell;
            try {
                shell = spawn(script, new int[] {streams[0], streams[1], streams[2], theirs}, spawner, arena);
            } finally {
                Libc.close(theirs);
            }
            placement.hold(shell);
            int length = Libc.check("read", ours, buffer.address(), buffer.byteSize() - 1);
            Libc.check("wait4", shell, 0, 0, 0);
            if (length == 0) {
                throw new IOException("the shell that starts it ended early");
            }
            buffer.set(JAVA_BYTE, length, (byte) 0);
            String task = buffer.getString(0).strip();
            int pid = Integer.parseInt(task.substring(task.lastIndexOf('/') + 1));
            placement.free(pid);
            return new HeldProcess(pid, ours, buffer);
        } catch (IOException e) {
            Libc.close(ours);
            throw e;
        }
    }

    /** The processor time that the held process itself has used, which the kernel will count as the command's. */
    double cpuSeconds() {
        boolean known = Libc.call("clock_getcpuclockid", pid, buffer.address()) == 0
                && Libc.call("clock_gettime", buffer.get(JAVA_INT, 0), buffer.address()) == 0;
        return known ? buffer.get(JAVA_LONG, 0) + buffer.get(JAVA_LONG, 8) / 1e9 : 0;
    }

    /** Lets the process go on, and returns the {@link System#nanoTime} of that. A dead one shows as a dead command. */
    long release() {
        buffer.set(JAVA_BYTE, 0, (byte) '\n');
        long now = System.nanoTime();
        Libc.call("send", socket, buffer.address(), 1, MSG_NOSIGNAL);
        return now;
    }

    /** A process that was never released exits without running the command. */
    @Override
    public void close() {
        Libc.close(socket);
    }

    private static int spawn(HoldingScript script, int[] descriptors, Spawner spawner, Arena arena) throws IOException {
        long actions = arena.allocate(STRUCT_BYTES, 8).address();
        long attributes = arena.allocate(STRUCT_BYTES, 8).address();
        MemorySegment pid = arena.allocate(4, 4);
        Libc.call("posix_spawn_file_actions_init", actions);
        for (int target = 0; target < descriptors.length; target++) {
            Libc.call("posix_spawn_file_actions_adddup2", actions, descriptors[target], target);
        }
        Libc.call("posix_spawnattr_init", attributes);
        Libc.call("posix_spawnattr_setflags", attributes, SETSIGDEF_AND_SETSIGMASK);
        Libc.call(
                "posix_spawnattr_setsigmask",
                attributes,
                arena.allocate(SIGSET_BYTES, 8).address());
        // Filled by hand: sigfillset leaves out glibc's own two signals, which posix_spawn would then ignore.
        Libc.call(
                "posix_spawnattr_setsigdefault",
                attributes,
                arena.allocate(SIGSET_BYTES, 8).fill((byte) -1).address());
        MemorySegment arguments = strings(script.arguments(), arena);
        long[] call = {
            pid.address(),
            arguments.get(JAVA_LONG, 0),
            actions,
            attributes,
            arguments.address(),
            strings(script.environment(), arena).address()
        };
        int error = spawner.spawn(() -> Libc.call("posix_spawn", call));
        Libc.call("posix_spawn_file_actions_destroy", actions);
        Libc.call("posix_spawnattr_destroy", attributes);
        if (error != 0) {
            throw new IOException(Libc.describe(error));
        }
        return pid.get(JAVA_INT, 0);
    }

    /** A null-terminated array of C strings. */
    private static MemorySegment strings(List<String> strings, Arena arena) {
        MemorySegment text = arena.allocateFrom(String.join("\0", strings), ISO_8859_1);
        MemorySegment pointers = arena.allocate(8L * (strings.size() + 1), 8);
        long address = text.address();
        for (int i = 0; i < strings.size(); i++) {
            pointers.set(JAVA_LONG, 8L * i, address);
            address += strings.get(i).length() + 1;
        }
        return pointers;
    }
}
