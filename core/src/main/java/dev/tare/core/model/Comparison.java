package dev.tare.core.model;

import org.jspecify.annotations.Nullable;

/**
 * One metric of a candidate judged against a baseline.
 *
 * @param baseline an index into the result's benchmarks, as is {@code candidate}
 */
public record Comparison(
        int baseline, int candidate, String metric, Change change, Verdict verdict, Evidence evidence) {

    /** What a verdict rests on. */
    public sealed interface Evidence {
        /** Why the verdict is inconclusive. */
        @Nullable
        Doubt doubt();
    }

    /** The evidence of a comparison that is known to be paired. */
    public Paired paired() {
        return (Paired) evidence;
    }

    /**
     * What samples taken at different times show.
     *
     * @param p of the Mann–Whitney test; null for summaries, exact units and percentiles
     * @param baselineCount the number of independent values; 0 for a summary
     */
    public record Unpaired(
            @Nullable Double p,
            int baselineCount,
            int candidateCount,
            boolean allEqual,
            @Nullable Doubt doubt) implements Evidence {}

    /**
     * What paired rounds show beside the typical change.
     *
     * @param totalRatio the ratio of the sums, which counts stalls; null where the change is no ratio
     * @param p95Ratio null until both sides have a p95
     * @param unseenStall a stall rarer than one run in this many could have been missed
     * @param carryOver the factor by which following the rival distorts the ratio, where that was seen
     *
     * @param moreRounds about how many more rounds would settle an inconclusive verdict, where more would help
     * @param standing against the rule's limit, where it has one
     */
    public record Paired(
            int rounds,
            @Nullable Double totalRatio,
            @Nullable Double p95Ratio,
            int unseenStall,
            @Nullable Double carryOver,
            @Nullable Doubt doubt,
            @Nullable Integer moreRounds,
            Gate.@Nullable Standing standing)
            implements Evidence {}

    /** What stands between the data and a verdict. */
    public enum Doubt {
        TOO_FEW_ROUNDS,
        WIDE_INTERVAL,
        TOTALS_DISAGREE,
        CARRY_OVER,

        /** There is a change, but nothing says which way is good. */
        NO_DIRECTION,
        /** A row of a matrix that was measured to be described, in too few forks for any verdict. */
        DESCRIPTIVE
    }

    /** The same comparison once so many benchmarks have been put before its own. */
    Comparison shifted(int by) {
        return new Comparison(baseline + by, candidate + by, metric, change, verdict, evidence);
    }
}
