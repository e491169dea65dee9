package dev.tare.core.judge;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import java.util.List;

/** Counts the comparisons of one run, which have one chance of a false alarm between them. */
public final class AlphaSharing {
    private int groups;
    private int candidates;
    private int mostOfOneGroup;

    /** Adds a group that seeks verdicts. */
    public void addGroup(int subjects) {
        groups++;
        candidates += subjects - 1;
    }

    /** A harness shows only as it runs how many tests it needs, so every group is taken to need as many as the largest. */
    public void expect(int testsOfOneGroup) {
        mostOfOneGroup = Math.max(mostOfOneGroup, testsOfOneGroup);
    }

    public boolean seeksVerdicts() {
        return groups > 0;
    }

    /** Each metric that the user chose is a comparison of its own. */
    public int sharedBy(Rule rule) {
        return Math.max(candidates * Math.max(1, rule.metrics().size()), mostOfOneGroup * groups);
    }

    /** The most comparisons that a run with these records can have counted. More would widen its intervals. */
    public static int most(Measurement measurement, List<Benchmark> benchmarks, Rule rule) {
        AlphaSharing sharing = new AlphaSharing();

        for (RecordedGroup group : measurement.groups()) {
            // An old file does not show that a subject which never ran belonged to the group beside it.
            boolean isWhole = group.members().stream().noneMatch(RecordedGroup.Member::dropped);
            sharing.addGroup(group.members().size() + (isWhole ? 0 : 1));
            sharing.expect(group.members().stream()
                    .flatMap(member -> member.benchmarks().stream())
                    .map(benchmarks::get)
                    .filter(benchmark -> !benchmark.id().kind().isWholeSubject())
                    .mapToInt(benchmark -> Math.max(1, benchmark.metrics().size()))
                    .sum());
        }
        return sharing.sharedBy(rule);
    }

    /** Throws {@link UsageException} if these parts of one run have judged more pairs than their rules allow for. */
    public static void check(List<Result> parts) {
        long judged = parts.stream().mapToLong(AlphaSharing::judgedPairs).sum();
        for (Result part : parts) {
            if (judgedPairs(part) > 0 && judged > Math.max(1, part.rule().sharedBy())) {
                throw new UsageException(
                        "alpha is shared by " + part.rule().sharedBy() + ", but " + judged + " pairs were judged");
            }
        }
    }

    private static long judgedPairs(Result part) {
        return part.comparisons().stream()
                .filter(comparison -> comparison.evidence().doubt() != Comparison.Doubt.DESCRIPTIVE)
                .map(comparison -> List.of(
                        comparison.baseline(),
                        comparison.candidate(),
                        part.rule().metrics().indexOf(comparison.metric())))
                .distinct()
                .count();
    }
}
