package dev.tare.formats.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as a tool printed it.
 *
 * @param value NaN where the text was no number
 * @param step what its last digit is worth
 */
record Printed(double value, double step) {
    static final Printed NONE = new Printed(Double.NaN, 0);

    /** A number and a unit, as two groups for {@link #seconds}. */
    static final String WITH_UNIT = "(\\d[\\d.]*+(?:e[-+]?\\d+)?) ([^\\s\\d\\]]++)";

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(?:[.,](\\d+))?(?:[eE]([-+]?\\d{1,3}))?");

    /** The decimal mark may be a point or a comma, so thousands must not be grouped. */
    static Printed of(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return NONE;
        }
        int exponent = number.group(2) == null ? 0 : Integer.parseInt(number.group(2));
        return new Printed(
                Double.parseDouble(text.replace(',', '.')), Math.pow(10, exponent - (number.end(1) - number.start(1))));
    }

    /** For tools that always group thousands with commas. */
    static Printed grouped(String text) {
        return of(text.replace(",", ""));
    }

    /** The time in this group of a match and in the next, which has its unit. */
    static Printed seconds(Matcher match, int group) {
        return of(match.group(group)).times(TimeUnits.seconds(match.group(group + 1)));
    }

    boolean exists() {
        return Double.isFinite(value);
    }

    Printed times(double factor) {
        return new Printed(value * factor, step * factor);
    }
}
