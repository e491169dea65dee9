package dev.tare.html.chart;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Sorted;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * Charts samples in the order of their running, where drift and stalls show.
 *
 * @param inRounds whether the benchmarks shared their rounds, rather than being read from files
 * @param mostPoints for each series. A longer series is cut into stretches, which keep their extremes
 */
record RunOrderChart(boolean inRounds, int mostPoints) {
    /** Empty where the source had only summaries or histograms, which have no order. */
    Optional<Chart> of(List<Metric> metrics) {
        List<Chart.Series> series = new ArrayList<>();
        int longest = 0;
        for (int i = 0; i < metrics.size(); i++) {
            Metric metric = metrics.get(i);
            if (metric.size() > 0 && metric.summary().count() == metric.size()) {
                series.add(new Chart.Series(i, points(metric)));
                longest = Math.max(longest, metric.size());
            }
        }
        if (series.isEmpty()) {
            return Optional.empty();
        }
        DoubleSummaryStatistics xs = series.stream()
                .flatMap(one -> one.points().stream())
                .mapToDouble(Chart.Point::x)
                .summaryStatistics();
        String marks = longest > mostPoints
                ? " Each mark is the median of up to " + Math.ceilDiv(longest, mostPoints)
                        + " samples, and its line spans them all."
                : " A slope or a step is drift.";
        String caption = (inRounds ? "By round." : "By position in the file.") + marks;
        Chart.Axis x = new Chart.Axis("", xs.getMin(), xs.getMax(), false);
        Chart.Axis y = Chart.Axis.over(metrics.getFirst().unit().symbol(), series);
        return Optional.of(new Chart("order", "In run order", caption, x, y, series));
    }

    private List<Chart.Point> points(Metric metric) {
        double[] samples = metric.samples();
        double[] places = places(metric);
        int stretch = Math.ceilDiv(samples.length, mostPoints);
        List<Chart.Point> points = new ArrayList<>();
        for (int from = 0; from < samples.length; from += stretch) {
            int to = Math.min(samples.length, from + stretch);
            Sorted sorted = Sorted.of(Arrays.copyOfRange(samples, from, to));
            points.add(new Chart.Point(places[(from + to - 1) / 2], sorted.median(), sorted.min(), sorted.max()));
        }
        return points;
    }

    /** From 1. The samples of one round are spread over it. */
    private double[] places(Metric metric) {
        double[] places = new double[metric.size()];
        int from = 0;
        for (int to = 1; to <= places.length; to++) {
            if (to == places.length || metric.round(to) != metric.round(from)) {
                for (int i = from; i < to; i++) {
                    places[i] = 1 + (inRounds ? metric.round(i) + (double) (i - from) / (to - from) : i);
                }
                from = to;
            }
        }
        return places;
    }
}
