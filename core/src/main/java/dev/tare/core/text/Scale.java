package dev.tare.core.text;

import dev.tare.core.model.Unit;
import java.util.List;

/**
 * One way of writing values that are read together.
 *
 * @param size how many of the base unit make one of this
 */
public record Scale(String symbol, double size, int decimals) {
    public static final Scale NANOSECONDS = new Scale("ns", 1e-9, 0);
    public static final Scale MICROSECONDS = new Scale("µs", 1e-6, 1);
    public static final Scale MILLISECONDS = new Scale("ms", 1e-3, 1);
    public static final Scale SECONDS = new Scale("s", 1, 3);

    private static final List<Scale> TIMES = List.of(NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS);
    private static final List<Scale> SIZES =
            List.of(new Scale("B", 1, 0), new Scale("kB", 1e3, 0), new Scale("MB", 1e6, 0), new Scale("GB", 1e9, 0));

    private static final List<Scale> RATES =
            List.of(new Scale("B/s", 1, 0), new Scale("KiB/s", 0x1p10, 0), new Scale("MiB/s", 0x1p20, 0));

    /** The scale that shows this value, and so any larger one, with three significant digits. */
    public static Scale of(Unit unit, double smallest) {
        List<Scale> scales = switch (unit.symbol()) {
            case "s" -> TIMES;
            case "B" -> SIZES;
            case "B/s" -> RATES;
            default ->
                unit.symbol().endsWith("/s")
                        ? List.of(
                                new Scale(unit.symbol(), 1, 0),
                                new Scale("k " + unit.symbol(), 1e3, 0),
                                new Scale("M " + unit.symbol(), 1e6, 0))
                        : List.of(new Scale(unit.symbol(), 1, 0));
        };
        Scale best = scales.get(0);
        for (Scale scale : scales) {
            if (Math.abs(smallest) >= scale.size) {
                best = scale;
            }
        }
        return best.showing(smallest);
    }

    /** This unit, with the decimals that give the value three significant digits. */
    public Scale showing(double smallest) {
        double scaled = Math.abs(smallest) / size;
        return new Scale(symbol, size, scaled == 0 ? 0 : (int) Math.max(0, 2 - Math.floor(Math.log10(scaled))));
    }

    public String number(double value) {
        return Numbers.fixed(value / size, decimals);
    }

    public String format(double value) {
        return (number(value) + " " + symbol).strip();
    }
}
