package dev.tare.core.model;

import java.util.List;

/**
 * How a result's samples were taken.
 *
 * @param warmups untimed runs of each subject before its first round
 * @param subjects the variant of each, in the order that rounds refer to them by
 * @param groups empty in a file that was written before they were recorded
 * @param rounds every round; a metric's round numbers are indexes into this
 * @param seconds from the first run to the last
 */
public record Measurement(
        long seed, int warmups, List<String> subjects, List<RecordedGroup> groups, List<Round> rounds, double seconds) {
    /** Of something that never got as far as running. */
    public static final Measurement NONE = new Measurement(0, 0, List.of(), List.of(), List.of(), 0);

    public Measurement {
        rounds = List.copyOf(rounds);
    }
}
