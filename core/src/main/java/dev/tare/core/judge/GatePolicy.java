package dev.tare.core.judge;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What fails a gate however fast the candidate is. Paired rounds and saved files are held to the same rules. */
public final class GatePolicy {
    public static final String OTHER_EXIT_STATUS = "it ended with another status than the baseline";

    private GatePolicy() {}

    /** Why the candidate's version of a benchmark fails, if it does. Null stands for a side that lacks it. */
    public static Optional<String> failure(@Nullable Benchmark baseline, @Nullable Benchmark candidate) {
        boolean isOwed = baseline != null && baseline.isOk();
        if (candidate != null && !candidate.isOk()) {
            return isOwed || candidate.status() == Status.FAILED
                    ? Optional.ofNullable(candidate.reason())
                    : Optional.empty();
        }
        if (baseline == null || !isOwed) {
            return Optional.empty();
        }
        if (candidate == null) {
            return Optional.of("it is missing from the candidate");
        }
        return Invariants.broken(baseline, candidate);
    }

    /** Why a metric of the baseline cannot be held against the candidate's, if it cannot. */
    public static Optional<String> loss(String metric, Metric baseline, @Nullable Metric candidate) {
        return candidate == null
                ? Optional.of("it does not report " + metric + ", which the baseline does")
                : baseline.unit().mismatch(candidate.unit()).map(how -> "its " + metric + " " + how);
    }
}
