package dev.tare.report.view;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers as every view writes them. */
public final class Figures {
    private static final List<String> PREFIXES = List.of("k", "M", "G", "T");

    private Figures() {}

    /** For metrics of one unit that are read together. Counts get no decimals, and large rates a prefix. */
    public static Scale scale(List<Metric> metrics) {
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

    /** In a scale of its own. Empty for a metric that is absent. */
    public static String median(@Nullable Metric metric) {
        return metric == null ? "" : scale(List.of(metric)).format(metric.median());
    }

    public static String range(Scale scale, double low, double high) {
        return scale.number(low) + "–" + scale.number(high);
    }

    /** Such as "0.80×" and "12.5×". */
    public static String factor(double ratio) {
        int decimals = ratio < 1 && ratio >= 0.1
                ? 2
                : new Scale("", 1, 0).showing(ratio).decimals();
        return Double.isFinite(ratio) ? Numbers.fixed(ratio, decimals) + "×" : "∞";
    }

    /** From twice or half on, a factor is easier to read than a percentage. */
    public static boolean readsAsFactor(double ratio) {
        return ratio >= 2 || ratio <= 0.5;
    }

    /** A short duration such as "12 s" or "3 min". */
    public static String roughly(double seconds) {
        if (seconds < 100) {
            return Numbers.fixed(Math.max(0.1, seconds), seconds < 10 ? 1 : 0) + " s";
        }
        return seconds < 6000 ? Numbers.fixed(seconds / 60, 0) + " min" : Numbers.fixed(seconds / 3600, 1) + " h";
    }

    public static String bytes(long bytes) {
        return Scale.of(Unit.BYTES, (double) bytes).format((double) bytes);
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
