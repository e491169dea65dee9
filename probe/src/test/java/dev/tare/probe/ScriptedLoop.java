package dev.tare.probe;

import java.time.Duration;
import java.util.Map;

/** A main loop on a scripted clock: a frame comes 20 ms after the last one began, or when that one's work is done. */
final class ScriptedLoop implements FrameSource {
    static final long FRAME = 20_000_000;

    String font = "Sans 12";
    private long now = -7_000_000_000L; // System.nanoTime() can be negative too

    void work(double millis) {
        now += Math.round(millis * 1e6);
    }

    @Override
    public Subscription subscribe(Receiver receiver, Duration budget) {
        for (int frame = 0; frame < 2000; frame++) {
            long next = now + FRAME;
            receiver.frame();
            now = Math.max(now, next);
        }
        return () -> {};
    }

    @Override
    public Map<String, String> configuration() {
        return Map.of("font", font);
    }

    @Override
    public long nanoTime() {
        return now;
    }
}
