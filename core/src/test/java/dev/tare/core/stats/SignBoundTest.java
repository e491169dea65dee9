package dev.tare.core.stats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignBoundTest {
    @ParameterizedTest
    @CsvSource({"6, -1", "7, 0", "20, 3", "50, 13", "100, 33", "1000, 442"})
    void theAnytimeBoundTrims(int count, int trim) {
        assertThat(SignBound.ANYTIME.trim(count, 0.05)).isEqualTo(trim);
    }

    /** The critical values of the two-sided sign test, from binomial tables. */
    @ParameterizedTest
    @CsvSource({"1, -1", "5, -1", "6, 0", "10, 1", "20, 5", "50, 17", "100, 39"})
    void theFixedBoundIsTheSignTest(int count, int trim) {
        assertThat(SignBound.FIXED.trim(count, 0.05)).isEqualTo(trim);
    }

    /** Exact: follows every path of a fair coin until it first crosses the bound. */
    @Test
    void lookingAfterEveryTossStaysWithinAlpha() {
        double[] chance = {1};
        double crossed = 0;
        for (int tosses = 1; tosses <= 2000; tosses++) {
            int trim = SignBound.ANYTIME.trim(tosses, 0.05);
            double[] next = new double[tosses + 1];
            for (int heads = 0; heads <= tosses; heads++) {
                double here = ((heads < tosses ? chance[heads] : 0) + (heads > 0 ? chance[heads - 1] : 0)) / 2;
                if (Math.min(heads, tosses - heads) <= trim) {
                    crossed += here;
                } else {
                    next[heads] = here;
                }
            }
            chance = next;
        }
        assertThat(crossed).isBetween(0.02, 0.05);
    }
}
