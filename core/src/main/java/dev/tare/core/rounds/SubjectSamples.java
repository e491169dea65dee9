package dev.tare.core.rounds;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Status;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one subject has given so far. */
final class SubjectSamples {
    /** The key of the series that is the subject itself. */
    private static final List<Object> ITSELF = List.of();

    /** Its index among all subjects of the measurement. */
    final int index;

    private final Supplier<Identity> identity;

    /** By a key that is the same for one benchmark in every subject. */
    private final Map<List<Object>, Series> series = new LinkedHashMap<>();

    private final SortedMap<Integer, Integer> exitCodes = new TreeMap<>();
    private Outcome.@Nullable Dropped out;

    SubjectSamples(int index, Supplier<Identity> identity) {
        this.index = index;
        this.identity = identity;
    }

    /** Adds the benchmarks of a group's subjects, as they stand, to a result's. */
    static RecordedGroup record(RecordedGroup.Aim aim, List<SubjectSamples> group, List<Benchmark> benchmarks) {
        return new RecordedGroup(
                aim, group.stream().map(subject -> subject.record(benchmarks)).toList());
    }

    void add(int round, Outcome.Sample sample) {
        if (sample.exitCode() != null) {
            exitCodes.put(round, sample.exitCode());
        }
        if (sample.reported().isEmpty()) {
            Series itself = itself();
            sample.readings().forEach(reading -> itself.add(round, reading.metric(), reading.unit(), reading.value()));
            return;
        }
        Set<List<Object>> absent = new HashSet<>(series.keySet());
        for (Benchmark reported : sample.reported()) {
            Series own = seriesOf(reported.id());
            absent.remove(reported.id().key());
            if (reported.isOk()) {
                reported.metrics().forEach((name, metric) -> own.add(round, name, metric));
            } else {
                own.drop(new Outcome.Dropped(reported.status(), String.valueOf(reported.reason())));
            }
        }
        absent.forEach(key -> requireNonNull(series.get(key))
                .drop(new Outcome.Dropped(
                        Status.FAILED, "it was reported at first, and disappeared from a later run")));
    }

    /** Marks as failed what the baseline reports and this subject never has. */
    void expect(SubjectSamples baseline) {
        baseline.series.forEach((key, theirs) -> {
            if (theirs.isOk() && !key.equals(ITSELF) && !series.containsKey(key)) {
                seriesOf(theirs.id)
                        .drop(new Outcome.Dropped(
                                Status.FAILED, "'" + baseline.variant() + "' reports it, but it is missing here"));
            }
        });
    }

    void forgetSamples() {
        series.clear();
        exitCodes.clear();
    }

    /** The first reason stands, since later ones tend to follow from it. */
    void drop(Outcome.Dropped why) {
        if (out == null) {
            out = why;
        }
    }

    boolean isOk() {
        return out == null;
    }

    boolean hasSamples() {
        return !series.isEmpty();
    }

    /** Whether it reports benchmarks, as a harness does, rather than being one. */
    boolean reportsBenchmarks() {
        return !series.containsKey(ITSELF);
    }

    String variant() {
        return identity.get().variant();
    }

    /** A command that was dropped is itself a benchmark, to carry the reason. So is any subject that has no other. */
    private RecordedGroup.Member record(List<Benchmark> benchmarks) {
        if (out != null) {
            boolean isCommand = identity.get().kind() == BenchmarkKind.COMMAND;
            if (isCommand || series.isEmpty()) {
                itself().drop(out);
            }
            Outcome.Dropped ofReported =
                    isCommand ? new Outcome.Dropped(out.status(), "the command that reports it failed") : out;
            series.values().forEach(reported -> reported.drop(ofReported));
        }
        int first = benchmarks.size();
        series.forEach((key, own) ->
                benchmarks.add(own.benchmark(key.equals(ITSELF) ? List.copyOf(exitCodes.values()) : List.of())));
        Map<Integer, Integer> notZero = new TreeMap<>(exitCodes);
        notZero.values().removeIf(code -> code == 0);
        return new RecordedGroup.Member(
                index, IntStream.range(first, benchmarks.size()).boxed().toList(), out != null, notZero);
    }

    private Series itself() {
        return series.computeIfAbsent(ITSELF, key -> new Series(identity.get()));
    }

    private Series seriesOf(Identity reported) {
        return series.computeIfAbsent(reported.key(), key -> new Series(reported.withVariant(variant())));
    }
}
