package dev.tare.process.observe;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tare.process.launch.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Optional;

/**
 * Pauses each {@link Syscall} of a thread, and of everything that it starts, until a handler has seen it. Unlike
 * ptrace, this leaves all other calls at full speed. See seccomp_unotify(2).
 */
final class SeccompListener {
    private static final int PR_SET_NO_NEW_PRIVS = 38;
    private static final int SET_MODE_FILTER = 1;
    private static final int FLAG_NEW_LISTENER = 8;
    private static final int FLAG_WAIT_KILLABLE_RECV = 32;
    private static final int RET_USER_NOTIF = 0x7fc00000;
    private static final int RET_ALLOW = 0x7fff0000;
    private static final long IOCTL_RECV = 0xc0502100L;
    private static final long IOCTL_SEND = 0xc0182101L;
    private static final long IOCTL_SET_FLAGS = 0x40082104L;
    private static final int SYNC_WAKE_UP = 1;
    private static final int CONTINUE = 1;
    private static final int EROFS = 30;
    private static final short POLLIN = 1;
    private static final short BPF_LOAD = 0x20;
    private static final short BPF_IF_EQUAL = 0x15;
    private static final short BPF_RETURN = 0x06;
    private static final int AUDIT_ARCH = Syscall.isX86() ? 0xc000003e : 0xc00000b7;
    private static final int SYS_SECCOMP = Syscall.isX86() ? 317 : 277;
    private static final Map<Integer, Syscall> CALLS =
            Syscall.available().stream().collect(toMap(call -> call.number, call -> call));

    private final int descriptor;

    /** Looks at a call that is being held, and says whether it may go on. */
    interface Handler {
        boolean see(int thread, Syscall call, long[] arguments);
    }

    private SeccompListener(int descriptor) {
        this.descriptor = descriptor;
    }

    /** Filters the calling thread permanently. Empty if the system forbids that, or another listener exists. */
    static Optional<SeccompListener> install() {
        try (Arena arena = Arena.ofConfined()) {
            long program = program(arena).address();
            int descriptor = install(program);
            if (descriptor < 0) { // only root may filter a process that could still gain privileges
                Libc.call("prctl", PR_SET_NO_NEW_PRIVS, 1);
                descriptor = install(program);
            }
            if (descriptor < 0) {
                return Optional.empty();
            }
            // From Linux 6.6 on, this keeps both ends on one core, which is several times as fast.
            Libc.call("ioctl", descriptor, IOCTL_SET_FLAGS, SYNC_WAKE_UP);
            return Optional.of(new SeccompListener(descriptor));
        }
    }

    /** Shows every call to the handler. Returns when no filtered process is left. */
    void serve(Handler handler) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment poll = arena.allocate(8, 8);
            MemorySegment request = arena.allocate(80, 8);
            MemorySegment response = arena.allocate(24, 8);
            poll.set(JAVA_INT, 0, descriptor);
            poll.set(JAVA_SHORT, 4, POLLIN);

            long[] arguments = new long[6];
            while (Libc.call("poll", poll.address(), 1, -1) > 0 && (poll.get(JAVA_SHORT, 6) & POLLIN) != 0) {
                if (Libc.call(
                                "ioctl",
                                descriptor,
                                IOCTL_RECV,
                                request.fill((byte) 0).address())
                        == 0) {
                    MemorySegment.copy(request, JAVA_LONG, 32, arguments, 0, arguments.length);
                    boolean allowed = handler.see(
                            request.get(JAVA_INT, 8), requireNonNull(CALLS.get(request.get(JAVA_INT, 16))), arguments);
                    response.set(JAVA_INT, 16, allowed ? 0 : -EROFS);
                    response.set(JAVA_INT, 20, allowed ? CONTINUE : 0);
                    response.set(JAVA_LONG, 0, request.get(JAVA_LONG, 0));
                    Libc.call("ioctl", descriptor, IOCTL_SEND, response.address());
                }
            }
        } finally {
            Libc.close(descriptor);
        }
    }

    /** From Linux 5.19 on, a call that is being looked at can be kept from failing with EINTR. */
    private static int install(long program) {
        int descriptor = Libc.call(
                "syscall", SYS_SECCOMP, SET_MODE_FILTER, FLAG_NEW_LISTENER | FLAG_WAIT_KILLABLE_RECV, program);
        return descriptor >= 0
                ? descriptor
                : Libc.call("syscall", SYS_SECCOMP, SET_MODE_FILTER, FLAG_NEW_LISTENER, program);
    }

    /** A {@code sock_fprog} that reports the listed calls of this architecture, and allows all others. */
    private static MemorySegment program(Arena arena) {
        int count = CALLS.size();
        MemorySegment instructions = arena.allocate(8L * (count + 5), 8);
        ByteBuffer code = instructions.asByteBuffer().order(ByteOrder.nativeOrder());
        add(code, BPF_LOAD, 0, 0, 4);
        add(code, BPF_IF_EQUAL, 0, count + 1, AUDIT_ARCH);
        add(code, BPF_LOAD, 0, 0, 0);
        for (int number : CALLS.keySet()) {
            add(code, BPF_IF_EQUAL, count--, 0, number);
        }
        add(code, BPF_RETURN, 0, 0, RET_ALLOW);
        add(code, BPF_RETURN, 0, 0, RET_USER_NOTIF);
        MemorySegment program = arena.allocate(16, 8);
        program.set(JAVA_SHORT, 0, (short) (code.position() / 8));
        program.set(JAVA_LONG, 8, instructions.address());
        return program;
    }

    private static void add(ByteBuffer code, short operation, int skipIfTrue, int skipIfFalse, int operand) {
        code.putShort(operation).put((byte) skipIfTrue).put((byte) skipIfFalse).putInt(operand);
    }
}
