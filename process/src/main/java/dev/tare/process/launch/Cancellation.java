package dev.tare.process.launch;

import dev.tare.core.model.UsageException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The user's request to stop, which may arrive on any thread. */
public final class Cancellation {
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(100);

    private final CountDownLatch requested = new CountDownLatch(1);
    private volatile long when;
    private volatile boolean heeded;

    /** Promises that a request will be noticed and the work ended cleanly. Until then, tare can exit at once. */
    public void heed() {
        heeded = true;
    }

    public boolean isHeeded() {
        return heeded;
    }

    public void request() {
        when = System.nanoTime();
        requested.countDown();
    }

    public boolean isRequested() {
        return requested.getCount() == 0;
    }

    public boolean isOlderThan(Duration age) {
        return isRequested() && System.nanoTime() - when > age.toNanos();
    }

    /** Throws if a stop was requested. This suits long work that has nothing to save. */
    public void check() {
        if (isRequested()) {
            throw new UsageException("interrupted");
        }
    }

    /** Waits briefly for a request. Ctrl-C reaches a command before tare, so ask this before blaming the command. */
    public boolean isImminent() {
        try {
            return requested.await(SIGNAL_DELAY.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
