package dev.tare.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AllocatedTest {
    @Test
    void aFewStrayObjectsBelongToNoOperation() {
        assertThat(Allocated.of(72_000 + 96, 3000 + 2, 1000)).isEqualTo(new Allocated(72, 3));
    }

    @Test
    void aRareAllocationIsNotRoundedAway() {
        assertThat(Allocated.of(16_000, 1000, 1_000_000)).isEqualTo(new Allocated(0.016, 0.001));
    }

    @Test
    void norIsAnOddObjectAmongFewOperations() {
        assertThat(Allocated.of(48, 3, 2)).isEqualTo(new Allocated(24, 1.5));
    }
}
