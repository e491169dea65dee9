package dev.tare.process.host;

import dev.tare.process.launch.Libc;
import dev.tare.process.launch.Platform;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.locks.LockSupport;

/**
 * Notices that tare or the whole machine has stood still, as after Ctrl-Z, a closed lid or a paused container. A run
 * that spans such a pause has a time that means nothing.
 */
public final class SuspensionWatch {
    private static final long BEAT_MILLIS = 250;

    /** Far longer than a busy machine keeps a sleeping thread waiting. */
    private static final long PAUSE_MILLIS = 1500;

    private static final int SIGCONT = 18;
    private static final int SA_RESTART = 0x10000000;
    private static final int SA_RESETHAND = 0x80000000;

    /** The size of {@code struct sigaction} on 64-bit Linux, and where its flags are. */
    private static final int ACTION_BYTES = 152;

    private static final int FLAGS = 136;

    /** By the wall clock, since the monotonic one stops while the machine sleeps. */
    private long lastBeat = System.currentTimeMillis();

    private boolean missedBeat;

    /** There should be only one, since it takes over the handling of SIGCONT. */
    public SuspensionWatch() {
        wasContinued(); // installs the handler
        Thread.ofPlatform().daemon().start(() -> {
            while (true) {
                LockSupport.parkNanos(BEAT_MILLIS * 1_000_000);
                beat();
            }
        });
    }

    /** Whether there has been a pause since the last call. */
    public synchronized boolean wasSuspended() {
        beat();
        boolean paused = missedBeat;
        missedBeat = false;
        return wasContinued() || paused;
    }

    private synchronized void beat() {
        long now = System.currentTimeMillis();
        missedBeat |= now - lastBeat > PAUSE_MILLIS;
        lastBeat = now;
    }

    /**
     * A stop of any length ends with SIGCONT. Java code cannot be a signal handler, so a harmless C function is made one
     * that the kernel removes once it has run, and its absence tells that the signal came.
     */
    private static boolean wasContinued() {
        if (!Platform.IS_LINUX_64) {
            return false;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment action = arena.allocate(ACTION_BYTES, 8);
            MemorySegment former = arena.allocate(ACTION_BYTES, 8);
            action.set(ValueLayout.JAVA_LONG, 0, Libc.address("getpid").address());
            action.set(ValueLayout.JAVA_INT, FLAGS, SA_RESTART | SA_RESETHAND);
            return Libc.call("sigaction", SIGCONT, action.address(), former.address()) == 0
                    && former.get(ValueLayout.JAVA_LONG, 0) == 0;
        }
    }
}
