package dev.tare.report.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Lists;
import dev.tare.report.document.Block;
import dev.tare.report.document.Inline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Names the fastest of three or more commands. Each has an interval against the baseline, and all of those hold
 * together, so a command whose interval lies wholly above another's is slower than it.
 */
public final class FastestCommand {
    private static final int MOST_NAMED = 5;

    private FastestCommand() {}

    /** A sentence for each set of commands in which at least one is shown not to be the fastest. */
    public static Block of(Result result) {
        Map<Integer, List<Comparison>> byBaseline = result.comparisons().stream()
                .filter(comparison -> comparison.metric().equals(Metric.TIME)
                        && result.benchmarks().get(comparison.baseline()).id().kind() == BenchmarkKind.COMMAND)
                .collect(groupingBy(Comparison::baseline, TreeMap::new, Collectors.toList()));
        return new Block.Items(
                Inline.EMPTY,
                byBaseline.values().stream()
                        .filter(set -> set.size() > 1)
                        .flatMap(set -> sentence(result, set).stream()));
    }

    private static Optional<String> sentence(Result result, List<Comparison> set) {
        Map<Integer, Interval> intervals = new TreeMap<>(Map.of(set.getFirst().baseline(), new Interval(1, 1)));
        set.forEach(comparison -> intervals.put(
                comparison.candidate(),
                isTrusted(comparison)
                        ? requireNonNull(comparison.change().interval())
                        : new Interval(0, Double.POSITIVE_INFINITY)));
        double best =
                intervals.values().stream().mapToDouble(Interval::high).min().orElseThrow();
        // Where the judge calls a command the same as the baseline, neither is ahead of the other.
        boolean baselineLeads = set.stream().noneMatch(comparison -> comparison.verdict() == Verdict.BETTER);
        List<String> leading = intervals.keySet().stream()
                .filter(index -> baselineLeads
                        ? set.stream().noneMatch(own -> own.candidate() == index && own.verdict() == Verdict.WORSE)
                        : requireNonNull(intervals.get(index)).low() <= best)
                .map(index -> "'" + result.benchmarks().get(index).id().qualifiedName() + "'")
                .toList();
        if (leading.size() == intervals.size()) {
            return Optional.empty();
        }
        return Optional.of(
                leading.size() == 1
                        ? leading.getFirst() + " is the fastest."
                        : "The fastest is among " + Lists.some(leading, MOST_NAMED)
                                + ", which these rounds do not tell apart.");
    }

    /** Stalls or carry-over can make an interval of typical runs misleading. */
    private static boolean isTrusted(Comparison comparison) {
        Comparison.Doubt doubt = comparison.evidence().doubt();
        return comparison.change().isRatio()
                && comparison.verdict() != Verdict.MIXED
                && (doubt == null || doubt == Comparison.Doubt.WIDE_INTERVAL);
    }
}
