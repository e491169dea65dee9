package dev.tare.fork;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.options.TimeValue;

/** What a benchmark's annotations say, with JMH's defaults for what they leave out. */
public record BenchmarkAnnotations(BenchmarkListEntry entry) {
    /** JMH's {@link IterationParams} uses {@code Unsafe}, about which tare's own JVM would print a warning. */
    public record Iterations(int count, TimeValue time, int batch) {
        IterationParams as(IterationType type) {
            return new IterationParams(type, count, time, batch);
        }
    }

    /** From a line of JMH's list of benchmarks. */
    public BenchmarkAnnotations(String line) {
        this(new BenchmarkListEntry(line));
    }

    /** The method's name or, for a {@code @Group}, the group's. */
    public String method() {
        return entry.getUsername().substring(entry.getUsername().lastIndexOf('.') + 1);
    }

    /** The name of the class that JMH generates to run the benchmark. */
    public String harnessClass() {
        return entry.generatedTarget().substring(0, entry.generatedTarget().lastIndexOf('.'));
    }

    /** Rounded up to whole groups, as JMH does. */
    public int threads() {
        int threads = entry.getThreads().orElse(Defaults.THREADS);
        int group = Arrays.stream(entry.getThreadGroups()).sum();
        int wanted = threads == Threads.MAX ? Runtime.getRuntime().availableProcessors() : threads;
        return (wanted + group - 1) / group * group;
    }

    public List<String> flags() {
        List<String> flags = new ArrayList<>(entry.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(entry.getJvmArgs().orElse(List.of()));
        flags.addAll(entry.getJvmArgsAppend().orElse(List.of()));
        return flags;
    }

    public Iterations warmup(Mode mode) {
        boolean shot = mode == Mode.SingleShotTime;
        return new Iterations(
                entry.getWarmupIterations()
                        .orElse(shot ? Defaults.WARMUP_ITERATIONS_SINGLESHOT : Defaults.WARMUP_ITERATIONS),
                entry.getWarmupTime().orElse(shot ? TimeValue.NONE : Defaults.WARMUP_TIME),
                entry.getWarmupBatchSize().orElse(Defaults.WARMUP_BATCHSIZE));
    }

    public Iterations measurement(Mode mode) {
        boolean shot = mode == Mode.SingleShotTime;
        return new Iterations(
                entry.getMeasurementIterations()
                        .orElse(shot ? Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT : Defaults.MEASUREMENT_ITERATIONS),
                entry.getMeasurementTime().orElse(shot ? TimeValue.NONE : Defaults.MEASUREMENT_TIME),
                entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE));
    }
}
