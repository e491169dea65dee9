package dev.tare.jvm.plan;

import static dev.tare.jvm.plan.DiscoveredSides.DEFAULTS;
import static dev.tare.jvm.plan.DiscoveredSides.benchmark;
import static dev.tare.jvm.plan.DiscoveredSides.benchmarks;
import static dev.tare.jvm.plan.DiscoveredSides.describe;
import static dev.tare.jvm.plan.DiscoveredSides.settings;
import static dev.tare.jvm.plan.DiscoveredSides.side;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.model.UsageException;
import dev.tare.jvm.forks.SideContents;
import dev.tare.jvm.rounds.JvmSettings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;

class PairingsTest {
    private static final Map<String, String[]> SIZES = Map.of("size", new String[] {"1", "10"});

    private static List<String> groups(JvmSettings settings, SideContents... sides) {
        return describe(new Pairings(List.of(sides), settings).jmhGroups());
    }

    private static JvmSettings baseline(String method) {
        return settings(null, Map.of(), method, false);
    }

    @Test
    void aBenchmarkIsComparedAcrossSidesEvenIfOneLacksIt() {
        assertThat(groups(DEFAULTS, benchmarks("old", "A.kept", "A.lost"), benchmarks("new", "A.kept", "A.added")))
                .containsExactly("A.kept: old, new", "A.lost: old, new (absent)", "A.added: old (absent), new");
    }

    @Test
    void sidesWithNothingInCommonAreRefused() {
        assertThatThrownBy(() -> groups(DEFAULTS, benchmarks("old", "A.one"), benchmarks("new", "A.other")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("no benchmark in common");
    }

    @Test
    void everyModeIsAGroupOfItsOwn() {
        assertThat(groups(
                        DEFAULTS,
                        side(
                                "s",
                                List.of(
                                        benchmark("A.work", Mode.SampleTime, Map.of()),
                                        benchmark("A.work", Mode.All, Map.of())),
                                List.of())))
                .containsExactly(
                        "A.work/mode=thrpt: s", "A.work/mode=avgt: s", "A.work/mode=sample: s", "A.work/mode=ss: s");
    }

    @Test
    void givenParametersReplaceTheDeclaredOnesAndCanBeFiltered() {
        SideContents side = side("s", List.of(benchmark("A.work", Mode.AverageTime, SIZES)), List.of());
        assertThat(groups(settings("size=[57]", Map.of("size", List.of("5", "6", "7", "5")), null, false), side))
                .containsExactly("A.work/size=5: s", "A.work/size=7: s");
        assertThatThrownBy(() -> groups(settings(null, Map.of("length", List.of("5")), null, false), side))
                .hasMessageContaining("no benchmark has that @Param");
    }

    @Test
    void aMethodIsComparedWithTheBaselineOfItsOwnClass() {
        assertThat(groups(baseline("old"), benchmarks("s", "A.fast", "A.old", "B.old", "B.quick", "C.alone")))
                .containsExactly("A.old: old, fast", "B.old: old, quick", "C.alone: alone");
    }

    @Test
    void theOnlyBaselineServesEveryClass() {
        assertThat(groups(baseline("A.work"), benchmarks("s", "A.work", "B.other", "B.work")))
                .containsExactly("A.work: A.work, other, B.work");
    }

    @Test
    void aBaselineIsMatchedByItsParameters() {
        SideContents side = side(
                "s",
                List.of(benchmark("A.old", Mode.AverageTime, SIZES), benchmark("A.quick", Mode.AverageTime, SIZES)),
                List.of());
        assertThat(groups(baseline("old"), side))
                .containsExactly("A.old/size=1: old, quick", "A.old/size=10: old, quick");
    }

    @Test
    void aFilterCannotRemoveTheBaseline() {
        assertThat(groups(settings("fast", Map.of(), "old", false), benchmarks("s", "A.fast", "A.old", "A.slow")))
                .containsExactly("A.old: old, fast");
    }
}
