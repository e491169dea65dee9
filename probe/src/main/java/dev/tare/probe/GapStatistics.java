package dev.tare.probe;

import static dev.tare.core.model.Unit.Better.HIGHER;
import static dev.tare.core.model.Unit.Better.LOWER;
import static dev.tare.core.model.Unit.Better.UNKNOWN;

import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns a phase's frame times into its timeline and metrics. They are not corrected for coordinated omission. */
final class GapStatistics {
    private GapStatistics() {}

    static Timeline timeline(PhaseRecording recording, ScenarioSettings settings, ControlThread control) {
        FrameLog frames = recording.frames();
        double[] starts = new double[frames.size()];
        double[] gaps = new double[frames.size()];
        List<Timeline.Mark> marks = new ArrayList<>();
        for (int i = 0; i < gaps.length; i++) {
            starts[i] = frames.start(i) / 1e6;
            gaps[i] = frames.length(i) / 1e6;
            long length = 1000 * frames.length(i);
            if (length > settings.longGap()) {
                long from = recording.began() + 1000 * frames.start(i);
                // A hiccup of the control thread does not explain a stall many times its length.
                boolean heldUp = control.heldUp(from, from + length)
                        >= Math.max(ControlThread.NOTABLE, (length - settings.budget()) / 4);
                List<String> stack = recording.stacks().of(i);
                if (frames.hadCollection(i) || heldUp || !stack.isEmpty()) {
                    marks.add(new Timeline.Mark(i, frames.hadCollection(i), heldUp, stack));
                }
            }
        }
        return new Timeline(settings.budget() / 1e9, starts, gaps, marks);
    }

    static Map<String, Metric> metrics(PhaseRecording recording, Timeline timeline) {
        double[] gaps =
                IntStream.range(0, timeline.size()).mapToDouble(timeline::gap).toArray();
        Sorted sorted = Sorted.of(gaps);
        Map<String, Metric> metrics = new LinkedHashMap<>();
        metrics.put(PhaseMetrics.P95, Metric.of(Unit.SECONDS, sorted.nearestRank(0.95)));
        metrics.put(PhaseMetrics.P99, Metric.of(Unit.SECONDS, sorted.nearestRank(0.99)));
        metrics.put(PhaseMetrics.P50, Metric.of(Unit.SECONDS, sorted.nearestRank(0.5)));
        metrics.put(PhaseMetrics.MAX, Metric.of(Unit.SECONDS, sorted.max()));
        metrics.put(PhaseMetrics.OVER_25_MS, count(LOWER, over(gaps, 0.025)));
        metrics.put(PhaseMetrics.OVER_50_MS, count(LOWER, over(gaps, 0.05)));
        metrics.put(PhaseMetrics.MISSED, count(LOWER, missed(gaps, timeline.budget())));
        metrics.put(PhaseMetrics.FRAMES, count(HIGHER, gaps.length));
        metrics.put(PhaseMetrics.BUDGET, Metric.of(new Unit("s", UNKNOWN, true), timeline.budget()));
        if (recording.seesCollections()) {
            long marked =
                    timeline.marks().stream().filter(Timeline.Mark::collection).count();
            metrics.put(PhaseMetrics.WITH_COLLECTION, count(UNKNOWN, marked));
        }
        long heldUp = timeline.marks().stream().filter(Timeline.Mark::control).count();
        metrics.put(PhaseMetrics.WITH_CONTROL_STALL, count(UNKNOWN, heldUp));
        recording
                .counters()
                .forEach((name, value) ->
                        metrics.put(PhaseMetrics.COUNTER + name, Metric.of(new Unit("", UNKNOWN, false), value)));
        recording
                .invariants()
                .forEach((name, value) ->
                        metrics.put(PhaseMetrics.INVARIANT + name, Metric.of(new Unit("", UNKNOWN, true), value)));
        return metrics;
    }

    private static long over(double[] gaps, double limit) {
        return Arrays.stream(gaps).filter(gap -> gap > limit).count();
    }

    private static long missed(double[] gaps, double budget) {
        return Arrays.stream(gaps)
                .mapToLong(gap -> Math.max(0, Math.round(gap / budget) - 1))
                .sum();
    }

    private static Metric count(Unit.Better better, long count) {
        return Metric.of(new Unit("", better, false), (double) count);
    }
}
