package dev.tare.core.rounds;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Status;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one subject has given so far. */
final class SubjectSamples {
    /** The key of the series that is the subject itself. */
    private static final List<Object> ITSELF = List.of();

    final int index;
    final Subject subject;
    final boolean forked;
    private final Map<List<Object>, Series> series = new LinkedHashMap<>();
    private final SortedMap<Integer, Integer> exitCodes = new TreeMap<>();
    private Outcome.@Nullable Out out;

    SubjectSamples(int index, Subject subject, boolean forked) {
        this.forked = forked;
        this.index = index;
        this.subject = subject;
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
            boolean first = absent.remove(reported.id().key()) || own.metrics().isEmpty();
            if (!reported.isOk()) {
                own.drop(new Outcome.Out(reported.status(), String.valueOf(reported.reason())));
            } else if (forked) {
                reported.metrics()
                        .forEach((name, metric) -> Arrays.stream(metric.samples())
                                .forEach(value -> own.add(round, name, metric.unit(), value)));
            } else if (first) {
                // One value per run, since samples of one process are not independent.
                reported.metrics()
                        .forEach((name, metric) -> own.add(
                                round,
                                name,
                                metric.unit(),
                                metric.reported() != null
                                        ? metric.median()
                                        : metric.summary().mean()));
            }
        }
        absent.forEach(key -> requireNonNull(series.get(key))
                .drop(new Outcome.Out(Status.FAILED, "it was reported at first, and disappeared from a later run")));
    }

    /** Marks as failed what the baseline reports and this subject never has. */
    void expect(SubjectSamples baseline) {
        baseline.series.forEach((key, theirs) -> {
            if (theirs.isOk() && !key.equals(ITSELF) && !series.containsKey(key)) {
                seriesOf(theirs.id)
                        .drop(new Outcome.Out(
                                Status.FAILED, "'" + baseline.variant() + "' reports it, but it is missing here"));
            }
        });
    }

    void forgetSamples() {
        series.clear();
        exitCodes.clear();
    }

    /** The first reason stands, since later ones tend to follow from it. */
    void drop(Outcome.Out why) {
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

    boolean isHarness() {
        return !series.containsKey(ITSELF);
    }

    /** Why it is out, if it is. */
    Optional<Outcome.Out> out() {
        return Optional.ofNullable(out);
    }

    String variant() {
        return subject.identity().variant();
    }

    /** By round. */
    Map<Integer, Integer> exitCodes() {
        return exitCodes;
    }

    /** By a key that is the same for one benchmark in every subject. */
    Map<List<Object>, Series> series() {
        return series;
    }

    /** Adds its benchmarks to the result's. A subject that is out is itself a benchmark, to carry the reason. */
    void finish(List<Benchmark> benchmarks) {
        if (out != null && (!forked || series.isEmpty())) {
            itself().drop(out);
        }
        series.forEach((key, one) -> {
            if (out != null) {
                one.drop(forked ? out : new Outcome.Out(out.status(), "the command that reports it failed"));
            }
            one.index = benchmarks.size();
            benchmarks.add(one.benchmark(key.equals(ITSELF) ? List.copyOf(exitCodes.values()) : List.of()));
        });
    }

    private Series itself() {
        return series.computeIfAbsent(ITSELF, key -> new Series(subject.identity(), index));
    }

    private Series seriesOf(Identity reported) {
        return series.computeIfAbsent(reported.key(), key -> new Series(reported.withVariant(variant()), index));
    }
}
