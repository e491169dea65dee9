package dev.tare.probe;

import java.time.Duration;
import java.util.Map;

/** Refuses a wrong declaration where it is made, before anything has run. */
final class Preconditions {
    private static final Duration SHORTEST = Duration.ofMillis(1);
    private static final Duration LONGEST = Duration.ofDays(365);

    private Preconditions() {}

    static String name(String what, String name) {
        require(!name.isBlank(), what + " needs a name");
        return name;
    }

    static long nanos(String what, Duration duration) {
        require(
                duration.compareTo(SHORTEST) >= 0 && duration.compareTo(LONGEST) <= 0,
                what + " must be between a millisecond and a year, not " + duration);
        return duration.toNanos();
    }

    static double positive(String what, double value) {
        require(value > 0 && Double.isFinite(value), what + " must be above 0, not " + value);
        return value;
    }

    static <T> void add(String what, Map<String, T> declared, String name, T value) {
        require(declared.putIfAbsent(name(what, name), value) == null, "there is already " + what + " '" + name + "'");
    }

    static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
