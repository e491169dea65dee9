package dev.tare.core.model;

import java.util.List;
import java.util.Map;

/** Subjects that shared their rounds. The first that was not dropped is the baseline of the others. */
public record RecordedGroup(Aim aim, List<Member> members) {
    /** What the rounds are for. Only a verdict takes a share of alpha, and as many rounds as it needs. */
    public enum Aim {
        VERDICT,
        RATIOS,
        FIGURES
    }

    /**
     * One subject.
     *
     * @param subject its index in the measurement's subjects
     * @param benchmarks the indexes of its benchmarks in the result
     * @param dropped whether it failed or was excluded as a whole, so that none of its samples count
     * @param exitCodes by round, each exit status that was not zero
     */
    public record Member(int subject, List<Integer> benchmarks, boolean dropped, Map<Integer, Integer> exitCodes) {}
}
