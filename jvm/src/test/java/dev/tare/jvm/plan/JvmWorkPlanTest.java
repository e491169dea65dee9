package dev.tare.jvm.plan;

import static dev.tare.jvm.plan.DiscoveredSides.DEFAULTS;
import static dev.tare.jvm.plan.DiscoveredSides.benchmarks;
import static dev.tare.jvm.plan.DiscoveredSides.describe;
import static dev.tare.jvm.plan.DiscoveredSides.matrix;
import static dev.tare.jvm.plan.DiscoveredSides.settings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Shard;
import dev.tare.jvm.forks.SideContents;
import dev.tare.jvm.rounds.JvmSettings;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JvmWorkPlanTest {
    private static JvmWorkPlan plan(JvmSettings settings, Shard shard, SideContents... sides) {
        return new JvmWorkPlan(List.of(sides), new Pairings(List.of(sides), settings), settings, shard);
    }

    private static List<JvmWorkPlan> shards(int count, JvmSettings settings, SideContents... sides) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(index -> plan(settings, new Shard(index, count), sides))
                .toList();
    }

    private static List<String> rows(JvmWorkPlan plan) {
        return plan.matrixGroups.stream()
                .map(group -> (group.forVerdict() ? "verdict " : "figures ")
                        + group.workloads().stream().map(WorkloadInfo::name).toList())
                .toList();
    }

    @Test
    void onlyAClaimedRowGetsForksOfItsOwn() {
        JvmWorkPlan plan = plan(DEFAULTS, Shard.WHOLE, matrix("s", "a", "claimed1", "b", "claimed2"));
        assertThat(rows(plan)).containsExactly("figures [a, b]", "verdict [claimed1]", "verdict [claimed2]");
        assertThat(plan.claims).extracting(Claim.Terms::workload).containsExactly("claimed1", "claimed2");
        assertThat(plan.alpha.seeksVerdicts()).isTrue();
    }

    @Test
    void aSmokeTestSeeksNoVerdict() {
        JvmWorkPlan plan = plan(settings(null, Map.of(), null, true), Shard.WHOLE, matrix("s", "a", "claimed"));
        assertThat(rows(plan)).containsExactly("figures [a, claimed]");
        assertThat(plan.alpha.seeksVerdicts()).isFalse();
    }

    @Test
    void severalSidesCompareTheRowsOfAllAndDropTheClaims() {
        JvmWorkPlan plan =
                plan(DEFAULTS, Shard.WHOLE, matrix("old", "claimed", "lost"), matrix("new", "claimed", "added"));
        assertThat(rows(plan)).containsExactly("verdict [claimed, lost, added]");
        assertThat(plan.claims).isEmpty();
    }

    @Test
    void theShardsMeasureEveryBenchmarkOnceAndAgreeOnTheWork() {
        SideContents[] sides = {
            benchmarks("old", "A.a", "A.b", "A.c", "A.d"), benchmarks("new", "A.a", "A.b", "A.c", "A.e")
        };
        JvmWorkPlan whole = plan(DEFAULTS, Shard.WHOLE, sides);
        List<JvmWorkPlan> shards = shards(3, DEFAULTS, sides);
        assertThat(shards.stream().flatMap(shard -> describe(shard.jmhGroups).stream()))
                .hasSize(5)
                .containsExactlyInAnyOrderElementsOf(describe(whole.jmhGroups));
        assertThat(shards).allMatch(shard -> !shard.jmhGroups.isEmpty() && shard.hash.equals(whole.hash));
        assertThat(plan(DEFAULTS, Shard.WHOLE, sides[0]).hash).isNotEqualTo(whole.hash);
    }

    @Test
    void aRowThatASideLacksSharesAShardWithARowThatAllHave() {
        assertThat(shards(3, DEFAULTS, matrix("old", "a", "b", "lost"), matrix("new", "a", "b")).stream()
                        .map(JvmWorkPlanTest::rows))
                .containsExactly(List.of("verdict [a, lost]"), List.of("verdict [b]"), List.of());
    }

    @Test
    void aClaimGoesWithItsRowOrElseToTheFirstShard() {
        List<JvmWorkPlan> shards = shards(
                2, settings("claimed[12]", Map.of(), null, false), matrix("s", "claimed1", "claimed2", "claimed3"));
        assertThat(shards.stream()
                        .map(shard ->
                                shard.claims.stream().map(Claim.Terms::workload).toList()))
                .containsExactly(List.of("claimed1", "claimed3"), List.of("claimed2"));
    }

    @Test
    void anIdleShardIsNotAnEmptyRun() {
        JvmWorkPlan idle = plan(DEFAULTS, new Shard(2, 2), benchmarks("s", "A.a"));
        assertThat(idle.jmhGroups).isEmpty();
        assertThat(idle.isEmpty()).isFalse();
        assertThat(plan(settings("other", Map.of(), null, false), Shard.WHOLE, benchmarks("s", "A.a"))
                        .isEmpty())
                .isTrue();
    }
}
