package dev.tare.report;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Sorts the UI phases of a result into scenarios, and each scenario's into the sides that are set against each other.
 */
final class Scenarios {
    /** One variant of one scenario: for each phase by name, its index among the result's benchmarks. */
    record Side(String name, Map<String, Integer> phases) {}

    /** One side alone, or the baseline and one candidate. */
    record Showing(String title, List<Side> sides) {}

    private Scenarios() {}

    static List<Showing> in(Result result) {
        List<Showing> showings = new ArrayList<>();
        result.benchmarks().stream()
                .filter(PhaseMetrics::isPhase)
                .map(phase -> phase.id().labels())
                .distinct()
                .forEach(labels -> {
                    String title = labels.entrySet().stream()
                            .map(label -> label.getKey() + ": " + label.getValue())
                            .collect(joining(", "));
                    List<Side> sides = sides(result.benchmarks(), labels);
                    if (sides.size() == 1) {
                        showings.add(new Showing(title, sides));
                    }
                    sides.stream()
                            .skip(1)
                            .forEach(side -> showings.add(new Showing(title, List.of(sides.get(0), side))));
                });
        return showings;
    }

    private static List<Side> sides(List<Benchmark> benchmarks, Map<String, String> labels) {
        Map<String, List<Integer>> variants = new LinkedHashMap<>();
        for (int i = 0; i < benchmarks.size(); i++) {
            Benchmark benchmark = benchmarks.get(i);
            // A phase that failed may have no figures to be known by.
            if (benchmark.id().labels().equals(labels)
                    && (PhaseMetrics.isPhase(benchmark)
                            || (benchmark.metrics().isEmpty() && benchmark.id().command() == null))) {
                variants.computeIfAbsent(benchmark.id().variant(), variant -> new ArrayList<>())
                        .add(i);
            }
        }
        Map<String, Side> sides = new LinkedHashMap<>();
        variants.values().forEach(indexes -> {
            List<Map<String, String>> configs = indexes.stream()
                    .map(index -> benchmarks.get(index).id().config())
                    .distinct()
                    .toList();
            for (int index : indexes) {
                Identity id = benchmarks.get(index).id();
                sides.computeIfAbsent(name(id, configs), name -> new Side(name, new LinkedHashMap<>()))
                        .phases()
                        .put(id.name(), index);
            }
        });
        return List.copyOf(sides.values());
    }

    /** One file can hold runs under several configurations, which are sides of their own. */
    private static String name(Identity id, List<Map<String, String>> configs) {
        return id.variant()
                + id.config().entrySet().stream()
                        .filter(entry -> configs.stream()
                                .anyMatch(other -> !Objects.equals(other.get(entry.getKey()), entry.getValue())))
                        .map(entry -> ", " + entry.getKey() + " " + entry.getValue())
                        .collect(joining());
    }
}
