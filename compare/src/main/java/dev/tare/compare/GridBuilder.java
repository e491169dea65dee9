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
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a table for each unit of a section. The footnotes use benchstat's words, since scripts match on them. */
final class GridBuilder {
    /** A note below a table. */
    private record Footnote(Kind kind, String text) {}

    private enum Kind {
        NEEDS_SAMPLES,
        OTHER
    }

    /** A row, with those of its footnotes that say how many samples a comparison lacks. */
    private record NotedRow(Grid.Row row, List<String> shortfalls) {}

    /** For the comparisons so far that had too few samples, the footnotes that say how many they need. */
    final Set<String> shortfalls = new LinkedHashSet<>();

    private final UnpairedStatistics statistics;
    private final FileComparison.Settings settings;
    private final TableLayout layout;
    private final Map<String, List<String>> lone = new ConcurrentHashMap<>();

    GridBuilder(TableLayout layout, FileComparison.Settings settings) {
        this.statistics = new UnpairedStatistics(settings.rule(), settings.confidence());
        this.settings = settings;
        this.layout = layout;
    }

    /** The rows that have figures in one unit, and the metric that the unit is of. */
    private record UnitRows(String metric, List<TableLayout.Line> lines) {}

    /** A benchmark that failed shows in the first table of its section. */
    List<Grid> grids(TableLayout.Section section) {
        Map<String, UnitRows> byUnit = new TreeMap<>(Comparator.comparingInt(layout::rank));
        for (TableLayout.Line line : section.lines()) {
            for (CellBenchmarks entry : line.cells()) {
                if (entry.benchmark().isOk()) {
                    entry.benchmark().metrics().forEach((name, metric) -> {
                        List<TableLayout.Line> lines = byUnit.computeIfAbsent(
                                        metric.unit().label(name), unit -> new UnitRows(name, new ArrayList<>()))
                                .lines();
                        if (lines.isEmpty() || !lines.getLast().equals(line)) {
                            lines.add(line);
                        }
                    });
                }
            }
        }
        List<Grid> grids = new ArrayList<>();
        byUnit.forEach((unit, rows) -> grids.add(
                grid(section, grids.isEmpty() ? section.lines() : rows.lines(), unit, rows.metric(), grids.isEmpty())));
        return grids.isEmpty() ? List.of(grid(section, section.lines(), "sec/op", Metric.TIME, true)) : grids;
    }

    private Grid grid(
            TableLayout.Section section,
            List<TableLayout.Line> candidates,
            String unit,
            String metric,
            boolean withFailures) {
        Predicate<CellBenchmarks> shown = entry -> {
            Metric found = entry.benchmark().metrics().get(metric);
            return entry.benchmark().isOk()
                    ? found != null && found.unit().label(metric).equals(unit)
                    : withFailures;
        };
        List<TableLayout.Line> lines = new ArrayList<>(candidates.size());
        Set<List<String>> present = new HashSet<>();
        for (TableLayout.Line line : candidates) {
            boolean hasCell = false;
            for (CellBenchmarks entry : line.cells()) {
                if (shown.test(entry)) {
                    present.add(entry.column);
                    hasCell = true;
                }
            }
            if (hasCell) {
                lines.add(line);
            }
        }
        List<List<String>> columns = present.stream().sorted(layout.columnOrder).toList();
        List<NotedRow> noted = lines.parallelStream()
                .map(line -> row(line, columns, shown, metric))
                .toList();
        noted.forEach(row -> shortfalls.addAll(row.shortfalls()));
        List<Grid.Row> rows = noted.stream().map(NotedRow::row).toList();
        List<Grid.Geomean> geomeans = IntStream.range(0, columns.size())
                .mapToObj(column -> geomean(rows, column))
                .toList();
        return new Grid(section.heading(), unit, columns, rows, geomeans);
    }

    private NotedRow row(
            TableLayout.Line line, List<List<String>> columns, Predicate<CellBenchmarks> shown, String metric) {
        List<Grid.@Nullable Cell> cells = new ArrayList<>(columns.size());
        List<String> lacking = new ArrayList<>(0);
        CellBenchmarks baseline = null;
        Replicates before = null;
        for (List<String> column : columns) {
            CellBenchmarks entry = line.in(column);
            if (entry == null || !shown.test(entry)) {
                cells.add(null);
            } else if (!entry.benchmark().isOk()) {
                String status = entry.benchmark().status().name().toLowerCase(Locale.ROOT);
                cells.add(new Grid.Cell(
                        entry.benchmark().status(),
                        null,
                        List.of(status + ": " + entry.benchmark().reason()),
                        null,
                        List.of()));
            } else {
                Replicates side = new Replicates(
                        requireNonNull(entry.benchmark().metrics().get(metric)),
                        settings.rule().statistic());
                Estimate estimate = statistics.estimate(side);
                Comparison comparison = null;
                List<Footnote> ofEstimate = notes(side, estimate, entry);
                List<Footnote> notes = List.of();
                if (cells.isEmpty()) {
                    baseline = entry;
                    before = side;
                } else if (baseline != null
                        && before != null
                        && !baseline.benchmark().endedLike(entry.benchmark())) {
                    notes = List.of(
                            new Footnote(Kind.OTHER, "not compared: the commands ended with different statuses"));
                } else if (baseline != null && before != null && PhaseMetrics.takesVerdict(metric)) {
                    comparison = statistics.compare(metric, baseline.index, before, entry.index, side);
                    notes = notes((Comparison.Unpaired) comparison.evidence(), entry);
                    // The report on a UI phase says in its own words that there are too few runs.
                    if (comparison.evidence().doubt() == Comparison.Doubt.TOO_FEW_ROUNDS
                            && !PhaseMetrics.isPhase(baseline.benchmark())) {
                        (notes.isEmpty() ? ofEstimate : notes)
                                .stream()
                                        .filter(note -> note.kind() == Kind.NEEDS_SAMPLES)
                                        .forEach(note -> lacking.add(note.text()));
                    }
                }
                cells.add(new Grid.Cell(
                        entry.benchmark().status(), estimate, texts(ofEstimate), comparison, texts(notes)));
            }
        }
        return new NotedRow(new Grid.Row(line.name(), cells), lacking.isEmpty() ? List.of() : lacking);
    }

    private List<String> texts(List<Footnote> notes) {
        if (notes.size() <= 1) { // shared, since every cell of a large file can have the same note
            return notes.isEmpty()
                    ? List.of()
                    : lone.computeIfAbsent(notes.getFirst().text(), List::of);
        }
        return notes.stream().map(Footnote::text).toList();
    }

    private static Footnote need(int count, String what) {
        return new Footnote(Kind.NEEDS_SAMPLES, "need >= " + count + " " + what);
    }

    private List<Footnote> notes(Replicates side, Estimate estimate, CellBenchmarks entry) {
        List<Footnote> notes = new ArrayList<>(0);
        List<String> varying = entry.varying(layout.unplacedKeys);
        if (!varying.isEmpty()) {
            notes.add(new Footnote(Kind.OTHER, "benchmarks vary in " + String.join(", ", varying)));
        }
        Interval range = estimate.range();
        if (side.reported() != null) {
            notes.add(new Footnote(
                    Kind.OTHER, "the file has only a summary: the range is its own, and there is no test"));
        } else if (side.count() == 0) {
            notes.add(need(Summary.MIN_SAMPLES_FOR_P95, "samples, in each fork or process, for a p95"));
        } else if (range == null) {
            notes.add(need(
                    statistics.neededForRange(side),
                    entry.source.replicate() + " for confidence interval at level " + settings.confidence()));
        } else if (side.unit().exact() && range.halfWidth() > 0) {
            String values = Numbers.shortest(range.low()) + " to " + Numbers.shortest(range.high());
            notes.add(new Footnote(Kind.OTHER, "exact distribution expected, but values range from " + values));
        }
        return notes;
    }

    private List<Footnote> notes(Comparison.Unpaired evidence, CellBenchmarks entry) {
        if (evidence.allEqual()) {
            return List.of(new Footnote(Kind.OTHER, "all samples are equal"));
        }
        String what = entry.source.replicate() + " to detect a difference at alpha level "
                + settings.rule().alpha();
        return evidence.p() != null && evidence.doubt() == Comparison.Doubt.TOO_FEW_ROUNDS
                ? List.of(need(statistics.neededForTest(), what))
                : List.of();
    }

    private static Grid.Geomean geomean(List<Grid.Row> rows, int column) {
        DoubleSummaryStatistics centres = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        boolean sameSet = true;
        boolean fromZero = false;
        for (Grid.Row row : rows) {
            double base = centre(row.cells().getFirst());
            double centre = centre(row.cells().get(column));
            sameSet &= Double.isNaN(base) == Double.isNaN(centre);
            if (!Double.isNaN(centre)) {
                centres.accept(log(centre));
                if (!Double.isNaN(base)) {
                    ratios.accept(centre == base ? 0 : log(centre / base));
                    fromZero |= base == 0 && centre != 0;
                }
            }
        }
        double centre = geomean(centres);
        double ratio = fromZero ? Double.NaN : geomean(ratios);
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

    /** NaN for zero too, so that the geometric mean is NaN. */
    private static double log(double value) {
        return value > 0 ? Math.log(value) : Double.NaN;
    }

    private static double geomean(DoubleSummaryStatistics logs) {
        return logs.getCount() == 0 ? Double.NaN : Math.exp(logs.getAverage());
    }
}
