package dev.tare.process.launch;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The C library on 64-bit Linux. Every function is called through one signature of six integer registers, which
 * x86-64 and AArch64 Linux allow, also for variadic ones; each further signature would cost start-up time.
 */
@SuppressWarnings("restricted")
public final class Libc {
    static final int EINTR = 4;
    static final int O_RDONLY = 0;
    static final int O_WRONLY = 1;
    static final int O_CREAT = 0x40;
    static final int O_TRUNC = 0x200;
    public static final int O_CLOEXEC = 0x80000;

    private static final Linker LINKER = Linker.nativeLinker();
    private static final MethodHandle CALL = LINKER.downcallHandle(
            FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
            Linker.Option.captureCallState("errno"));
    private static final ThreadLocal<MemorySegment> STATE =
            ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(Linker.Option.captureStateLayout()));
    private static final long ERRNO =
            Linker.Option.captureStateLayout().byteOffset(MemoryLayout.PathElement.groupElement("errno"));
    private static final Map<String, MemorySegment> FUNCTIONS = new ConcurrentHashMap<>();

    private Libc() {}

    /** Calls a function that returns an {@code int}, or a size that fits one, again if a signal interrupts it. */
    public static int call(String function, long... arguments) {
        int result;
        do {
            result = (int) invoke(function, arguments);
        } while (result == -1 && errno() == EINTR);
        return result;
    }

    /** As {@link #call}, for a function that signals failure with −1. */
    public static int check(String function, long... arguments) throws IOException {
        int result = call(function, arguments);
        if (result == -1) {
            throw new IOException(describe(errno()));
        }
        return result;
    }

    /** Unlike other calls, close is not retried: the descriptor is gone even if the call was interrupted. */
    public static void close(int descriptor) {
        invoke("close", descriptor);
    }

    static String describe(int errno) {
        return MemorySegment.ofAddress(invoke("strerror", errno))
                .reinterpret(1024)
                .getString(0);
    }

    /** The errno of this thread's last call. */
    public static int errno() {
        return STATE.get().get(JAVA_INT, ERRNO);
    }

    public static MemorySegment address(String function) {
        return FUNCTIONS.computeIfAbsent(function, LINKER.defaultLookup()::findOrThrow);
    }

    private static long invoke(String function, long... arguments) {
        MemorySegment address = address(function);
        long[] all = Arrays.copyOf(arguments, 6);
        try {
            return (long) CALL.invokeExact(address, STATE.get(), all[0], all[1], all[2], all[3], all[4], all[5]);
        } catch (Throwable impossible) {
            throw new AssertionError(function, impossible);
        }
    }
}
