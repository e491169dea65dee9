package dev.tare.formats.read;

/** Units of time as benchmark tools abbreviate them. */
final class TimeUnits {
    private TimeUnits() {}

    /** NaN for anything else. */
    static double seconds(String unit) {
        return switch (unit) {
            case "ps" -> 1e-12;
            case "ns" -> 1e-9;
            case "us", "µs", "μs" -> 1e-6;
            case "ms" -> 1e-3;
            case "s", "sec" -> 1;
            case "min", "m" -> 60;
            case "hr", "h" -> 3600;
            case "day" -> 86_400;
            default -> Double.NaN;
        };
    }
}
