package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.List;
import java.util.Locale;

/** Figures and names as every section writes them. */
final class Figures {
    private static final List<String> PREFIXES = List.of("k", "M", "G", "T");

    private Figures() {}

    /** For one metric in several variants. Counts get no decimals, and large rates a prefix. */
    static Scale scale(List<Metric> metrics) {
        Unit unit = metrics.getFirst().unit();
        double smallest = metrics.stream()
                .mapToDouble(metric -> Math.abs(metric.median()))
                .filter(size -> size > 0)
                .min()
                .orElse(0);
        Scale scale = Scale.of(unit, smallest);
        if (scale.size() != 1 || unit.symbol().equals("s")) {
            return scale;
        }
        for (int power = PREFIXES.size(); power > 0 && unit.symbol().contains("/s"); power--) {
            double size = StrictMath.pow(1000, power);
            if (smallest >= size) {
                String gap = unit.symbol().startsWith("B") ? "" : " ";
                return new Scale(PREFIXES.get(power - 1) + gap + unit.symbol(), size, 0).showing(smallest);
            }
        }
        return metrics.stream().allMatch(metric -> metric.median() == Math.rint(metric.median()))
                ? new Scale(scale.symbol(), 1, 0)
                : scale;
    }

    static String format(Scale scale, double value) {
        return scale.format(value).strip();
    }

    /** A percentage, or a factor from twice and half on. */
    static String ratio(double ratio) {
        if (ratio >= 2 || ratio <= 0.5) {
            return factor(ratio);
        }
        double change = Math.abs(ratio - 1);
        return change == 0
                ? "0%"
                : Numbers.signedPercent(ratio - 1, change < 0.001 ? 2 : 1).replace('-', '−');
    }

    static String factor(double ratio) {
        return Double.isFinite(ratio) ? new Scale("", 1, 0).showing(ratio).number(ratio) + "×" : "∞";
    }

    /** Without its variant. */
    static String name(Benchmark benchmark) {
        return MatrixCell.of(benchmark)
                .map(cell -> cell.contract() + ", " + Matrix.rowName(cell))
                .orElse(benchmark.id().fullName());
    }

    static String status(Benchmark benchmark) {
        return benchmark.status().name().toLowerCase(Locale.ROOT);
    }

    /** Such a figure includes starting and ending the program, and must not pass for the time of a call. */
    static boolean isWholeProcess(Benchmark benchmark) {
        return benchmark.id().command() != null;
    }
}
