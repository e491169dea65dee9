package dev.tare.jvm.plan;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.jmh.JmhCase;
import dev.tare.jvm.rounds.JvmSettings;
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
public final class Pairings {
    private final List<PreparedSide> sides;
    private final JvmSettings settings;
    private final List<List<JmhCase>> cases;

    /**
     * One of the JMH benchmarks that are compared with each other.
     *
     * @param present false where the side lacks the benchmark, which is then another side's
     */
    public record ComparedCase(JmhCase benchmark, String variant, boolean present) {}

    public Pairings(List<PreparedSide> sides, JvmSettings settings) {
        this.sides = sides;
        this.settings = settings;
        cases = sides.stream().map(side -> JmhCase.in(side, settings)).toList();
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

    public boolean hasAny() {
        return cases.stream().anyMatch(side -> !side.isEmpty());
    }

    /** Each list has its baseline first. */
    List<List<ComparedCase>> jmhGroups() {
        return settings.baseline() == null ? acrossSides() : againstBaseline(settings.baseline());
    }

    private boolean isSelected(JmhCase benchmark) {
        return settings.selects(benchmark.name())
                || settings.selects(benchmark.identity().fullName());
    }

    private List<List<ComparedCase>> acrossSides() {
        Map<List<Object>, Map<PreparedSide, JmhCase>> rows = new LinkedHashMap<>();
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
                        .map(side -> new ComparedCase(
                                row.getOrDefault(side, row.values().iterator().next()),
                                side.target.label(),
                                row.containsKey(side)))
                        .toList())
                .toList();
    }

    private List<List<ComparedCase>> againstBaseline(String name) {
        List<JmhCase> all = cases.getFirst();
        List<JmhCase> baselines = all.stream()
                .filter(benchmark -> ("." + benchmark.name()).endsWith("." + name))
                .toList();
        if (baselines.isEmpty()) {
            throw new UsageException(
                    "--baseline " + name + " is no benchmark's method",
                    all.isEmpty()
                            ? null
                            : "they include "
                                    + all.stream()
                                            .map(JmhCase::method)
                                            .distinct()
                                            .limit(10)
                                            .collect(joining(", ")));
        }
        Map<JmhCase, List<JmhCase>> rivals = new LinkedHashMap<>();
        for (JmhCase benchmark : all.stream().filter(this::isSelected).toList()) {
            JmhCase baseline = baselines.contains(benchmark)
                    ? benchmark
                    : baselineOf(benchmark, baselines).orElse(benchmark);
            List<JmhCase> jmhGroup = rivals.computeIfAbsent(baseline, first -> new ArrayList<>(List.of(first)));
            if (!benchmark.equals(baseline)) {
                jmhGroup.add(benchmark);
            }
        }
        return rivals.values().stream()
                .map(jmhGroup -> jmhGroup.stream()
                        .map(benchmark -> new ComparedCase(benchmark, variant(benchmark, jmhGroup), true))
                        .toList())
                .toList();
    }

    /** The one with the same mode and no other parameters: of its own class, or else the only one. */
    private static Optional<JmhCase> baselineOf(JmhCase benchmark, List<JmhCase> baselines) {
        List<JmhCase> fitting = baselines.stream()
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
    private static String variant(JmhCase benchmark, List<JmhCase> jmhGroup) {
        return jmhGroup.stream()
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
