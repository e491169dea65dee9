package dev.tare.jvm.rounds;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How far a measurement has come. Work that turns out not to be needed counts as done. */
public final class JvmProgress {
    /** Is told between iterations what runs next, and what share of the work is done. */
    public interface Listener {
        void at(String what, double fraction);
    }

    private final Listener listener;
    private long total;
    private long finished;
    private long within;

    public JvmProgress(Listener listener) {
        this.listener = listener;
    }

    void expect(int weight) {
        total += weight;
    }

    /** The part of a time limit that falls to work of this weight. */
    @Nullable
    public Duration shareOf(@Nullable Duration limit, int weight) {
        return limit == null ? null : limit.multipliedBy(weight).dividedBy(total);
    }

    public void begin(String what, int weight) {
        listener.at(what, Math.min(1, (double) (finished + within) / Math.max(1, total)));
        within += weight;
    }

    void finish(int weight) {
        finished += weight;
        within = 0;
    }
}
