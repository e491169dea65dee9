package dev.tare.core.model;

import java.util.List;

/**
 * One finished round.
 *
 * @param order the subjects that gave a sample, as indexes, in the order in which they ran
 * @param settled whether each timed run came straight after a run of the same subject, as it does within a fork
 */
public record Round(List<Integer> order, boolean settled) {
    public Round {
        order = List.copyOf(order);
    }
}
