package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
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
        for (int power = PREFIXES.size(); power > 0 && unit.symbol().matches("[^B].*/s"); power--) {
            double size = StrictMath.pow(1000, power);
            if (smallest >= size) {

                return new Scale(PREFIXES.get(power - 1) + " " + unit.symbol(), size, 0).showing(smallest);
            }
        }
        return metrics.stream().allMatch(metric -> metric.median() == Math.rint(metric.median()))
                ? new Scale(scale.symbol(), 1, 0)
                : scale;
    }

    static String format(Scale scale, double value) {
        return scale.format(value).strip();
    }

    /** A percentage, or a factor where the headline figure is twice or half. */
    static String ratio(double ratio, double headline) {
        if (headline >= 2 || headline <= 0.5) {
            return factor(ratio);
        }
        double change = Math.abs(ratio - 1);
        return change == 0
                ? "0%"
                : Numbers.signedPercent(ratio - 1, change < 0.001 ? 2 : 1).replace('-', '−');
    }

    static String factor(double ratio) {
        return Double.isFinite(ratio)
                ? Numbers.fixed(
                                ratio,
                                ratio < 1 && ratio >= 0.1
                                        ? 2
                                        : new Scale("", 1, 0).showing(ratio).decimals()) + "×"
                : "∞";
    }

    /** Without its variant. */
    static String name(Benchmark benchmark) {
        Identity id = benchmark.id();
        if (PhaseMetrics.isPhase(benchmark) && !id.labels().isEmpty()) {
            return id.name() + " (" + String.join(", ", id.labels().values()) + ")";
        }
        return MatrixCell.of(benchmark)
                .map(cell -> cell.contract() + "/" + Matrix.rowName(cell))
                .orElseGet(() -> withoutVariant(id, id.fullName()));
    }

    /** JMH methods that are compared with each other are variants of their class. */
    static String withoutVariant(Identity id, String name) {
        return id.name().endsWith("." + id.variant()) && name.startsWith(id.name())
                ? name.substring(0, id.name().length() - id.variant().length() - 1)
                        + name.substring(id.name().length())
                : name;
    }

    static String status(Benchmark benchmark) {
        return benchmark.status().name().toLowerCase(Locale.ROOT);
    }

    /** Such a figure includes starting and ending the program, and must not pass for the time of a call. */
    static boolean isWholeProcess(Benchmark benchmark) {
        return benchmark.id().command() != null;
    }
}
