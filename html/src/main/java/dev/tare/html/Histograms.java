package dev.tare.html;

import dev.tare.core.model.Histogram;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rivals' histograms, one above another on one axis. */
final class Histograms {
    private Histograms() {}

    /** A metric without a summary has no samples, and is left out. */
    static Chart of(List<Metric> metrics, List<@Nullable Summary> summaries) {
        List<Summary> sampled =
                summaries.stream().<Summary>flatMap(Stream::ofNullable).toList();
        Interval range = Histogram.commonRange(sampled);
        double pad = range.halfWidth() > 0 ? 0 : range.low() == 0 ? 1 : Math.abs(range.low()) / 100;
        Chart.Axis axis = Chart.Axis.over(
                metrics.getFirst().unit().symbol(), DoubleStream.of(range.low() - pad, range.high() + pad));
        int most = sampled.stream().mapToInt(Summary::count).max().orElseThrow();
        int bins = most < 30 ? 25 : most < 1000 ? 45 : 75;
        List<Chart.Series> series = new ArrayList<>();
        long beyond = 0;
        for (int i = 0; i < metrics.size(); i++) {
            Summary summary = summaries.get(i);
            if (summary != null) {
                List<Integer> counts = counts(metrics.get(i), axis, bins);
                beyond += summary.count()
                        - counts.stream().mapToInt(count -> count).sum();
                series.add(new Chart.Series(
                        i, List.of(new Chart.Point(0, summary.median(), summary.p25(), summary.p75())), counts));
            }
        }
        return new Chart(
                "histogram",
                "Distribution",
                "The mark is the median, and its line runs from p25 to p75."
                        + (beyond == 0 ? "" : " Beyond the right edge: " + Numbers.count(beyond, "sample") + "."),
                axis,
                new Chart.Axis("", 0, series.size(), false),
                series);
    }

    /** Unlike the terminal's, these have an axis, on which the far tail in the last bin would be a false peak. */
    private static List<Integer> counts(Metric metric, Chart.Axis axis, int bins) {
        DoubleUnaryOperator place = axis.log() ? StrictMath::log : value -> value;
        double low = place.applyAsDouble(axis.low());
        double width = place.applyAsDouble(axis.high()) - low;
        int[] counts = new int[bins];
        for (int i = 0; i < metric.size(); i++) {
            if (metric.sample(i) <= axis.high()) {
                int bin = (int) ((place.applyAsDouble(metric.sample(i)) - low) / width * bins);
                counts[Math.min(bins - 1, bin)] += metric.repeats(i);
            }
        }
        return IntStream.of(counts).boxed().toList();
    }
}
