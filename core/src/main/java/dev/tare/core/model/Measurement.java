package dev.tare.core.model;

import java.util.List;

/**
 * How a result's samples were taken.
 *
 * @param warmups untimed runs of each subject before its first round
 * @param subjects the variant of each, in the order that rounds refer to them by
 * @param rounds every round; a metric's round numbers are indexes into this
 * @param seconds from the first run to the last
 */
public record Measurement(long seed, int warmups, List<String> subjects, List<Round> rounds, double seconds) {
    public Measurement {
        rounds = List.copyOf(rounds);
    }
}
