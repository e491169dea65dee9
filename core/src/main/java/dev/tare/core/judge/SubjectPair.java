package dev.tare.core.judge;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A candidate and the baseline of its group. The scheduler asks here too, to learn when it may stop. */
public record SubjectPair(
        RecordedGroup.Member baseline, RecordedGroup.Member candidate, List<Benchmark> benchmarks, List<Round> rounds) {
    /** If the first subject was dropped, the next one is the baseline. */
    public static List<SubjectPair> in(RecordedGroup group, List<Benchmark> benchmarks, List<Round> rounds) {
        List<RecordedGroup.Member> left =
                group.members().stream().filter(member -> !member.dropped()).toList();
        return left.stream()
                .skip(1)
                .map(candidate -> new SubjectPair(left.get(0), candidate, benchmarks, rounds))
                .toList();
    }

    /** The benchmarks that work on both sides, in the baseline's order. */
    public List<BenchmarkPair> working() {
        Map<List<Object>, Integer> after = byKey(candidate);
        List<BenchmarkPair> pairs = new ArrayList<>();
        byKey(baseline).forEach((key, before) -> {
            Integer match = after.get(key);
            if (match != null
                    && benchmarks.get(before).isOk()
                    && benchmarks.get(match).isOk()) {
                pairs.add(new BenchmarkPair(this, before, match));
            }
        });
        return pairs;
    }

    /** Gives the baseline's and the candidate's version of every other benchmark. One of the two may be null. */
    void forEachUnpaired(BiConsumer<@Nullable Benchmark, @Nullable Benchmark> action) {
        Map<List<Object>, Integer> left = byKey(baseline);
        byKey(candidate).forEach((key, after) -> {
            Integer before = left.remove(key);
            if (before == null
                    || !benchmarks.get(before).isOk()
                    || !benchmarks.get(after).isOk()) {
                action.accept(before == null ? null : benchmarks.get(before), benchmarks.get(after));
            }
        });
        left.values().forEach(before -> action.accept(benchmarks.get(before), null));
    }

    /** How many comparisons need a share of alpha. A fork's allocations are counted until they agree, not tested. */
    public int tests(Rule rule) {
        return Math.max(
                1,
                working().stream()
                        .mapToInt(pair -> pair.baseline().id().kind() == BenchmarkKind.REPORTED
                                ? MetricSpec.judgedAgainst(pair.baseline(), rule)
                                        .size()
                                : 1)
                        .sum());
    }

    /** A command that ends with another status has done other work, often by giving up early. */
    public Optional<Integer> firstRoundWithOtherStatus() {
        return Stream.concat(baseline.exitCodes().keySet().stream(), candidate.exitCodes().keySet().stream())
                .filter(round -> !Objects.equals(
                        baseline.exitCodes().get(round), candidate.exitCodes().get(round)))
                .filter(round -> ran(baseline, round) && ran(candidate, round))
                .min(Comparator.naturalOrder());
    }

    boolean ran(RecordedGroup.Member member, int round) {
        return round < rounds.size() && rounds.get(round).order().contains(member.subject());
    }

    private Map<List<Object>, Integer> byKey(RecordedGroup.Member member) {
        Map<List<Object>, Integer> indexes = new LinkedHashMap<>();
        for (int index : member.benchmarks()) {
            Identity id = benchmarks.get(index).id();
            indexes.putIfAbsent(id.kind().isWholeSubject() ? List.of() : id.key(), index);
        }
        return indexes;
    }
}
