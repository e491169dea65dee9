package dev.tare.cli;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Option values as people type them. */
final class Values {
    private static final Pattern QUANTITY = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+|\\d+,\\d{1,2}) ?(\\D*)");
    private static final Duration LONGEST = Duration.ofDays(365);

    private Values() {}

    /** Seconds, unless a unit follows. */
    static Duration duration(String text) {
        Matcher quantity = QUANTITY.matcher(text.strip());
        double unit = !quantity.matches()
                ? 0
                : switch (quantity.group(2)) {
                    case "us", "µs" -> 1e3;
                    case "ms" -> 1e6;
                    case "", "s", "sec" -> 1e9;
                    case "m", "min" -> 60e9;
                    case "h" -> 3600e9;
                    default -> 0;
                };
        double nanos = unit == 0 ? 0 : number(quantity) * unit;
        if (nanos < 1 || nanos > LONGEST.toNanos()) {
            throw new TypeConversionException(
                    "'" + text + "' is not a time between zero and a year, such as 500ms, 30s or 2m");
        }
        return Duration.ofNanos(Math.round(nanos));
    }

    private static double number(Matcher quantity) {
        return Double.parseDouble(quantity.group(1).replace(',', '.'));
    }

    /** A percentage, as a fraction. Without its sign, 0.5 could mean either, so the sign is required. */
    static final class Percentage implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            Matcher quantity = QUANTITY.matcher(text.strip());
            if (!quantity.matches() || !quantity.group(2).equals("%")) {
                throw new TypeConversionException(
                        "'" + text + "' is not a percentage with its sign, such as 2% or 0.5%");
            }
            return number(quantity) / 100;
        }
    }

    /** A count from zero. */
    static class Count implements CommandLine.ITypeConverter<Integer> {
        private static final int MOST = 100_000_000;

        int least() {
            return 0;
        }

        @Override
        public Integer convert(String text) {
            int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
            if (count < least() || count > MOST) {
                throw new TypeConversionException(
                        "'" + text + "' is not a whole number from " + least() + " to " + MOST);
            }
            return count;
        }
    }

    /** A count from one. */
    static final class PositiveCount extends Count {
        @Override
        int least() {
            return 1;
        }
    }
}
