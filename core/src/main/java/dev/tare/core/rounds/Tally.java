package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.stats.PairedStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one subject has given so far. */
final class Tally {
    final int index;
    final Subject subject;
    private final Map<String, Metric.Builder> metrics = new LinkedHashMap<>();
    private final SortedMap<Integer, Integer> exitCodes = new TreeMap<>();
    private Outcome.@Nullable Out out;

    Tally(int index, Subject subject) {
        this.index = index;
        this.subject = subject;
    }

    void add(int round, Outcome.Sample sample) {
        for (Outcome.Reading reading : sample.readings()) {
            metrics.computeIfAbsent(reading.metric(), name -> new Metric.Builder(reading.unit()))
                    .add(round, reading.value(), 1);
        }
        if (sample.exitCode() != null) {
            exitCodes.put(round, sample.exitCode());
        }
    }

    void forgetSamples() {
        metrics.clear();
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
        return !metrics.isEmpty();
    }

    String variant() {
        return subject.identity().variant();
    }

    /** By round. */
    Map<Integer, Integer> exitCodes() {
        return exitCodes;
    }

    Optional<PairedStatistics.Side> times() {
        return Optional.ofNullable(metrics.get(Metric.TIME))
                .map(time -> new PairedStatistics.Side(index, time.build()));
    }

    Benchmark benchmark() {
        Map<String, Metric> built = new LinkedHashMap<>();
        metrics.forEach((name, builder) -> built.put(name, builder.build()));
        return new Benchmark(
                subject.identity(),
                out == null ? Status.OK : out.status(),
                out == null ? null : out.reason(),
                built,
                List.copyOf(exitCodes.values()));
    }
}
