package dev.tare.jvm.forks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AllocationCountTest {
    @Test
    void aFewStrayObjectsBelongToNoOperation() {
        assertThat(AllocationCount.of(72_000 + 96, 3000 + 2, 1000)).isEqualTo(new AllocationCount(72, 3));
    }

    @Test
    void aRareAllocationIsNotRoundedAway() {
        assertThat(AllocationCount.of(16_000, 1000, 1_000_000)).isEqualTo(new AllocationCount(0.016, 0.001));
    }

    @Test
    void norIsAnOddObjectAmongFewOperations() {
        assertThat(AllocationCount.of(48, 3, 2)).isEqualTo(new AllocationCount(24, 1.5));
    }
}
