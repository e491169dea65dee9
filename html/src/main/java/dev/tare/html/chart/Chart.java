package dev.tare.html.chart;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Result;
import dev.tare.core.model.Summary;
import dev.tare.report.document.Highlight;
import dev.tare.report.view.BenchmarkGroup;
import dev.tare.report.view.PageVersion;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that charts.js draws. They are in base units, and the script finds the ticks.
 *
 * @param kind {@code histogram}, {@code order}, {@code scaling} or {@code timeline}
 * @param caption also stands in for the picture where that cannot be seen
 */
public record Chart(String kind, String title, String caption, Axis x, Axis y, List<Series> series) {
    /** As many as there are marks that differ in shape. */
    private static final List<String> SHAPES =
            List.of("circle", "square", "triangle", "diamond", "ring", "box", "wedge", "cross");

    /** Beyond this ratio of the ends, a linear axis would flatten the lower one. */
    private static final double WIDEST_LINEAR = 5;

    private static final MathContext DIGITS = new MathContext(6);

    /** The range of values that the axis must take in. */
    record Axis(String unit, double low, double high, boolean log) {
        static Axis between(String unit, double low, double high) {
            return new Axis(unit, low, high, low > 0 && high > WIDEST_LINEAR * low);
        }

        /** The y axis that takes in every point's range. */
        static Axis over(String unit, List<Series> series) {
            DoubleSummaryStatistics range = series.stream()
                    .flatMap(one -> one.points().stream())
                    .flatMapToDouble(point -> DoubleStream.of(point.low(), point.high()))
                    .summaryStatistics();
            return between(unit, range.getMin(), range.getMax());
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

        Point(double x, Summary summary) {
            this(x, summary.median(), summary.p25(), summary.p75());
        }

        private String attribute() {
            return number(x) + " " + number(y) + (low == y && high == y ? "" : " " + number(low) + " " + number(high));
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
            return points.stream().map(Point::attribute).collect(joining(","));
        }

        /** Null leaves the attribute out. */
        @Nullable
        String binsAttribute() {
            return bins.isEmpty() ? null : bins.stream().map(String::valueOf).collect(joining(" "));
        }
    }

    /** A finding has a shape as well as a colour, and both only repeat what the words say. */
    public static String shape(Highlight finding) {
        return switch (finding) {
            case BAD -> "square";
            case MIXED -> "triangle";
            case GOOD -> "diamond";
            case UNKNOWN -> "ring";
            case SAME, BOLD, FAINT, NONE -> "circle";
        };
    }

    public static String shape(int series) {
        return SHAPES.get(series);
    }

    /** The result's groups of benchmarks, each small enough for one chart. */
    static List<BenchmarkGroup> groups(Result result, PageVersion version) {
        return BenchmarkGroup.partition(result, version).stream()
                .flatMap(related -> batches(related).stream())
                .map(BenchmarkGroup::new)
                .toList();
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
