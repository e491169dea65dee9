package dev.tare.core.stats;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The independent values in a metric: its samples or, where samples share a fork or process, one value for each.
 * Empty for a summary, and where the statistic asked for needs more samples than there are.
 */
public final class Replicates {
    static final double P95 = 0.95;

    /** The slow end: the 95th percentile of a time, and the 5th of a rate. */
    final double tailQuantile;

    final Metric metric;

    /** In run order; null where they are the metric's own samples, of which a copy is seldom needed. */
    private final double @Nullable [] figures;

    /** Whether the statistic is the p95 of the values, rather than their median. */
    final boolean tail;

    private final @Nullable Sorted sorted;
    private final boolean reported;

    public Replicates(Metric metric, Statistic statistic) {
        this.metric = metric;
        tailQuantile = metric.unit().better() == Unit.Better.HIGHER ? 1 - P95 : P95;
        boolean p95 = statistic == Statistic.P95 && !metric.unit().exact();
        boolean shared = metric.sharesRounds();
        if (!shared) {
            figures = p95 && metric.size() < Summary.MIN_SAMPLES_FOR_P95 ? new double[0] : null;
        } else if (!p95) {
            figures = metric.perRound(Sorted::mean); // the mean, so that collections count
        } else {
            figures = Arrays.stream(metric.perRound(round ->
                            round.size() < Summary.MIN_SAMPLES_FOR_P95 ? Double.NaN : round.quantile(tailQuantile)))
                    .filter(Double::isFinite)
                    .toArray();
        }
        tail = p95 && !shared;
        int count = figures == null ? metric.size() : figures.length;
        sorted = count == 0 ? null : figures == null ? metric.sorted() : Sorted.of(figures);
        reported = !p95 && metric.reported() != null;
    }

    public int count() {
        return sorted == null ? 0 : sorted.size();
    }

    /** In run order. */
    double[] values() {
        return figures == null ? metric.samples() : figures;
    }

    public Unit unit() {
        return metric.unit();
    }

    /** Only where there are values. */
    public Sorted sorted() {
        return requireNonNull(sorted);
    }

    /** The source's own summary, where that is all there is and it gives the statistic asked for. */
    public @Nullable Estimate reported() {
        return reported ? metric.reported() : null;
    }

    /** NaN where there is none. Of values that should be exact, the commonest. */
    public double centre() {
        if (sorted == null) {
            return reported ? metric.median() : Double.NaN;
        }
        if (!unit().exact()) {
            return tail ? sorted.quantile(tailQuantile) : sorted.median();
        }
        int best = 0;
        int longest = 0;
        for (int from = 0, to = 1; to <= sorted.size(); to++) {
            if (to == sorted.size() || sorted.get(to) != sorted.get(from)) {
                if (to - from > longest) {
                    best = from;
                    longest = to - from;
                }
                from = to;
            }
        }
        return sorted.get(best);
    }
}
