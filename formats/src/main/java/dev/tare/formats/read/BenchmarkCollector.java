package dev.tare.formats.read;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gathers what a reader finds. A benchmark that appears again gets more samples, not a second entry. */
final class BenchmarkCollector {
    /** The statistics number the samples with ints. */
    private static final long MOST_SAMPLES = 2_000_000_000;

    private final Map<List<Object>, Entry> entries = new LinkedHashMap<>();
    private final Map<String, String> facts = new LinkedHashMap<>();
    private final Map<String, UnaryOperator<Unit>> declarations = new HashMap<>();
    private final Set<String> caveats = new LinkedHashSet<>();
    private @Nullable String instrumentation;
    private String format = "";
    private String replicate = "samples";

    /** One benchmark while it is being read. */
    final class Entry {
        private final Identity id;
        private final Map<String, Metric.Builder> metrics = new LinkedHashMap<>(4);
        private Status status = Status.OK;
        private @Nullable String reason;
        private List<Integer> exitCodes = List.of();
        private @Nullable Timeline timeline;
        private long repeats;

        private Entry(Identity id) {
            this.id = id;
        }

        /** The builder of one metric. The caller must add a finite sample or a summary to it. */
        Metric.Builder metric(String name, Unit unit) {
            return metrics.computeIfAbsent(name, key -> new Metric.Builder(unit));
        }

        /** Adds one independent sample. Like the other methods, it skips a value that is not finite. */
        void add(String name, Unit unit, double sample) {
            if (Double.isFinite(sample)) {
                metric(name, unit).add(sample);
            }
        }

        void add(String name, Unit unit, Estimate summary) {
            if (Double.isFinite(summary.centre())) {
                metric(name, unit).add(summary);
            }
        }

        void addTime(double seconds) {
            add(Metric.TIME, Unit.SECONDS, seconds);
        }

        /** A time of which the file has only a summary. Both figures are in seconds. */
        void addTime(double centre, double spread) {
            add(Metric.TIME, Unit.SECONDS, Estimate.around(centre, spread));
        }

        /** Starts a fork or process, whose samples are not independent. */
        ForkSamples fork(String name, Unit unit) {
            int round = metrics.containsKey(name) ? metric(name, unit).nextRound() : 0;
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

        private Benchmark build() {
            Map<String, Metric> built = new LinkedHashMap<>(4);
            metrics.forEach((name, builder) -> {
                Metric metric = builder.build();
                UnaryOperator<Unit> declared = declarations.get(name);
                built.put(name, declared == null ? metric : metric.withUnit(declared.apply(metric.unit())));
            });
            if (built.isEmpty() && status == Status.OK) {
                drop(Status.FAILED, "the file has no figures for it");
            }
            boolean oneRun = timeline != null && built.values().stream().allMatch(metric -> metric.size() <= 1);
            return new Benchmark(id, status, reason, built, exitCodes, oneRun ? timeline : null);
        }
    }

    interface ForkSamples {
        void add(double sample, long times);
    }

    Entry benchmark(Identity id) {
        return entries.computeIfAbsent(
                List.of(id.name(), id.variant(), id.template() == null ? Map.of() : id.labels(), id.config()),
                key -> new Entry(id));
    }

    void format(String name) {
        format = name;
    }

    /** Also says what the format's independent values are called, such as "forks". */
    void format(String name, String replicates) {
        format = name;
        replicate = replicates;
    }

    void fact(String key, String value) {
        if (!value.isBlank()) {
            facts.putIfAbsent(key, value.strip());
        }
    }

    /** Changes a metric's unit for the whole file, including the lines before the declaration. */
    void declare(String metric, UnaryOperator<Unit> change) {
        declarations.merge(metric, change, (first, second) -> unit -> second.apply(first.apply(unit)));
    }

    void caveat(String sentence) {
        caveats.add(sentence);
    }

    void instrumented(String evidence) {
        instrumentation = evidence;
        debugBuild(evidence);
    }

    void debugBuild(String evidence) {
        caveat("It comes from a debug or instrumented build (" + evidence
                + "), whose times say little about a release.");
    }

    Recording recording(String label) {
        return new Recording(
                new Source(label, format, facts, replicate),
                entries.values().stream().map(Entry::build).toList(),
                List.copyOf(caveats),
                instrumentation);
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }
}
