package dev.tare.core.stats;

import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Unit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Holds paired rounds against a limit. To pass, both the typical and the total time must be within it. */
final class PairedGate {
    /** Standard errors by which the total must exceed the limit, once stalls are known to be real. */
    private static final double CLEARLY = 2;

    private PairedGate() {}

    /** The interval is that of the change: a log ratio or, where the pairs have none, a difference. */
    static Standing judge(Pairs pairs, @Nullable Interval interval, Unit unit, Rule rule, double limit) {
        if (interval == null || unit.better() == Unit.Better.UNKNOWN) {
            return Standing.UNDECIDED;
        }
        double worse = unit.better() == Unit.Better.HIGHER ? -1 : 1;
        double allowed = pairs.hasRatios
                ? Math.log1p(limit)
                : limit * Math.abs(Sorted.of(pairs.baseline).median());
        Standing typical = Standing.of(interval, worse, allowed);
        if (typical == Standing.FAILED || !pairs.hasRatios || rule.statistic() == Statistic.P95) {
            return typical;
        }
        double[] excesses = new double[pairs.size()];
        Arrays.setAll(excesses, i -> worse * (pairs.candidate[i] - Math.exp(worse * allowed) * pairs.baseline[i]));
        Sorted excess = Sorted.of(excesses);
        if (excess.mean() <= 0) {
            return typical;
        }
        boolean shown = excess.mean() > CLEARLY * Math.sqrt(excess.variance() / pairs.size())
                && Stalls.areOneSided(Sorted.of(pairs.changes), worse, rule);
        return shown ? Standing.FAILED : Standing.UNDECIDED;
    }
}
