package dev.tare.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void theQuickWaysAgreeWithExactArithmetic() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            double value = random.nextInt(-2000, 2000) * Math.pow(10, random.nextInt(-9, 9));
            int decimals = random.nextInt(8);
            assertThat(Numbers.fixed(value, decimals))
                    .isEqualTo(new BigDecimal(value)
                            .setScale(decimals, RoundingMode.HALF_EVEN)
                            .toPlainString());
            assertThat(Numbers.plain(value))
                    .isEqualTo(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
        }
    }
}
