package dev.tare.process.observe;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.tare.process.launch.Libc;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of held calls from their processes' memory, and tells a trace what they name. */
final class SyscallDecoder implements SeccompListener.Handler {
    private static final int PATH_MAX = 4096;
    private static final int PAGE = 4096;
    private static final int AT_FDCWD = -100;
    private static final int EPERM = 1;
    private static final int ENOSYS = 38;
    private static final int O_ACCMODE = 3;
    private static final int O_WRONLY = 1;
    private static final int O_RDWR = 2;
    private static final int O_TRUNC = 0x200;
    private static final int O_APPEND = 0x400;
    private static final int O_PATH = 0x200000;
    private static final int AF_UNIX = 1;
    private static final int AF_INET = 2;
    private static final int AF_INET6 = 10;

    private final Trace trace;
    private final MemorySegment buffer = Arena.ofAuto().allocate(PATH_MAX + 1, 8);
    private final MemorySegment vectors = Arena.ofAuto().allocate(48, 8);

    /** What each thread has read. A thread that executes another program starts afresh. */
    private final Map<Integer, FileUse.Reader> readers = new HashMap<>();

    SyscallDecoder(Trace trace) {
        this.trace = trace;
    }

    @Override
    public boolean see(int thread, Syscall call, long[] arguments) {
        try {
            FileUse.Reader reader = readers.get(thread);
            if (reader == null) { // the kernel opens a script's interpreter itself, so that shows only here
                reader = trace.began(link(thread, "exe"));
                readers.put(thread, reader);
            }
            if (call == Syscall.CONNECT) {
                connect(thread, arguments[1], (int) arguments[2]);
                return true;
            }
            Path removed = call.removedArgument() < 0 ? null : path(thread, call, arguments, call.removedArgument());
            Path path = path(thread, call, arguments, call.pathArgument);
            if (call.access == Access.EXECUTE) {
                readers.remove(thread);
            }
            return (removed == null || trace.saw(removed, Access.REMOVE))
                    && (path == null
                            || switch (call) {
                                case OPEN, OPENAT -> open(reader, path, arguments[call.pathArgument + 1]);
                                case OPENAT2 ->
                                    open(reader, path, read(thread, arguments[2], 8) ? buffer.get(JAVA_LONG, 0) : 0);
                                default -> trace.saw(path, call.access);
                            });
        } catch (AccessDeniedException hidden) {
            trace.missedSomething();
            return true;
        } catch (IOException | InvalidPathException useless) {
            return true; // the process has died, or its call is about to fail for a bad descriptor
        }
    }

    /** The path in an argument. Null for an empty path, by which a call names a descriptor that is already open. */
    private @Nullable Path path(int thread, Syscall call, long[] arguments, int index) throws IOException {
        return read(thread, arguments[index], PATH_MAX) && buffer.get(JAVA_BYTE, 0) != 0
                ? resolve(thread, call.takesFolder ? (int) arguments[index - 1] : AT_FDCWD, buffer.getString(0))
                : null;
    }

    private boolean open(FileUse.Reader reader, Path path, long flags) {
        long mode = flags & O_ACCMODE;
        if ((flags & O_PATH) != 0) {
            return trace.saw(path, Access.STAT);
        }
        if (mode != O_WRONLY && (flags & O_TRUNC) == 0) {
            trace.read(reader, path);
        }
        return (mode != O_WRONLY && mode != O_RDWR)
                || (trace.saw(path, Access.WRITE) && ((flags & O_APPEND) == 0 || trace.saw(path, Access.APPEND)));
    }

    private void connect(int thread, long address, int length) throws IOException {
        if (length < 4 || !read(thread, address, Math.min(length, PATH_MAX))) {
            return;
        }
        short family = buffer.get(JAVA_SHORT, 0);
        if (family == AF_INET || family == AF_INET6) {
            trace.sawPort(Short.toUnsignedInt(buffer.get(JAVA_SHORT.withOrder(ByteOrder.BIG_ENDIAN), 2)));
        } else if (family == AF_UNIX && buffer.get(JAVA_BYTE, 2) != 0) {
            trace.saw(resolve(thread, AT_FDCWD, buffer.getString(2)), Access.CONNECT);
        }
    }

    private static Path resolve(int thread, int folder, String path) throws IOException {
        return path.startsWith("/")
                ? Path.of(path)
                : link(thread, folder == AT_FDCWD ? "cwd" : "fd/" + folder).resolve(path);
    }

    private static Path link(int thread, String name) throws IOException {
        return Files.readSymbolicLink(Path.of("/proc/" + thread + "/" + name));
    }

    /**
     * Copies a process's memory into the buffer, and ends it with a zero. Each page is asked for separately, since a
     * string may end just before a page that is not mapped.
     */
    private boolean read(int thread, long address, int most) {
        long first = Math.min(most, PAGE - (address & (PAGE - 1)));
        vectors.set(JAVA_LONG, 0, buffer.address());
        vectors.set(JAVA_LONG, 8, most);
        vectors.set(JAVA_LONG, 16, address);
        vectors.set(JAVA_LONG, 24, first);
        vectors.set(JAVA_LONG, 32, address + first);
        vectors.set(JAVA_LONG, 40, most - first);
        int length = Libc.call("process_vm_readv", thread, vectors.address(), 1, vectors.address() + 16, 2, 0);
        if (length < 0 && (Libc.errno() == EPERM || Libc.errno() == ENOSYS)) {
            trace.missedSomething();
        }
        buffer.set(JAVA_BYTE, Math.max(0, length), (byte) 0);
        return length > 0;
    }
}
