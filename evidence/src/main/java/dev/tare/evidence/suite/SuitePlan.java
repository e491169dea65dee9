package dev.tare.evidence.suite;

import dev.tare.core.model.Shard;
import java.util.List;
import java.util.stream.Stream;

/** All that one run of a suite reports on: the steps to measure, and after them the gated entries that are gone. */
public record SuitePlan(List<PlannedEntry> steps, List<RemovedEntry> removed) {
    public static SuitePlan of(List<PlannedEntry> steps) {
        return new SuitePlan(steps, List.of());
    }

    /** Removed entries take no time, so the first shard has them all. */
    public SuitePlan partOf(Shard shard) {
        return new SuitePlan(PlannedEntry.of(shard, steps), shard.isFirst() ? removed : List.of());
    }

    public List<String> names() {
        return Stream.concat(
                        steps.stream().map(PlannedEntry::name), removed.stream().map(RemovedEntry::name))
                .toList();
    }

    /** All that decides what the run does. */
    public List<String> words() {
        return Stream.concat(
                        steps.stream().flatMap(step -> step.words().stream()),
                        removed.stream().map(RemovedEntry::name))
                .toList();
    }
}
