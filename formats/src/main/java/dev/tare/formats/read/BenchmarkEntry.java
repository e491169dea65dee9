package dev.tare.formats.read;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import dev.tare.formats.read.ReadingNotes.Remark;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One benchmark while it is being read. Its methods skip a value that is not finite. */
final class BenchmarkEntry {
    /** The statistics number the samples with ints. */
    private static final long MOST_SAMPLES = 2_000_000_000;

    /** The share by which samples may differ from a summary that was not rounded, before either counts as wrong. */
    static final double SUMMARY_TOLERANCE = 0.001;

    /** A last digit that is worth more than this share of a figure earns a note. */
    private static final double COARSE = 0.02;

    interface ForkSamples {
        void add(double sample, long times);
    }

    private final Identity id;
    private final ReadingNotes notes;

    /** Immutable while it has one metric. A file can have a million such benchmarks, so their size matters. */
    private Map<String, Metric.Builder> metrics = Map.of();

    private Status status = Status.OK;
    private @Nullable String reason;
    private List<Integer> exitCodes = List.of();
    private @Nullable Timeline timeline;
    private long repeats;

    BenchmarkEntry(Identity id, ReadingNotes notes) {
        this.id = id;
        this.notes = notes;
    }

    /** The builder of one metric. The caller must add a finite sample or a summary to it. */
    Metric.Builder metric(String name, Unit unit) {
        Metric.Builder builder = metrics.get(name);
        if (builder == null) {
            builder = new Metric.Builder(unit);
            metrics = metrics.isEmpty()
                    ? Map.of(name, builder)
                    : metrics.size() == 1 ? new LinkedHashMap<>(metrics) : metrics;
            if (!metrics.containsKey(name)) {
                metrics.put(name, builder);
            }
        }
        return builder;
    }

    /** Adds one independent sample. */
    void add(String name, Unit unit, double sample) {
        add(name, unit, new Printed(sample, 0));
    }

    void add(String name, Unit unit, Printed sample) {
        if (sample.exists()) {
            metric(name, unit).add(sample.value());
            rounded(name, sample.step());
        }
    }

    void add(String name, Unit unit, Estimate summary) {
        if (Double.isFinite(summary.centre())) {
            if (has(name)) {
                remark(Remark.REPEATED);
            }
            metric(name, unit).add(summary);
        }
    }

    /** Adds a summary. A plus-or-minus that is NaN gives it no range. */
    void add(String name, Unit unit, Printed centre, double plusOrMinus) {
        add(name, unit, Estimate.around(centre.value(), plusOrMinus));
        rounded(name, centre.step());
    }

    /** Adds a summary. Ends that do not enclose the centre give it no range. */
    void add(String name, Unit unit, Printed centre, double low, double high) {
        Interval range = new Interval(low, high);
        boolean usable = Double.isFinite(range.halfWidth()) && range.contains(centre.value());
        add(name, unit, new Estimate(centre.value(), usable ? range : null));
        rounded(name, centre.step());
    }

    /** Says what the last printed digit of a metric's values is worth. */
    void rounded(String name, double step) {
        Metric.Builder builder = metrics.get(name);
        if (builder != null && Double.isFinite(step)) {
            builder.rounded(step);
        }
    }

    /** Adds times in seconds, or the file's summary where there are none or they do not have the file's mean. */
    void addTimes(double[] seconds, double statedMean, Estimate summary) {
        if (seconds.length > 0
                && agrees(Arrays.stream(seconds).average().orElseThrow(), statedMean, SUMMARY_TOLERANCE * statedMean)) {
            Arrays.stream(seconds).forEach(time -> add(Metric.TIME, Unit.SECONDS, time));
        } else {
            add(Metric.TIME, Unit.SECONDS, summary);
        }
    }

    /** Holds a figure of the samples against the file's own, which may be NaN. On false, use the file's summary. */
    boolean agrees(double ofSamples, double stated, double tolerance) {
        if (Math.abs(ofSamples - stated) > Math.abs(tolerance)) {
            remark(Remark.CONTRADICTED);
            return false;
        }
        return true;
    }

    void remark(Remark remark) {
        notes.add(remark, id.fullName());
    }

    /** Starts a fork or process, whose samples are not independent. */
    ForkSamples fork(String name, Unit unit) {
        int round = has(name) ? metric(name, unit).nextRound() : 0;
        return (sample, times) -> {
            repeats += times;
            if (times < 0 || times > MOST_SAMPLES || repeats > MOST_SAMPLES) {
                throw new MalformedFileException(
                        id.name() + " has a count of samples that is negative or above " + MOST_SAMPLES);
            }
            if (Double.isFinite(sample) && times > 0) {
                metric(name, unit).add(round, sample, (int) times);
            }
        };
    }

    boolean has(String metric) {
        return metrics.containsKey(metric);
    }

    void exitCodes(List<Integer> codes) {
        exitCodes = codes;
    }

    /** The timeline is kept only if the benchmark has a single run, since it could not stand for several. */
    void timeline(Timeline gaps) {
        timeline = gaps;
    }

    void drop(Status why, String because) {
        status = why;
        reason = because;
    }

    /** The declarations change the units of the metrics that they name. */
    Benchmark build(Map<String, UnaryOperator<Unit>> declarations) {
        Map<String, Metric> built = new LinkedHashMap<>(4);
        metrics.forEach((name, builder) -> {
            Metric metric = builder.build();
            UnaryOperator<Unit> declared = declarations.get(name);
            built.put(name, declared == null ? metric : metric.withUnit(declared.apply(metric.unit())));
        });
        if (built.isEmpty() && status == Status.OK) {
            drop(Status.FAILED, "the file has no figures for it");
        }
        Metric main = built.getOrDefault(Metric.TIME, built.get(Metric.THROUGHPUT));
        if (status == Status.OK && main != null && isCoarse(main)) {
            remark(Remark.FEW_DIGITS);
        }
        boolean oneRun = timeline != null && built.values().stream().allMatch(metric -> metric.size() <= 1);
        return new Benchmark(
                id, status, reason, built.size() == 1 ? Map.copyOf(built) : built, exitCodes, oneRun ? timeline : null);
    }

    private static boolean isCoarse(Metric metric) {
        double value = metric.size() > 0 ? metric.sample(0) : metric.median();
        return !metric.unit().exact() && metric.resolution() > COARSE * Math.abs(value);
    }
}
