package dev.tare.core.judge;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.RecordedGroup.Member;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Works out the groups of a result from the first release, which did not record them. */
final class FirstReleaseGroups {
    private FirstReleaseGroups() {}

    /** That release numbered a group's subjects in a row, and listed the benchmarks subject by subject. */
    static Measurement infer(Result result, Measurement measurement) {
        List<String> variants = measurement.subjects();
        BitSet joinsPrevious = new BitSet();
        for (Round round : measurement.rounds()) {
            if (!round.order().isEmpty()) {
                joinsPrevious.set(Collections.min(round.order()) + 1, Collections.max(round.order()) + 1);
            }
        }
        List<List<Member>> groups = new ArrayList<>();
        List<Benchmark> benchmarks = result.benchmarks();
        int next = 0;
        for (int subject = 0; subject < variants.size(); subject++) {
            List<Integer> own = new ArrayList<>();
            while (next < benchmarks.size()
                    && benchmarks.get(next).id().variant().equals(variants.get(subject))
                    && (own.isEmpty() || continues(benchmarks.get(next), subject, measurement))) {
                own.add(next++);
            }
            Member member = member(subject, own, result);
            if (groups.isEmpty()
                    || !(joinsPrevious.get(subject) || ranNoRound(member, groups.get(groups.size() - 1), result))) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(member);
        }
        return new Measurement(
                measurement.seed(),
                measurement.warmups(),
                variants,
                groups.stream()
                        .map(members -> new RecordedGroup(Recheck.leastAim(members, result), members))
                        .toList(),
                measurement.rounds(),
                measurement.seconds());
    }

    /** Whether a benchmark with this subject's variant is still this subject's, since the next can have the same variant. */
    private static boolean continues(Benchmark benchmark, int subject, Measurement measurement) {
        List<String> variants = measurement.subjects();
        return subject + 1 == variants.size()
                || !variants.get(subject + 1).equals(variants.get(subject))
                || (benchmark.id().kind() != BenchmarkKind.JMH
                        && benchmark.metrics().values().stream()
                                .allMatch(metric -> metric.size() > 0
                                        && metric.round(0)
                                                < measurement.rounds().size()
                                        && measurement
                                                .rounds()
                                                .get(metric.round(0))
                                                .order()
                                                .contains(subject)));
    }

    /**
     * Whether a JMH subject belongs to the previous group although no round shows it, because it or that group's
     * baseline was dropped at once. The sides of one benchmark share its name.
     */
    private static boolean ranNoRound(Member member, List<Member> previous, Result result) {
        Member first = previous.get(0);
        if (member.benchmarks().isEmpty() || first.benchmarks().isEmpty()) {
            return false;
        }
        Identity own = result.benchmarks().get(member.benchmarks().get(0)).id();
        Identity other = result.benchmarks().get(first.benchmarks().get(0)).id();
        return own.kind() == BenchmarkKind.JMH
                && (member.dropped() || first.dropped())
                && own.key().equals(other.key());
    }

    /** A harness's exit statuses were recorded only in a caveat, whose wording that release has fixed. */
    private static Member member(int subject, List<Integer> indexes, Result result) {
        List<Benchmark> own = indexes.stream().map(result.benchmarks()::get).toList();
        List<Round> rounds = requireNonNull(result.measurement()).rounds();
        int[] ran = IntStream.range(0, rounds.size())
                .filter(round -> rounds.get(round).order().contains(subject))
                .toArray();
        Map<Integer, Integer> exitCodes = new TreeMap<>();
        for (Benchmark benchmark : own) {
            boolean endedOtherwise = benchmark.id().kind() == BenchmarkKind.REPORTED
                    && result.notes().stream()
                            .anyMatch(note -> note.startsWith(
                                    "No verdict on '" + benchmark.id().variant() + "' against '"));
            for (int run = 0; run < ran.length; run++) {
                exitCodes.put(
                        ran[run],
                        endedOtherwise
                                ? 1
                                : run < benchmark.exitCodes().size()
                                        ? benchmark.exitCodes().get(run)
                                        : 0);
            }
        }
        exitCodes.values().removeIf(code -> code == 0);
        return new Member(
                subject,
                indexes,
                own.stream()
                        .anyMatch(benchmark ->
                                !benchmark.isOk() && benchmark.id().kind().isWholeSubject()),
                exitCodes);
    }
}
