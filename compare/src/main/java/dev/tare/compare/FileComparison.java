package dev.tare.compare;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Saved results set side by side.
 *
 * @param grids the same figures as the result's, arranged for reading
 * @param sharedGrids the grids without the headings that may be mere log lines, which the result leaves out too
 */
public record FileComparison(Result result, List<Grid> grids, List<Grid> sharedGrids) {
    /**
     * How to judge.
     *
     * @param gatesEveryUnit whether the user chose the units, rather than leaving the gate to time or throughput
     */
    public record Settings(Rule rule, double confidence, boolean gatesEveryUnit) {}

    /** Throws {@link UsageException} when there is nothing to show, or several columns and nothing to compare. */
    public static FileComparison of(
            List<Recording> recordings, Query query, Settings settings, Environment environment) {
        TableLayout layout = new TableLayout(recordings, query);
        if (layout.cells.isEmpty()) {
            throw new UsageException("no benchmark matches -filter and the listed values");
        }
        List<String> caveats = new ArrayList<>(InputWarnings.ofSources(recordings));
        caveats.addAll(matching(layout, settings));

        GridBuilder builder = new GridBuilder(layout, settings);
        List<Grid> grids = layout.sections.stream()
                .flatMap(section -> builder.grids(section).stream())
                .toList();
        List<Benchmark> benchmarks =
                layout.cells.stream().map(CellBenchmarks::benchmark).toList();
        List<Comparison> comparisons = new ArrayList<>();

        for (Grid grid : grids) {
            for (Grid.Row row : grid.rows()) {
                for (Grid.Cell cell : row.cells()) {
                    if (cell != null && cell.comparison() != null) {
                        comparisons.add(cell.comparison());
                    }
                }
            }
        }
        builder.shortfalls.forEach(note -> caveats.add("Some comparisons have too little data: they " + note + "."));
        if (!comparisons.isEmpty()) {
            caveats.add(InputWarnings.notInterleaved(recordings));
        }
        caveats.addAll(0, Invariants.changes(benchmarks));
        LoggedKeys logged = new LoggedKeys(recordings, query);
        return new FileComparison(
                new Result(
                        environment,
                        settings.rule(),
                        null,
                        recordings.stream().map(Recording::source).toList(),
                        logged.hideInBenchmarks(
                                layout.columns.size() == 1 ? pooledOverRuns(benchmarks, caveats) : benchmarks),
                        comparisons,
                        settings.rule().limit() == null
                                ? List.of()
                                : List.of(FileGate.judge(
                                        layout, settings, settings.rule().limit())),
                        List.of(),
                        null,
                        Caveat.notes(caveats),
                        null),
                grids,
                logged.hideInHeadings(grids));
    }

    /** Those of the grids that show anything other than UI phases, which have a table of their own. */
    public List<Grid> besidePhases(List<Grid> all) {
        Set<String> units = new HashSet<>();
        result.benchmarks().stream()
                .filter(benchmark -> !PhaseMetrics.isPhase(benchmark))
                .forEach(benchmark -> benchmark
                        .metrics()
                        .forEach((name, metric) -> units.add(metric.unit().label(name))));
        return all.stream().filter(grid -> units.contains(grid.unit())).toList();
    }

    /** Notes on benchmarks that only some columns have. Throws if that leaves nothing to show or to gate. */
    private static List<String> matching(TableLayout layout, Settings settings) {
        if (layout.columns.size() == 1) {
            if (settings.rule().limit() != null) {
                throw new UsageException(
                        "--fail-if-slower needs a baseline and a candidate, and there is only one column");
            }
            return List.of();
        }
        if (layout.sections.stream()
                        .flatMap(section -> section.lines().stream())
                        .anyMatch(line -> line.cells().size() > 1)
                || (settings.rule().limit() != null
                        && layout.cells.stream()
                                .anyMatch(cell ->
                                        !cell.benchmark().isOk() && !cell.column.equals(layout.columns.getFirst())))) {
            return InputWarnings.unmatched(layout);
        }
        Set<String> keys = InputWarnings.separatingKeys(layout);
        if (keys.isEmpty()) {
            throw InputWarnings.nothingInCommon(layout);
        }
        // benchstat prints each file's tables in this case, and so does tare; but a gate must not pass on nothing.
        String problem = "Nothing is compared, because the columns differ in " + String.join(", ", keys);
        String remedy = "To compare them anyway, add -ignore " + String.join(",", keys);
        if (settings.rule().limit() != null) {
            throw new UsageException(problem, remedy);
        }
        return List.of(problem + ". " + remedy);
    }

    /** With nothing to compare, a benchmark has one entry, however many sections of the file ran it. */
    private static List<Benchmark> pooledOverRuns(List<Benchmark> benchmarks, List<String> caveats) {
        Map<List<Object>, List<Benchmark>> runs = new LinkedHashMap<>();
        for (Benchmark benchmark : benchmarks) {
            runs.computeIfAbsent(benchmark.id().key(), key -> new ArrayList<>()).add(benchmark);
        }
        List<Benchmark> pooled = new ArrayList<>();
        Set<String> keys = new TreeSet<>();
        for (List<Benchmark> same : runs.values()) {
            pooled.add(CellBenchmarks.merge(same));
            same.forEach(run -> run.id().config().keySet().stream()
                    .filter(key -> !pooled.getLast().id().config().containsKey(key))
                    .forEach(keys::add));
        }
        if (!keys.isEmpty()) {
            caveats.add("Some benchmarks ran under several values of " + String.join(", ", keys)
                    + ", which --json and exports pool. To compare them, add -col " + String.join(",", keys));
        }
        return pooled;
    }
}
