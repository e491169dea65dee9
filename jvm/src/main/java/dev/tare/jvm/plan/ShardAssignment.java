package dev.tare.jvm.plan;

import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.Shard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Shares a run's work among its shards, using only names and weights, so that every host gets the same answer. */
final class ShardAssignment {
    private final List<WorkItem> items = new ArrayList<>();

    /** Work that stays on one host. */
    static final class WorkItem {
        private final String name;
        private final int weight;
        private int owner;

        private WorkItem(String name, int weight) {
            this.name = name;
            this.weight = weight;
        }

        boolean isAssignedTo(Shard shard) {
            return owner == shard.index();
        }
    }

    private record ShardLoad(long weight, int index) {}

    /** The weight is a rough estimate of the seconds that the work takes. */
    WorkItem add(String name, int weight) {
        items.add(new WorkItem(name, weight));
        return items.getLast();
    }

    /** Gives each item, heaviest first, to the shard with the least work so far. Returns a hash of all items. */
    String assign(int shards) {
        items.sort(Comparator.<WorkItem>comparingInt(item -> -item.weight).thenComparing(item -> item.name));
        PriorityQueue<ShardLoad> loads =
                new PriorityQueue<>(Comparator.comparingLong(ShardLoad::weight).thenComparingInt(ShardLoad::index));
        for (int index = 1; index <= shards; index++) {
            loads.add(new ShardLoad(0, index));
        }
        for (WorkItem item : items) {
            ShardLoad lightest = loads.remove();
            item.owner = lightest.index();
            loads.add(new ShardLoad(lightest.weight() + item.weight, lightest.index()));
        }
        return Sha256.of(
                items.stream().map(item -> item.weight + " " + item.name).collect(joining("\0")));
    }
}
