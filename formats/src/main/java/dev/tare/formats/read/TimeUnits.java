package dev.tare.formats.read;

import java.util.regex.Pattern;

/** Units of time as benchmark tools abbreviate them. */
final class TimeUnits {
    /** Windows consoles turn the µ, the only letter of any unit that is not ASCII, into other characters. */
    private static final Pattern GARBLED_MICROSECONDS = Pattern.compile("[?\\P{ASCII}]{1,3}s");

    private TimeUnits() {}

    /** NaN for anything else. */
    static double seconds(String unit) {
        return switch (unit) {
            case "ps" -> 1e-12;
            case "ns", "nsec" -> 1e-9;
            case "us", "usec", "µs", "μs" -> 1e-6;
            case "ms", "msec" -> 1e-3;
            case "s", "sec" -> 1;
            case "min", "m" -> 60;
            case "hr", "h" -> 3600;
            case "day" -> 86_400;
            default -> GARBLED_MICROSECONDS.matcher(unit).matches() ? 1e-6 : Double.NaN;
        };
    }
}
