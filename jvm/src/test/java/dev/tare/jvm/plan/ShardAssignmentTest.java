package dev.tare.jvm.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Shard;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShardAssignmentTest {
    private static final Map<String, Integer> WEIGHTS = Map.of("a", 50, "b", 25, "c", 25, "d", 15, "e", 1);

    /** The names that each shard gets, when the items are added in this order. */
    private static List<String> assign(int shards, String... names) {
        ShardAssignment assignment = new ShardAssignment();
        Map<String, ShardAssignment.WorkItem> items = new TreeMap<>();
        Stream.of(names).forEach(name -> items.put(name, assignment.add(name, WEIGHTS.get(name))));
        assignment.assign(shards);
        return IntStream.rangeClosed(1, shards)
                .mapToObj(index -> String.join(
                        "",
                        items.keySet().stream()
                                .filter(name -> items.get(name).isAssignedTo(new Shard(index, shards)))
                                .toList()))
                .toList();
    }

    private static String hash(String name, int weight, int shards) {
        ShardAssignment assignment = new ShardAssignment();
        assignment.add(name, weight);
        return assignment.assign(shards);
    }

    @Test
    void eachItemGoesToTheShardWithTheLeastWork() {
        assertThat(assign(2, "a", "b", "c", "d", "e")).containsExactly("ad", "bce");
    }

    @Test
    void theOrderOfDiscoveryMakesNoDifference() {
        assertThat(assign(3, "e", "c", "d", "b", "a"))
                .isEqualTo(assign(3, "a", "b", "c", "d", "e"))
                .containsExactly("a", "bd", "ce");
    }

    @Test
    void spareShardsGetNothing() {
        assertThat(assign(3, "e", "a")).containsExactly("a", "e", "");
    }

    @Test
    void theHashCoversNamesAndWeightsButNotTheNumberOfShards() {
        assertThat(hash("a", 1, 1)).isEqualTo(hash("a", 1, 4)).isNotIn(hash("b", 1, 1), hash("a", 2, 1));
    }
}
