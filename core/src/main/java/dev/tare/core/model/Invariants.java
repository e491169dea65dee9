package dev.tare.core.model;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that the {@linkplain PhaseMetrics#INVARIANT invariants} of each benchmark agree in all its runs and variants. */
public final class Invariants {
    private Invariants() {}

    /** A sentence for each one that does not, or that a variant lacks. */
    public static List<String> changes(List<Benchmark> benchmarks) {
        Map<List<Object>, List<Benchmark>> alike = new LinkedHashMap<>();
        for (Benchmark benchmark : benchmarks) {
            if (PhaseMetrics.isPhase(benchmark) || hasAny(benchmark)) {
                alike.computeIfAbsent(benchmark.id().key(), key -> new ArrayList<>())
                        .add(benchmark);
            }
        }
        List<String> changes = new ArrayList<>();
        for (List<Benchmark> variants : alike.values()) {
            for (String name : PhaseMetrics.named(PhaseMetrics.INVARIANT, variants)) {
                if (!agree(name, variants)) {
                    changes.add(sentence(name, variants));
                }
            }
        }
        return changes;
    }

    /** Why the candidate cannot pass a gate, however fast it is. An invariant that it adds is no such reason. */
    public static Optional<String> broken(Benchmark baseline, Benchmark candidate) {
        List<Benchmark> both = List.of(baseline, candidate);
        return PhaseMetrics.named(PhaseMetrics.INVARIANT, List.of(baseline)).stream()
                .filter(name -> !agree(name, both))
                .findFirst()
                .map(name -> "its invariant '" + name + "' changed from " + describe(values(name, baseline)) + " to "
                        + describe(values(name, candidate)));
    }

    private static boolean hasAny(Benchmark benchmark) {
        for (String metric : benchmark.metrics().keySet()) {
            if (metric.startsWith(PhaseMetrics.INVARIANT)) {
                return true;
            }
        }
        return false;
    }

    private static boolean agree(String name, List<Benchmark> variants) {
        List<String> first = values(name, variants.get(0));
        return first.size() == 1
                && variants.stream().allMatch(variant -> values(name, variant).equals(first));
    }

    private static String sentence(String name, List<Benchmark> variants) {
        return "The invariant '" + name + "' of '" + variants.get(0).id().name() + "' is "
                + variants.stream()
                        .map(variant -> describe(values(name, variant)) + " in '"
                                + variant.id().variant() + "'")
                        .collect(joining(" and "))
                + ", so the runs did not show the same thing.";
    }

    private static String describe(List<String> values) {
        return values.isEmpty() ? "missing" : String.join(" or ", values);
    }

    private static List<String> values(String name, Benchmark variant) {
        Metric metric = variant.metrics().get(PhaseMetrics.INVARIANT + name);
        return metric == null
                ? List.of()
                : Arrays.stream(metric.size() == 0 ? new double[] {metric.median()} : metric.samples())
                        .mapToObj(Numbers::plain)
                        .distinct()
                        .toList();
    }
}
