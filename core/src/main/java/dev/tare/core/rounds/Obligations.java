package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What {@link Ruling} must have made of a recorded result's benchmarks and rounds, whatever the result lists. */
final class Obligations {
    /** A comparison, which exists wherever its two benchmarks share a round. */
    record Due(int baseline, int candidate, String metric, boolean seeksVerdict) {}

    final List<Due> comparisons = new ArrayList<>();

    /** Where a candidate had nothing to compare. A gate stands no better than any of these. */
    final List<Gate.Check> losses = new ArrayList<>();

    private final Result result;
    private final List<String> variants;
    private final List<Round> rounds;
    private final boolean forked;

    /** For each subject, its benchmarks that have samples that count. */
    private final List<Map<List<Object>, Integer>> working = new ArrayList<>();

    /** The others, by variant and key. */
    private final Set<List<Object>> out = new HashSet<>();

    private final Set<Integer> compared = new HashSet<>();

    /** The function finds the subject of a benchmark that has samples. */
    Obligations(Result result, Measurement measurement, IntUnaryOperator subjectOf) {
        this.result = result;
        variants = measurement.subjects();
        rounds = measurement.rounds();
        forked = result.isForked();
        if (variants.size() < 2) {
            return;
        }
        sort(subjectOf);
        result.comparisons().forEach(one -> compared.add(subjectOf.applyAsInt(one.candidate())));
        BitSet followers = new BitSet(); // a group's subjects are numbered in a row
        for (Round round : rounds) {
            if (!round.order().isEmpty()) {
                followers.set(Collections.min(round.order()) + 1, Collections.max(round.order()) + 1);
            }
        }
        for (int first = 0; first < variants.size(); first = followers.nextClearBit(first + 1)) {
            group(first, followers.nextClearBit(first + 1));
        }
    }

    private void sort(IntUnaryOperator subjectOf) {
        Map<String, Integer> unseen = new HashMap<>();
        for (String variant : variants) {
            working.add(new LinkedHashMap<>());
            unseen.merge(variant, 1, Integer::sum);
        }
        for (int i = 0; i < result.benchmarks().size(); i++) {
            Benchmark benchmark = result.benchmarks().get(i);
            unseen.merge(benchmark.id().variant(), -1, Integer::sum);
            if (benchmark.isOk() && !benchmark.metrics().isEmpty()) {
                working.get(subjectOf.applyAsInt(i)).putIfAbsent(key(benchmark), i);
            } else {
                out.add(List.of(benchmark.id().variant(), benchmark.id().key()));
            }
        }
        unseen.forEach((variant, count) -> {
            if (count > 0) {
                throw new UsageException("'" + variant + "' was to be measured, but has no benchmark");
            }
        });
    }

    private void group(int first, int end) {
        int baseline = first;
        while (baseline < end && working.get(baseline).isEmpty()) {
            baseline++;
        }
        if (baseline + 1 >= end || (followsEmptyBaseline(baseline, first) && !anyCompared(baseline, end))) {
            return;
        }
        for (int candidate = baseline + 1; candidate < end; candidate++) {
            for (int before : working.get(baseline).values()) {
                pair(before, candidate);
            }
        }
    }

    /** A baseline that has none of the benchmarks leaves the others uncompared, and a broken one hands on its place. */
    private boolean followsEmptyBaseline(int subject, int firstOfGroup) {
        Benchmark one =
                result.benchmarks().get(working.get(subject).values().iterator().next());
        return !isCommand(one)
                && subject > 0
                && working.get(subject - 1).isEmpty()
                && (subject > firstOfGroup
                        || out.contains(
                                List.of(variants.get(subject - 1), one.id().key())));
    }

    private boolean anyCompared(int baseline, int end) {
        return IntStream.range(baseline, end).anyMatch(compared::contains);
    }

    private void pair(int index, int candidate) {
        Benchmark before = result.benchmarks().get(index);
        Group.Aim aim = aim(before);
        String variant = variants.get(candidate);
        Integer match = working.get(candidate).get(key(before));
        if (match == null) {
            if (aim == Group.Aim.VERDICT) {
                // A subject that gave out is no verdict on its benchmarks, but one that works has lost this one.
                boolean works = !working.get(candidate).isEmpty();
                losses.add(new Gate.Check(
                        variant,
                        works ? Standing.FAILED : Standing.UNDECIDED,
                        "it lacks " + before.id().fullName()));
            }
        } else if (!compared.contains(candidate)
                && endedOtherwise(before, result.benchmarks().get(match))) {
            losses.add(new Gate.Check(variant, Standing.FAILED, "it ended with another status than the baseline"));
        } else if (aim != Group.Aim.FIGURES) {
            Comparability comparability =
                    new Comparability(before, result.benchmarks().get(match), candidate, rounds);
            if (aim == Group.Aim.VERDICT) {
                comparability.unseen().ifPresent(losses::add);
            }
            for (String metric : metrics(before, aim)) {
                if (comparability.allows(metric)) {
                    comparisons.add(new Due(index, match, metric, aim == Group.Aim.VERDICT));
                }
            }
        }
    }

    /** Of a matrix, only a row with a claim gets a verdict. */
    private Group.Aim aim(Benchmark benchmark) {
        MatrixCell cell = forked ? MatrixCell.of(benchmark).orElse(null) : null;
        if (cell == null
                || result.claims().stream()
                        .anyMatch(claim -> claim.terms().contract().equals(cell.contract())
                                && claim.terms().workload().equals(cell.workload()))) {
            return Group.Aim.VERDICT;
        }
        return cell.fact(MatrixCell.REPORT_ONLY) == null ? Group.Aim.RATIOS : Group.Aim.FIGURES;
    }

    private Collection<String> metrics(Benchmark baseline, Group.Aim aim) {
        if (aim == Group.Aim.RATIOS || isCommand(baseline)) {
            return List.of(Metric.TIME);
        }
        return forked
                ? List.of(Metric.TIME, Metric.ALLOC_BYTES, Metric.ALLOCS)
                : baseline.metrics().keySet().stream()
                        .filter(PhaseMetrics::takesVerdict)
                        .toList();
    }

    /** A harness's exit statuses are recorded only in the caveat that names both sides. */
    private boolean endedOtherwise(Benchmark before, Benchmark after) {
        String both = "'" + after.id().variant() + "' against '" + before.id().variant() + "'";
        return isCommand(before)
                ? !after.endedLike(before)
                : !forked && result.caveats().stream().anyMatch(caveat -> caveat.contains(both));
    }

    /** A command or a JMH method is its subject's only benchmark, and is compared whatever it is called. */
    private List<Object> key(Benchmark benchmark) {
        boolean isMethod = forked && !MatrixCell.isOfMatrix(benchmark.id());
        return isCommand(benchmark) || isMethod ? List.of() : benchmark.id().key();
    }

    private static boolean isCommand(Benchmark benchmark) {
        return !benchmark.exitCodes().isEmpty();
    }
}
