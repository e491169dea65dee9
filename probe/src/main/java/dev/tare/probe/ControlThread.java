package dev.tare.probe;

import static dev.tare.probe.ScenarioSettings.MILLISECOND;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** A thread that only sleeps, and notes when it wakes late. Its delays point to the machine or the whole JVM. */
final class ControlThread implements AutoCloseable {
    /** Lateness below this is the scheduler's everyday noise. */
    static final long NOTABLE = 5 * MILLISECOND;

    /** Waking is most of the probe's cost, so this is the longest sleep that cannot hide a stall of 25 ms. */
    private static final long SLEEP = 20 * MILLISECOND;

    /** Short enough to catch every long gap with a stack. */
    private static final long DIAGNOSTIC_SLEEP = 2 * MILLISECOND;

    private final long sleep;
    private final Thread thread = new Thread(this::run, "tare control");

    /** The start and end of each stall, in order. */
    private long[] stalls = new long[256];

    private int size;
    private volatile Runnable onWaking = () -> {};
    private volatile boolean closed;

    ControlThread(ScenarioSettings settings) {
        sleep = settings.stacks() ? DIAGNOSTIC_SLEEP : SLEEP;
    }

    ControlThread start() {
        thread.setDaemon(true);
        thread.start();
        return this;
    }

    void onWaking(Runnable action) {
        onWaking = action;
    }

    synchronized void note(long from, long to) {
        if (size == stalls.length) {
            stalls = Arrays.copyOf(stalls, 2 * size);
        }
        stalls[size++] = from;
        stalls[size++] = to;
    }

    /** The nanoseconds for which this thread was delayed between two times of {@link System#nanoTime}. */
    synchronized long heldUp(long from, long to) {
        int found = Arrays.binarySearch(stalls, 0, size, from);
        long total = 0;
        for (int i = (found >= 0 ? found : -found - 1) / 2 * 2; i < size && stalls[i] < to; i += 2) {
            total += Math.min(to, stalls[i + 1]) - Math.max(from, stalls[i]);
        }
        return total;
    }

    /** Waits for the thread, which may not yet have noted a stall at the phase's very end. */
    void finish() throws InterruptedException {
        close();
        thread.join();
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private void run() {
        while (!closed) {
            long due = System.nanoTime() + sleep;
            LockSupport.parkNanos(sleep);
            long now = System.nanoTime();
            if (now - due >= NOTABLE) {
                note(due, now);
            }
            onWaking.run();
        }
    }
}
