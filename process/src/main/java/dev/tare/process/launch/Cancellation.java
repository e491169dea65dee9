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

    /** Promises to notice a request and to wind up. Until then there is nothing to wait for. */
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

    /** For long work that has nothing to save. */
    public void check() {
        if (isRequested()) {
            throw new UsageException("interrupted");
        }
    }

    /** Ctrl-C reaches the command before tare hears of it. Ask this before blaming a command for its death. */
    public boolean isImminent() {
        try {
            return requested.await(SIGNAL_DELAY.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
