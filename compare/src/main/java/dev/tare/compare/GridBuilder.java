package dev.tare.compare;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Summary;
import dev.tare.core.stats.Replicates;
import dev.tare.core.stats.UnpairedStatistics;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns one unit of one section into a table. The wording of its footnotes is benchstat's, since scripts match on it. */
final class GridBuilder {
    private final UnpairedStatistics statistics;
    private final FileComparison.Settings settings;
    private final TableLayout arrangement;

    GridBuilder(TableLayout arrangement, FileComparison.Settings settings) {
        this.statistics = new UnpairedStatistics(settings.rule(), settings.confidence());
        this.settings = settings;
        this.arrangement = arrangement;
    }

    /** A benchmark that failed shows in the first table of its section. */
    List<Grid> grids(TableLayout.Section section) {
        Map<String, String> metrics = new HashMap<>();
        section.lines()
                .forEach(line -> line.pools()
                        .forEach(pool -> pool.benchmark()
                                .metrics()
                                .forEach((name, metric) ->
                                        metrics.putIfAbsent(metric.unit().label(name), name))));
        List<Grid> grids = new ArrayList<>();
        for (String unit : arrangement.units) {
            if (metrics.containsKey(unit)) {
                grids.add(grid(section, unit, requireNonNull(metrics.get(unit)), grids.isEmpty()));
            }
        }
        return grids.isEmpty() ? List.of(grid(section, "sec/op", Metric.TIME, true)) : grids;
    }

    private Grid grid(TableLayout.Section section, String unit, String metric, boolean withFailures) {
        Predicate<CellBenchmarks> shown = pool -> {
            Metric found = pool.benchmark().metrics().get(metric);
            return pool.benchmark().isOk()
                    ? found != null && found.unit().label(metric).equals(unit)
                    : withFailures;
        };
        Set<List<String>> present = new HashSet<>();
        List<TableLayout.Line> lines = new ArrayList<>();
        for (TableLayout.Line line : section.lines()) {
            boolean any = false;
            for (CellBenchmarks pool : line.pools()) {
                if (shown.test(pool)) {
                    any = true;
                    present.add(pool.column);
                }
            }
            if (any) {
                lines.add(line);
            }
        }
        List<List<String>> columns =
                arrangement.columns.stream().filter(present::contains).toList();
        List<Grid.Row> rows = lines.parallelStream()
                .map(line -> row(line, columns, shown, metric))
                .toList();
        return new Grid(
                section.heading(),
                unit,
                columns,
                rows,
                IntStream.range(0, columns.size())
                        .mapToObj(column -> geomean(rows, column))
                        .toList());
    }

    private Grid.Row row(
            TableLayout.Line line, List<List<String>> columns, Predicate<CellBenchmarks> shown, String metric) {
        List<Grid.@Nullable Cell> cells = new ArrayList<>(columns.size());
        CellBenchmarks baseline = null;
        Replicates before = null;
        for (List<String> column : columns) {
            CellBenchmarks pool = line.in(column);
            if (pool == null || !shown.test(pool)) {
                cells.add(null);
            } else if (!pool.benchmark().isOk()) {
                cells.add(new Grid.Cell(
                        null,
                        List.of(pool.benchmark().status().name().toLowerCase(Locale.ROOT) + ": "
                                + pool.benchmark().reason()),
                        null,
                        List.of()));
            } else {
                Replicates side = new Replicates(
                        requireNonNull(pool.benchmark().metrics().get(metric)),
                        settings.rule().statistic());
                Estimate estimate = statistics.estimate(side);
                Comparison comparison = null;
                List<String> notes = List.of();
                if (cells.isEmpty()) {
                    baseline = pool;
                    before = side;
                } else if (baseline != null
                        && before != null
                        && !baseline.benchmark().endedLike(pool.benchmark())) {
                    notes = List.of("not compared: the commands ended with different statuses");
                } else if (baseline != null && before != null && PhaseMetrics.takesVerdict(metric)) {
                    comparison = statistics.compare(metric, baseline.index, before, pool.index, side);
                    notes = notes((Comparison.Unpaired) comparison.evidence(), pool);
                }
                cells.add(new Grid.Cell(estimate, notes(side, estimate, pool), comparison, notes));
            }
        }
        return new Grid.Row(line.name(), cells);
    }

    private List<String> notes(Replicates side, Estimate estimate, CellBenchmarks pool) {
        List<String> notes = new ArrayList<>(0);
        List<String> varying = pool.varying(arrangement.residueKeys);
        if (!varying.isEmpty()) {
            notes.add("benchmarks vary in " + String.join(", ", varying));
        }
        Interval range = estimate.range();
        if (side.reported() != null) {
            notes.add("the file has only a summary: the range is its own, and there is no test");
        } else if (side.count() == 0) {
            notes.add("need >= " + Summary.MIN_SAMPLES_FOR_P95 + " samples, in each fork or process, for a p95");
        } else if (range == null) {
            notes.add("need >= " + statistics.neededForRange(side) + " " + pool.source.replicate()
                    + " for confidence interval at level " + settings.confidence());
        } else if (side.unit().exact() && range.halfWidth() > 0) {
            notes.add("exact distribution expected, but values range from " + Numbers.shortest(range.low()) + " to "
                    + Numbers.shortest(range.high()));
        }
        return notes;
    }

    private List<String> notes(Comparison.Unpaired evidence, CellBenchmarks pool) {
        if (evidence.allEqual()) {
            return List.of("all samples are equal");
        }
        return evidence.p() != null && evidence.doubt() == Comparison.Doubt.TOO_FEW_ROUNDS
                ? List.of("need >= " + statistics.neededForTest() + " " + pool.source.replicate()
                        + " to detect a difference at alpha level "
                        + settings.rule().alpha())
                : List.of();
    }

    private static Grid.Geomean geomean(List<Grid.Row> rows, int column) {
        DoubleStream.Builder centres = DoubleStream.builder();
        DoubleStream.Builder ratios = DoubleStream.builder();
        boolean sameSet = true;
        boolean fromZero = false;
        for (Grid.Row row : rows) {
            double base = centre(row.cells().getFirst());
            double centre = centre(row.cells().get(column));
            sameSet &= Double.isNaN(base) == Double.isNaN(centre);
            if (!Double.isNaN(centre)) {
                centres.add(centre);
                if (!Double.isNaN(base)) {
                    ratios.add(centre == base ? 1 : centre / base);
                    fromZero |= base == 0 && centre != 0;
                }
            }
        }
        double centre = geomean(centres.build().toArray());
        double ratio = fromZero ? Double.NaN : geomean(ratios.build().toArray());
        List<String> notes = new ArrayList<>();
        if (!sameSet) {
            notes.add("benchmark set differs from baseline; geomeans may not be comparable");
        }
        if (Double.isNaN(centre)) {
            notes.add("summaries must be >0 to compute geomean");
        }
        if (column > 0 && !fromZero && Double.isNaN(ratio)) {
            notes.add("ratios must be >0 to compute geomean");
        }
        return new Grid.Geomean(centre, ratio, notes);
    }

    private static double centre(Grid.@Nullable Cell cell) {
        return cell == null || cell.estimate() == null
                ? Double.NaN
                : cell.estimate().centre();
    }

    private static double geomean(double[] values) {
        return Arrays.stream(values).anyMatch(value -> value <= 0)
                ? Double.NaN
                : Math.exp(Arrays.stream(values).map(Math::log).average().orElse(Double.NaN));
    }
}
