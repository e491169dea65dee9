package dev.tare.html.chart;

import dev.tare.core.model.Histogram;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import dev.tare.report.view.BenchmarkGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The histograms of a group, one above another on one axis. */
final class HistogramChart {
    private HistogramChart() {}

    /** A benchmark without samples is left out. */
    static Chart of(BenchmarkGroup group) {
        List<BenchmarkGroup.Member> members = group.members();
        Interval range = Histogram.commonRange(group.summaries());
        double pad = range.halfWidth() > 0 ? 0 : range.low() == 0 ? 1 : Math.abs(range.low()) / 100;
        String unit = members.getFirst().metric().unit().symbol();
        Chart.Axis axis = Chart.Axis.between(unit, range.low() - pad, range.high() + pad);
        int most = group.summaries().stream().mapToInt(Summary::count).max().orElseThrow();
        int bins = most < 30 ? 25 : most < 1000 ? 45 : 75;
        List<Chart.Series> series = new ArrayList<>();
        long beyond = 0;
        for (int i = 0; i < members.size(); i++) {
            Summary summary = members.get(i).summary();
            if (summary != null) {
                List<Integer> counts = counts(members.get(i).metric(), axis, bins);
                beyond += summary.count()
                        - counts.stream().mapToInt(count -> count).sum();
                series.add(new Chart.Series(i, List.of(new Chart.Point(0, summary)), counts));
            }
        }
        String caption = "The mark is the median, and its line runs from p25 to p75."
                + (beyond == 0 ? "" : " Beyond the right edge: " + Numbers.count(beyond, "sample") + ".");
        Chart.Axis lanes = new Chart.Axis("", 0, series.size(), false);
        return new Chart("histogram", "Distribution", caption, axis, lanes, series);
    }

    /** Leaves out the far tail. The terminal puts it in the last bin, which on an axis would look like a peak. */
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
