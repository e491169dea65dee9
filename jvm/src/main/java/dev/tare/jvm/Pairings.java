package dev.tare.jvm;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Decides which JMH benchmarks are held against each other: one benchmark across sides, or methods against a baseline.
 */
final class Pairings {
    private final List<Catalogue> sides;
    private final Settings settings;
    private final List<List<Case>> cases;

    /**
     * A place in a duel.
     *
     * @param present false where the side lacks the benchmark, which is then another side's
     */
    record Seat(Case benchmark, String variant, boolean present) {}

    Pairings(List<Catalogue> sides, Settings settings) {
        this.sides = sides;
        this.settings = settings;
        cases = sides.stream().map(side -> Case.in(side, settings)).toList();
        Set<String> known = new TreeSet<>();
        cases.forEach(side ->
                side.forEach(benchmark -> known.addAll(benchmark.parameters().keySet())));
        for (String name : settings.parameters().keySet()) {
            if (!known.contains(name)) {
                throw new UsageException(
                        "-p " + name + ": no benchmark has that @Param",
                        known.isEmpty() ? null : "they have " + String.join(", ", known));
            }
        }
    }

    boolean hasAny() {
        return cases.stream().anyMatch(side -> !side.isEmpty());
    }

    /** Each list has its baseline first. */
    List<List<Seat>> duels() {
        return settings.baseline() == null ? acrossSides() : againstBaseline(settings.baseline());
    }

    private boolean isSelected(Case benchmark) {
        return settings.selects(benchmark.name())
                || settings.selects(benchmark.identity().fullName());
    }

    private List<List<Seat>> acrossSides() {
        Map<List<Object>, Map<Catalogue, Case>> rows = new LinkedHashMap<>();
        cases.forEach(side -> side.stream()
                .filter(this::isSelected)
                .forEach(benchmark -> rows.computeIfAbsent(
                                List.of(
                                        benchmark.name(),
                                        benchmark.mode(),
                                        benchmark.parameters(),
                                        benchmark.declared().threads()),
                                key -> new LinkedHashMap<>())
                        .put(benchmark.side(), benchmark)));
        if (sides.size() > 1 && !rows.isEmpty() && rows.values().stream().allMatch(row -> row.size() == 1)) {
            throw new UsageException(
                    "the sides have no benchmark in common",
                    "a benchmark needs the same package, class, method, mode and parameters on each; to compare different methods, use --baseline");
        }
        return rows.values().stream()
                .map(row -> sides.stream()
                        .map(side -> new Seat(
                                row.getOrDefault(side, row.values().iterator().next()),
                                side.target.label(),
                                row.containsKey(side)))
                        .toList())
                .toList();
    }

    private List<List<Seat>> againstBaseline(String name) {
        List<Case> all = cases.getFirst();
        List<Case> baselines = all.stream()
                .filter(benchmark -> ("." + benchmark.name()).endsWith("." + name))
                .toList();
        if (baselines.isEmpty()) {
            throw new UsageException(
                    "--baseline " + name + " is no benchmark's method",
                    all.isEmpty()
                            ? null
                            : "they include "
                                    + all.stream()
                                            .map(Case::method)
                                            .distinct()
                                            .limit(10)
                                            .collect(joining(", ")));
        }
        Map<Case, List<Case>> rivals = new LinkedHashMap<>();
        for (Case benchmark : all.stream().filter(this::isSelected).toList()) {
            Case baseline = baselines.contains(benchmark)
                    ? benchmark
                    : baselineOf(benchmark, baselines).orElse(benchmark);
            List<Case> duel = rivals.computeIfAbsent(baseline, first -> new ArrayList<>(List.of(first)));
            if (!benchmark.equals(baseline)) {
                duel.add(benchmark);
            }
        }
        return rivals.values().stream()
                .map(duel -> duel.stream()
                        .map(benchmark -> new Seat(benchmark, variant(benchmark, duel), true))
                        .toList())
                .toList();
    }

    /** The one with the same mode and no other parameters: of its own class, or else the only one. */
    private static Optional<Case> baselineOf(Case benchmark, List<Case> baselines) {
        List<Case> fitting = baselines.stream()
                .filter(baseline -> baseline.mode() == benchmark.mode()
                        && benchmark
                                .parameters()
                                .entrySet()
                                .containsAll(baseline.parameters().entrySet()))
                .toList();
        String owner = benchmark.declared().entry().getUserClassQName();
        return fitting.stream()
                .filter(baseline -> fitting.size() == 1
                        || baseline.declared().entry().getUserClassQName().equals(owner))
                .findFirst();
    }

    /** The method's name, unless that would not tell it from a rival. */
    private static String variant(Case benchmark, List<Case> duel) {
        return duel.stream()
                                .filter(other -> other.method().equals(benchmark.method()))
                                .count()
                        == 1
                ? benchmark.method()
                : benchmark.parameters().isEmpty()
                        ? benchmark.name()
                        : benchmark.name() + " ("
                                + benchmark.parameters().entrySet().stream()
                                        .map(Object::toString)
                                        .collect(joining(", "))
                                + ")";
    }
}
