package dev.tare.jvm.plan;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.Lists;
import dev.tare.jvm.forks.SideContents;
import dev.tare.jvm.jmh.JmhCase;
import dev.tare.jvm.rounds.JvmSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Decides which JMH benchmarks are compared with each other: one benchmark across sides, or methods against a baseline.
 */
public final class Pairings {
    private final List<SideContents> sides;
    private final JvmSettings settings;
    private final List<JmhCase> cases = new ArrayList<>();

    /**
     * One of the JMH benchmarks that are compared with each other.
     *
     * @param present false if this variant's side lacks the benchmark, which is then taken from a side that has it
     */
    public record ComparedCase(JmhCase benchmark, String variant, boolean present) {}

    public Pairings(List<SideContents> sides, JvmSettings settings) {
        this.sides = sides;
        this.settings = settings;
        sides.forEach(side -> cases.addAll(JmhCase.in(side, settings)));
        Set<String> known = new TreeSet<>();
        cases.forEach(benchmark -> known.addAll(benchmark.parameters().keySet()));
        for (String name : settings.parameters().keySet()) {
            if (!known.contains(name)) {
                throw new UsageException(
                        "-p " + name + ": no benchmark has that @Param",
                        known.isEmpty() ? null : "they have " + String.join(", ", known));
            }
        }
    }

    public boolean hasAny() {
        return !cases.isEmpty();
    }

    /** Each list has its baseline first. */
    List<List<ComparedCase>> jmhGroups() {
        return settings.baseline() == null ? acrossSides() : againstBaseline(settings.baseline());
    }

    private List<JmhCase> selected() {
        return cases.stream()
                .filter(one -> settings.selects(one.name())
                        || settings.selects(one.identity().fullName()))
                .toList();
    }

    private List<List<ComparedCase>> acrossSides() {
        Map<List<Object>, Map<SideContents, JmhCase>> rows = new LinkedHashMap<>();
        for (JmhCase benchmark : selected()) {
            int threads = benchmark.declared().threads();
            List<Object> key = List.of(benchmark.name(), benchmark.mode(), benchmark.parameters(), threads);
            rows.computeIfAbsent(key, first -> new LinkedHashMap<>()).put(benchmark.side(), benchmark);
        }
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

    /** A baseline method is only accepted with a single side. */
    private List<List<ComparedCase>> againstBaseline(String name) {
        List<JmhCase> baselines = cases.stream()
                .filter(benchmark -> ("." + benchmark.name()).endsWith("." + name))
                .toList();
        if (baselines.isEmpty()) {
            List<String> methods =
                    cases.stream().map(JmhCase::method).distinct().toList();
            throw new UsageException(
                    "--baseline " + name + " is no benchmark's method",
                    methods.isEmpty() ? null : "the methods are " + Lists.some(methods, 10));
        }
        Map<JmhCase, List<JmhCase>> rivals = new LinkedHashMap<>();
        for (JmhCase benchmark : selected()) {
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

    /** Finds the baseline with the same mode and parameter values. Among several, that of the same class wins. */
    private static Optional<JmhCase> baselineOf(JmhCase benchmark, List<JmhCase> baselines) {
        var values = benchmark.parameters().entrySet();
        List<JmhCase> fitting = baselines.stream()
                .filter(baseline -> baseline.mode() == benchmark.mode()
                        && values.containsAll(baseline.parameters().entrySet()))
                .toList();
        String owner = benchmark.declared().entry().getUserClassQName();
        return fitting.stream()
                .filter(baseline -> fitting.size() == 1
                        || baseline.declared().entry().getUserClassQName().equals(owner))
                .findFirst();
    }

    /** The method's name, with its class and parameters if another method of the group has the same name. */
    private static String variant(JmhCase benchmark, List<JmhCase> jmhGroup) {
        if (Collections.frequency(jmhGroup.stream().map(JmhCase::method).toList(), benchmark.method()) == 1) {
            return benchmark.method();
        }
        String parameters =
                benchmark.parameters().entrySet().stream().map(Object::toString).collect(joining(", "));
        return benchmark.name() + (parameters.isEmpty() ? "" : " (" + parameters + ")");
    }
}
