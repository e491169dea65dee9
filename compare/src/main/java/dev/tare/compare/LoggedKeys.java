package dev.tare.compare;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Recording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Keeps configuration that may be mere log lines out of what is shared, unless the user arranges benchmarks by its
 * keys. Where such lines told benchmarks apart, a number under the key {@code section} takes their place.
 */
final class LoggedKeys {
    private static final String SECTION = "section";

    private final Set<String> hidden = new HashSet<>();
    private final Set<String> ignored = new HashSet<>();

    LoggedKeys(List<Recording> recordings, Query query) {
        recordings.forEach(recording -> hidden.addAll(recording.loggedKeys()));
        Stream.of(query.table(), query.row(), query.column())
                .flatMap(List::stream)
                .forEach(field -> hidden.remove(field.key()));
        query.ignore().forEach(field -> ignored.add(field.key()));
    }

    List<Benchmark> hideInBenchmarks(List<Benchmark> benchmarks) {
        if (hidden.isEmpty()) {
            return benchmarks;
        }
        UnaryOperator<Map<String, String>> hiding =
                hiding(benchmarks.stream().map(benchmark -> benchmark.id().config()));
        return benchmarks.stream()
                .map(benchmark -> benchmark.with(
                        benchmark.id().withConfig(hiding.apply(benchmark.id().config()))))
                .toList();
    }

    List<Grid> hideInHeadings(List<Grid> grids) {
        UnaryOperator<Map<String, String>> hiding = hiding(grids.stream().map(Grid::heading));
        return grids.stream()
                .map(grid -> new Grid(
                        hiding.apply(grid.heading()), grid.unit(), grid.columns(), grid.rows(), grid.geomeans()))
                .toList();
    }

    private UnaryOperator<Map<String, String>> hiding(Stream<Map<String, String>> configurations) {
        Map<Map<String, String>, Integer> sections = new HashMap<>();
        configurations.distinct().forEach(config -> sections.putIfAbsent(hiddenPart(config), sections.size() + 1));
        Map<Map<String, String>, Map<String, String>> shown = new HashMap<>();
        return config -> shown.computeIfAbsent(config, any -> {
            Map<String, String> kept = new LinkedHashMap<>(config);
            kept.keySet().removeAll(hidden);
            if (sections.size() > 1) {
                kept.merge(
                        SECTION, String.valueOf(sections.get(hiddenPart(config))), (own, number) -> own + " " + number);
            }
            return kept;
        });
    }

    private Map<String, String> hiddenPart(Map<String, String> config) {
        Map<String, String> part = new HashMap<>(config);
        part.keySet().removeIf(key -> !hidden.contains(key) || ignored.contains(key));
        return part;
    }
}
