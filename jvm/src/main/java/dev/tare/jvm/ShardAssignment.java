package dev.tare.jvm;

import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.Shard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Shares a run's work among its shards, from nothing but names and weights, so that every host finds the same. */
final class ShardAssignment {
    private final List<Lot> lots = new ArrayList<>();

    /** Work that stays on one host. */
    static final class Lot {
        private final String name;
        private final int weight;
        private int owner;

        private Lot(String name, int weight) {
            this.name = name;
            this.weight = weight;
        }

        boolean fellTo(Shard shard) {
            return owner == shard.index();
        }
    }

    private record Hand(long weight, int index) {}

    /** The weight is about the seconds that it takes. */
    Lot add(String name, int weight) {
        lots.add(new Lot(name, weight));
        return lots.getLast();
    }

    /** The heaviest lot first, each to the shard that has least. Returns the hash of them all. */
    String among(int shards) {
        lots.sort(Comparator.<Lot>comparingInt(lot -> -lot.weight).thenComparing(lot -> lot.name));
        PriorityQueue<Hand> hands =
                new PriorityQueue<>(Comparator.comparingLong(Hand::weight).thenComparingInt(Hand::index));
        for (int index = 1; index <= shards; index++) {
            hands.add(new Hand(0, index));
        }
        for (Lot lot : lots) {
            Hand lightest = hands.remove();
            lot.owner = lightest.index();
            hands.add(new Hand(lightest.weight() + lot.weight, lightest.index()));
        }
        return Sha256.of(lots.stream().map(lot -> lot.weight + " " + lot.name).collect(joining("\0")));
    }
}
