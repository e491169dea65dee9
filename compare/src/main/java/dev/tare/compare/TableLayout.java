package dev.tare.compare;

import static java.util.stream.Collectors.joining;

import dev.tare.compare.query.BenchmarkKeys;
import dev.tare.compare.query.Projection;
import dev.tare.compare.query.ProjectionField;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The selected benchmarks, placed in sections, rows and columns. A section becomes one table for each unit. */
final class TableLayout {
    /** Benchmarks that agree in the keys of {@code -table}. */
    record Section(Map<String, String> heading, List<Line> lines) {}

    /** A row of a section, with a cell for each column that has the benchmark. */
    record Line(String name, List<CellBenchmarks> cells) {
        @Nullable
        CellBenchmarks in(List<String> column) {
            for (CellBenchmarks cell : cells) {
                if (cell.column.equals(column)) {
                    return cell;
                }
            }
            return null;
        }

        /** Pools each cell. A matrix allows no pooling or comparing across contracts, so a row may have only one. */
        private void close() {
            String first = null;
            for (CellBenchmarks cell : cells) {
                for (String contract : cell.contracts()) {
                    if (first != null && !first.equals(contract)) {
                        throw new UsageException(
                                "'" + first + "' and '" + contract
                                        + "' do not promise the same, so they cannot share a row",
                                "a matrix allows no pool or ratio across contracts, or between implementations on a report-only row");
                    }
                    first = contract;
                }
                cell.close(name);
            }
        }
    }

    private record Selected(Source source, @Nullable Benchmark unfiltered, Benchmark kept) {}

    final List<Section> sections = new ArrayList<>();
    final List<CellBenchmarks> cells = new ArrayList<>();
    final List<List<String>> columns;
    final List<String> unplacedKeys;

    final Comparator<List<String>> columnOrder;

    /** For the label of each unit, how many others appear before it. */
    private final Map<String, Integer> units = new HashMap<>();

    TableLayout(List<Recording> recordings, Query query) {
        List<Selected> selected = select(recordings, query);
        Set<String> placed = query.fields().stream().map(ProjectionField::key).collect(Collectors.toSet());
        Set<String> configKeys = new LinkedHashSet<>();
        selected.forEach(entry -> configKeys.addAll(entry.kept().id().config().keySet()));
        Projection table = new Projection(query.table(), placed, configKeys);
        Projection row = new Projection(query.row(), placed, configKeys);
        Projection column = new Projection(query.column(), placed, configKeys);
        Projection unplaced = new Projection(
                Stream.of(BenchmarkKeys.CONFIG, BenchmarkKeys.FULL_NAME)
                        .filter(key -> !placed.contains(key))
                        .map(key -> new ProjectionField(key, null, List.of()))
                        .toList(),
                placed,
                configKeys);
        unplacedKeys = unplaced.keys();

        Map<List<String>, Map<List<String>, Line>> places = new HashMap<>();
        Map<List<String>, List<String>> allColumns = new HashMap<>();
        for (Selected entry : selected) {
            Identity id = entry.kept().id();
            Line line = places.computeIfAbsent(table.project(id), key -> new LinkedHashMap<>())
                    .computeIfAbsent(row.project(id), key -> new Line(title(key), new ArrayList<>(2)));
            List<String> place = allColumns.computeIfAbsent(column.project(id), key -> key);
            CellBenchmarks cell = line.in(place);
            CellBenchmarks.Member member =
                    new CellBenchmarks.Member(entry.kept(), entry.unfiltered(), unplaced.project(id));
            if (cell == null) {
                cells.add(new CellBenchmarks(cells.size(), entry.source(), place, member));
                line.cells().add(cells.getLast());
            } else {
                cell.add(member);
            }
        }
        columnOrder = column.order();
        columns = allColumns.keySet().stream().sorted(columnOrder).toList();
        List<String> tableKeys = table.keys();
        places.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(table.order()))
                .forEach(section -> {
                    Map<String, String> heading = new LinkedHashMap<>();
                    for (int i = 0; i < tableKeys.size(); i++) {
                        heading.put(tableKeys.get(i), section.getKey().get(i));
                    }
                    List<Line> lines = section.getValue().entrySet().stream()
                            .sorted(Map.Entry.comparingByKey(row.order()))
                            .map(Map.Entry::getValue)
                            .toList();
                    lines.forEach(Line::close);
                    sections.add(new Section(heading, lines));
                });
    }

    int rank(String unit) {
        return units.getOrDefault(unit, units.size());
    }

    static String title(List<String> values) {
        return values.size() == 1
                ? values.getFirst()
                : values.stream().filter(value -> !value.isEmpty()).collect(joining(" "));
    }

    private List<Selected> select(List<Recording> recordings, Query query) {
        // As in benchstat, what one file declares about a unit holds for all.
        Map<String, Unit> declared = new HashMap<>();
        for (Recording recording : recordings) {
            recording
                    .benchmarks()
                    .forEach(benchmark -> benchmark
                            .metrics()
                            .forEach((name, metric) -> declared.merge(
                                    metric.unit().label(name), metric.unit(), TableLayout::moreSpecific)));
        }
        List<ProjectionField> lists =
                query.fields().stream().filter(field -> !field.only().isEmpty()).toList();
        List<Selected> selected = new ArrayList<>();
        for (Recording recording : recordings) {
            for (Benchmark benchmark : recording.benchmarks()) {
                Identity id = benchmark.id().withVariant(recording.source().label());
                Map<String, Metric> kept = kept(benchmark, id, query, declared);
                boolean wanted = benchmark.metrics().isEmpty()
                        ? declared.keySet().stream()
                                .anyMatch(label -> query.filter().keeps(id, label))
                        : !kept.isEmpty();
                if (wanted && (lists.isEmpty() || lists.stream().allMatch(field -> field.keeps(id)))) {
                    selected.add(new Selected(
                            recording.source(),
                            kept.size() == benchmark.metrics().size() ? null : benchmark,
                            new Benchmark(
                                    id,
                                    benchmark.status(),
                                    benchmark.reason(),
                                    kept,
                                    benchmark.exitCodes(),
                                    benchmark.timeline())));
                }
            }
        }
        return selected;
    }

    /** The metrics that the filter keeps, in their declared units. The map is copied only if that changes anything. */
    private Map<String, Metric> kept(Benchmark benchmark, Identity id, Query query, Map<String, Unit> declared) {
        Map<String, @Nullable Metric> changed = new LinkedHashMap<>(0);
        benchmark.metrics().forEach((name, metric) -> {
            String label = metric.unit().label(name);
            Unit unit = declared.getOrDefault(label, metric.unit());
            boolean keeps = query.filter().keeps(id, label);
            if (keeps && !units.containsKey(label)) {
                units.put(label, units.size());
            }
            if (!keeps || !unit.equals(metric.unit())) {
                changed.put(name, keeps ? metric.withUnit(unit) : null);
            }
        });
        if (changed.isEmpty()) {
            return benchmark.metrics();
        }
        Map<String, Metric> kept = new LinkedHashMap<>(benchmark.metrics());
        changed.forEach((name, metric) -> kept.compute(name, (same, old) -> metric));
        return kept;
    }

    private static Unit moreSpecific(Unit first, Unit second) {
        if (first.equals(second)) {
            return first;
        }
        boolean firstIsAGuess = first.better() == Unit.inferred(first.symbol()).better();
        return new Unit(
                first.symbol(), firstIsAGuess ? second.better() : first.better(), first.exact() || second.exact());
    }
}
