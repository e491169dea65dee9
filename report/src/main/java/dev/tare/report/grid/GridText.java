package dev.tare.report.grid;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Interval;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words and figures of a grid's cells, as benchstat writes them. */
final class GridText {
    private static final List<String> DECIMAL = List.of("n", "µ", "m", "", "k", "M", "G", "T");
    private static final List<String> BINARY = List.of("", "Ki", "Mi", "Gi", "Ti");
    private static final Pattern BYTES = Pattern.compile("(?:^|[-*])(?:B|MB|bytes)(?:$|[-/*])");

    /** Values that round to 1.000 count as one. */
    private static final double NEARLY_ONE = 0.99995;

    private final boolean binary;
    private final double alpha;

    GridText(Grid grid, double alpha) {
        this.binary = BYTES.matcher(grid.unit().replaceFirst("/.*", "")).find();
        this.alpha = alpha;
    }

    /** The scale that gives the smallest of a row's figures four significant digits. */
    Scale scale(Grid.Row row) {
        double smallest = 0;
        for (Grid.Cell cell : row.cells()) {
            double size = cell == null || cell.estimate() == null
                    ? 0
                    : Math.abs(cell.estimate().centre());
            smallest = size > 0 && (smallest == 0 || size < smallest) ? size : smallest;
        }
        return scale(smallest);
    }

    Scale scale(double smallest) {
        if (smallest == 0) {
            return new Scale("", 1, 3);
        }
        List<String> prefixes = binary ? BINARY : DECIMAL;
        int step = binary ? 1024 : 1000;
        int prefix = 0;
        double size = binary ? 1 : 1e-9;
        while (prefix < prefixes.size() - 1 && smallest >= NEARLY_ONE * size * step) {
            size = binary ? size * step : Math.pow(step, prefix - 2);
            prefix++;
        }
        int decimals = 1;
        for (double bound = 100 * NEARLY_ONE; decimals < 10 && smallest / size < bound; bound /= 10) {
            decimals++;
        }
        return new Scale(prefixes.get(prefix), size, decimals);
    }

    static String figure(double value, Scale scale) {
        return Double.isNaN(value) ? "n/a" : scale.number(value) + scale.symbol();
    }

    /** How far the range reaches from the centre. */
    static String spread(Estimate estimate) {
        Interval range = estimate.range();
        double centre = estimate.centre();
        if (range == null) {
            return "∞";
        }
        if (Math.signum(range.low()) != Math.signum(centre) || Math.signum(range.high()) != Math.signum(centre)) {
            return "?";
        }
        return centre == 0
                ? "0%"
                : Numbers.fixed(100 * Math.max(range.high() / centre - 1, 1 - range.low() / centre), 0) + "%";
    }

    /** A tilde where the test found nothing. The cell must have a comparison. */
    String change(Grid.Row row, Grid.Cell cell) {
        Double p = evidence(cell).p();
        double from = requireNonNull(requireNonNull(row.cells().getFirst()).estimate())
                .centre();
        double to = requireNonNull(cell.estimate()).centre();
        if (p != null && p > alpha) {
            return "~";
        }
        return from == to ? "0.00%" : percent(to / from);
    }

    static String percent(double ratio) {
        return Double.isFinite(ratio) ? Numbers.signedPercent(ratio - 1, 2) : "?";
    }

    /** Such as "p=0.008 n=5"; empty for summaries. */
    static String test(Grid.Cell cell) {
        Comparison.Unpaired evidence = evidence(cell);
        Double p = evidence.p();
        if (evidence.baselineCount() == 0 || evidence.candidateCount() == 0) {
            return "";
        }
        return (p == null ? "" : "p=" + Numbers.fixed(p, 3) + " ") + "n=" + evidence.baselineCount()
                + (evidence.baselineCount() == evidence.candidateCount() ? "" : "+" + evidence.candidateCount());
    }

    /** The interval of the change; empty where there is none, or it is a point. */
    static String interval(Comparison comparison) {
        Interval interval = comparison.change().interval();
        return interval == null || !comparison.change().isRatio() || interval.halfWidth() == 0
                ? ""
                : "[" + Numbers.signedPercent(interval.low() - 1, 1) + ", "
                        + Numbers.signedPercent(interval.high() - 1, 1) + "]";
    }

    /** The lines of a heading that differ from the one before. */
    static List<String> heading(Grid grid, @Nullable Grid previous) {
        return grid.heading().entrySet().stream()
                .filter(entry -> previous == null
                        || !entry.getValue().equals(previous.heading().get(entry.getKey())))
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .toList();
    }

    private static Comparison.Unpaired evidence(Grid.Cell cell) {
        return (Comparison.Unpaired) requireNonNull(cell.comparison()).evidence();
    }
}
