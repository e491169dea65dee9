package dev.tare.core.model;

import java.util.List;

/**
 * The gaps between the frames of one run of one UI phase, in order and in seconds. They are one sample together: the
 * gaps of a run are not independent. Immutable.
 */
public final class Timeline {
    private final double budget;
    private final double[] starts;
    private final double[] gaps;
    private final List<Mark> marks;

    /**
     * What is known about a long gap. Coinciding is no proof of a cause.
     *
     * @param gap its index
     * @param collection whether a garbage collector paused the JVM during it
     * @param control whether an idle thread was held up as well, as when the whole machine or JVM stalls
     * @param stack the UI thread's during it, innermost frame first; empty unless stacks were asked for
     */
    public record Mark(int gap, boolean collection, boolean control, List<String> stack) {
        public Mark {
            stack = List.copyOf(stack);
        }
    }

    /**
     * @param budget the time that one frame is meant to take
     * @param starts when each gap began, since the start of the phase; must not change afterwards, nor must gaps
     * @param marks in the order of their gaps, and at most one for each
     */
    public Timeline(double budget, double[] starts, double[] gaps, List<Mark> marks) {
        if (starts.length != gaps.length) {
            throw new IllegalArgumentException(starts.length + " starts for " + gaps.length + " gaps");
        }
        int previous = -1;
        for (Mark mark : marks) {
            if (mark.gap() <= previous || mark.gap() >= gaps.length) {
                throw new IllegalArgumentException("the mark of gap " + mark.gap() + " is out of order or range");
            }
            previous = mark.gap();
        }
        this.budget = budget;
        this.starts = starts;
        this.gaps = gaps;
        this.marks = List.copyOf(marks);
    }

    public double budget() {
        return budget;
    }

    /** The number of gaps. */
    public int size() {
        return gaps.length;
    }

    public double start(int index) {
        return starts[index];
    }

    public double gap(int index) {
        return gaps[index];
    }

    /** When the last gap ended. */
    public double end() {
        return gaps.length == 0 ? 0 : starts[gaps.length - 1] + gaps[gaps.length - 1];
    }

    /** Only the gaps of which something is known have one. */
    public List<Mark> marks() {
        return marks;
    }

    public Timeline with(List<Mark> others) {
        return new Timeline(budget, starts, gaps, others);
    }
}
