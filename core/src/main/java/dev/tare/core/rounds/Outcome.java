package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of a {@link Turn}. */
public sealed interface Outcome {
    /** One value of one metric. */
    record Reading(String metric, Unit unit, double value) {}

    /** The run finished. Its readings include {@link Metric#TIME}; what a harness reported counts in their place. */
    record Sample(List<Reading> readings, @Nullable Integer exitCode, List<Benchmark> reported) implements Outcome {
        public Sample(List<Reading> readings, @Nullable Integer exitCode) {
            this(readings, exitCode, List.of());
        }

        public static Sample ofSeconds(double seconds) {
            return new Sample(List.of(new Reading(Metric.TIME, Unit.SECONDS, seconds)), null);
        }

        public double seconds() {
            for (Reading reading : readings) {
                if (reading.metric().equals(Metric.TIME)) {
                    return reading.value();
                }
            }
            throw new IllegalStateException("a sample without a time");
        }
    }

    /** The run gave nothing to count, and the subject goes on. */
    record Skipped() implements Outcome {}

    /** The subject is out of the measurement; the others go on. */
    record Dropped(Status status, String reason) implements Outcome {}

    /** The run was cut short by the time limit or by the user. The unfinished round is dropped. */
    record Stopped() implements Outcome {}
}
