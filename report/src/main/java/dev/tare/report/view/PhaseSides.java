package dev.tare.report.view;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts a result's UI phases into scenarios, and the phases of each scenario into the sides that are compared. */
final class PhaseSides {
    /** One variant of one scenario: for each phase by name, its index among the result's benchmarks. */
    record Side(String name, Map<String, Integer> phases) {}

    /** One side alone, or the baseline and one candidate. */
    record Pairing(String title, List<Side> sides) {}

    private PhaseSides() {}

    static List<Pairing> in(Result result) {
        List<Pairing> pairings = new ArrayList<>();
        Set<Map<String, String>> scenarios = new LinkedHashSet<>();
        result.benchmarks().stream()
                .filter(PhaseMetrics::isPhase)
                .forEach(phase -> scenarios.add(phase.id().labels()));
        for (Map<String, String> labels : scenarios) {
            String title = labels.keySet().stream()
                    .map(key -> key + ": " + labels.get(key))
                    .collect(joining(", "));
            List<Side> sides = sides(result.benchmarks(), labels);
            for (Side side : sides.subList(sides.size() == 1 ? 0 : 1, sides.size())) {
                pairings.add(new Pairing(title, sides.size() == 1 ? sides : List.of(sides.getFirst(), side)));
            }
        }
        return pairings;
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
        StringBuilder name = new StringBuilder(id.variant());
        id.config().forEach((key, value) -> {
            boolean differs = configs.stream().anyMatch(other -> !value.equals(other.get(key)));
            name.append(differs ? ", " + key + " " + value : "");
        });
        return name.toString();
    }
}
