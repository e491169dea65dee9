package dev.tare.probe;

import java.util.Arrays;
import java.util.BitSet;

/**
 * When the frames of a phase came, in microseconds since the one that began it. Gap i ends with frame i. There is room
 * from the start for every frame that the budget allows, so that recording one allocates nothing.
 */
final class FrameLog {
    /** 32 MB, and 18 hours at 60 frames a second. */
    static final int MOST_FRAMES = 4_000_000;

    private long[] ends;
    private final BitSet collections;
    private int size;

    FrameLog(Phase phase, ScenarioSettings settings) {
        long expected = phase.nanos / settings.budget();
        ends = new long[(int) Math.min(MOST_FRAMES, expected + expected / 8 + 16)];
        collections = new BitSet(ends.length);
    }

    void add(long elapsedNanos) {
        if (size == ends.length) {
            if (size == MOST_FRAMES) {
                throw new IllegalStateException("a phase is limited to " + MOST_FRAMES + " frames");
            }
            ends = Arrays.copyOf(ends, Math.min(MOST_FRAMES, 2 * size));
        }
        ends[size++] = (elapsedNanos + 500) / 1000;
    }

    void markCollection(int gap) {
        collections.set(gap);
    }

    boolean hadCollection(int gap) {
        return collections.get(gap);
    }

    int size() {
        return size;
    }

    long start(int gap) {
        return gap == 0 ? 0 : ends[gap - 1];
    }

    long length(int gap) {
        return ends[gap] - start(gap);
    }

    /** The gap that holds this moment; -1 outside the phase. */
    int gapAt(long micros) {
        int found = Arrays.binarySearch(ends, 0, size, micros);
        int gap = found >= 0 ? found : -found - 1;
        return micros < 0 || gap == size ? -1 : gap;
    }
}
