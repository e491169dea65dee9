package dev.tare.core.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers with a decimal point, whatever the locale. */
public final class Numbers {
    private Numbers() {}

    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .toPlainString()
                : "n/a";
    }

    /** Every digit, and no exponent. */
    public static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** A fraction as a percentage with its sign, such as {@code +5.1%}. */
    public static String signedPercent(double fraction, int decimals) {
        return (fraction < 0 ? "-" : "+") + fixed(Math.abs(100 * fraction), decimals) + "%";
    }

    /** Such as "1 run" and "2 runs". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
