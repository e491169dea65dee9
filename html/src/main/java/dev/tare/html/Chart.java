package dev.tare.html;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that charts.js draws. They are in base units, and it finds the ticks.
 *
 * @param kind {@code histogram}, {@code order}, {@code scaling} or {@code timeline}
 * @param caption also stands in for the picture where that cannot be seen
 */
record Chart(String kind, String title, String caption, Axis x, Axis y, List<Series> series) {
    /** As many as there are marks that differ in shape. */
    private static final List<String> SHAPES =
            List.of("circle", "square", "triangle", "diamond", "ring", "box", "wedge", "cross");

    /** Beyond this ratio of the ends, a linear axis would flatten the lower one. */
    private static final double WIDEST_LINEAR = 5;

    private static final MathContext DIGITS = new MathContext(6);

    /** The values that it must take in. */
    record Axis(String unit, double low, double high, boolean log) {
        static Axis over(String unit, DoubleStream values) {
            DoubleSummaryStatistics range = values.summaryStatistics();
            return new Axis(
                    unit,
                    range.getMin(),
                    range.getMax(),
                    range.getMin() > 0 && range.getMax() > WIDEST_LINEAR * range.getMin());
        }

        /** The unit comes last, as it may hold spaces. */
        String attribute() {
            return number(low) + " " + number(high) + " " + (log ? "log" : "linear") + " " + unit;
        }
    }

    /** The meaning of low and high depends on the kind of chart. */
    record Point(double x, double y, double low, double high) {
        Point(double x, double y) {
            this(x, y, y, y);
        }
    }

    /**
     * Points in ascending x.
     *
     * @param index picks its colour and shape
     * @param bins for a histogram, the counts in equal parts of the x axis
     */
    record Series(int index, List<Point> points, List<Integer> bins) {
        Series(int index, List<Point> points) {
            this(index, points, List.of());
        }

        String pointsAttribute() {
            return points.stream()
                    .map(point -> number(point.x()) + " " + number(point.y())
                            + (point.low() == point.y() && point.high() == point.y()
                                    ? ""
                                    : " " + number(point.low()) + " " + number(point.high())))
                    .collect(joining(","));
        }

        /** Null leaves the attribute out. */
        @Nullable
        String binsAttribute() {
            return bins.isEmpty() ? null : bins.stream().map(String::valueOf).collect(joining(" "));
        }
    }

    static String shape(int series) {
        return SHAPES.get(series);
    }

    /** Splits what is too much for one chart into parts of about equal size. */
    static <T> List<List<T>> batches(List<T> all) {
        int count = Math.ceilDiv(all.size(), SHAPES.size());
        return IntStream.range(0, count)
                .mapToObj(
                        i -> all.subList((int) ((long) i * all.size() / count), (int) ((i + 1L) * all.size() / count)))
                .toList();
    }

    private static String number(double value) {
        return value == (long) value
                ? Long.toString((long) value)
                : BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toString();
    }
}
