package dev.tare.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Numbers with a decimal point, whatever the locale. Usual ones go without {@link BigDecimal}, whose initialisation
 * takes 10 ms on Java 25.
 */
public final class Numbers {
    private static final int MOST_WHOLE_DIGITS = 10;
    private static final double[] POWERS = {1, 1e1, 1e2, 1e3, 1e4};

    private Numbers() {}

    /** Rounds as C's printf does. */
    public static String fixed(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return "n/a";
        }
        double scaled = value * (decimals >= 0 && decimals < POWERS.length ? POWERS[decimals] : Math.pow(10, decimals));
        double rounded = Math.rint(scaled);
        // Large tables need the quick way; only near a half does the exact binary value matter.
        boolean clear = Math.abs(scaled) < 1e9 && Math.abs(Math.abs(scaled - rounded) - 0.5) > 1e-6;
        if (!clear || decimals < 0) {
            return new BigDecimal(value)
                    .setScale(decimals, RoundingMode.HALF_EVEN)
                    .toPlainString();
        }
        byte[] text = new byte[decimals + MOST_WHOLE_DIGITS + 2];
        int start = text.length;
        for (int digits = (int) Math.abs(rounded), place = 0; digits > 0 || place <= decimals; digits /= 10, place++) {
            if (place == decimals && decimals > 0) {
                text[--start] = '.';
            }
            text[--start] = (byte) ('0' + digits % 10);
        }
        if (rounded < 0) {
            text[--start] = '-';
        }
        return new String(text, start, text.length - start, ISO_8859_1);
    }

    /** The fewest digits that read back the same, with an exponent where Go prints one. */
    public static String shortest(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        if (exponent >= -4 && exponent < 6) {
            return digits.toPlainString();
        }
        return digits.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** A fraction that the user gave as a percentage, as they gave it. */
    public static String percent(double fraction) {
        return plain(Math.rint(fraction * 1e8) / 1e6) + "%";
    }

    /** Every digit, and no exponent. */
    public static String plain(double value) {
        if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) { // where Java itself prints no exponent
            return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
        }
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
