package dev.tare.formats.read;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import dev.tare.formats.read.ReadingNotes.Remark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gathers what the readers find. A benchmark that appears again gets more samples, not a second entry. */
final class BenchmarkCollector {
    /** Every benchmark and every table carries all keys of the configuration, so their number must be bounded. */
    static final int MOST_CONFIG_KEYS = 100;

    private static final String JOB = "job";

    /**
     * What a benchmark ran under, such as a JVM or an executable. It matters only where it differs between benchmarks
     * that would otherwise be pooled, and then becomes their {@code job}.
     *
     * @param hidden tells conditions apart too, but is never shown, since it may hold secrets
     */
    record Conditions(String shown, String hidden) {
        static final Conditions UNKNOWN = new Conditions("", "");
    }

    private record Key(Identity id, Conditions conditions) {}

    final ReadingNotes notes;

    /** Whether a harness has just printed this text, rather than the user having saved it. */
    final boolean isHarnessLog;

    private final Map<Key, BenchmarkEntry> entries = new LinkedHashMap<>();
    private final Map<String, String> facts = new LinkedHashMap<>();
    private final Map<String, UnaryOperator<Unit>> declarations = new HashMap<>();
    private final Set<String> configKeys = new HashSet<>();
    private final Set<String> loggedKeys = new HashSet<>();
    private final Set<String> tools = new LinkedHashSet<>();
    private @Nullable String instrumentation;
    private String replicate = "samples";
    private @Nullable Conditions firstConditions;
    private boolean conditionsDiffer;

    private BenchmarkCollector(boolean isHarnessLog) {
        this.isHarnessLog = isHarnessLog;
        notes = new ReadingNotes(!isHarnessLog);
    }

    static BenchmarkCollector ofSavedFile() {
        return new BenchmarkCollector(false);
    }

    static BenchmarkCollector ofHarnessLog() {
        return new BenchmarkCollector(true);
    }

    BenchmarkEntry benchmark(Identity id) {
        return benchmark(id, Conditions.UNKNOWN);
    }

    BenchmarkEntry benchmark(Identity id, Conditions conditions) {
        if (firstConditions == null) {
            firstConditions = conditions;
        }
        conditionsDiffer |= !conditions.equals(firstConditions);
        return entries.computeIfAbsent(new Key(id, conditions), key -> new BenchmarkEntry(id, notes));
    }

    /** Names a tool whose results the file has, and what its independent values are called, such as "forks". */
    void tool(String name, String replicates) {
        replicate = tools.isEmpty() || replicate.equals(replicates) ? replicates : "samples";
        tools.add(name);
    }

    boolean hasTool(String name) {
        return tools.contains(name);
    }

    void fact(String key, String value) {
        if (!value.isBlank()) {
            facts.putIfAbsent(key, value.strip());
        }
    }

    /** Whether there is room for this key in the file's configuration. */
    boolean admitsConfigKey(String key) {
        return configKeys.contains(key) || (configKeys.size() < MOST_CONFIG_KEYS && configKeys.add(key));
    }

    /** Marks a key of the configuration as one that may be a mere log line. */
    void logged(String key) {
        loggedKeys.add(key);
    }

    /** A failure's reason, followed by what the benchmark said of it unless that would publish a harness's log. */
    String quoting(String reason, String message) {
        return isHarnessLog || message.isBlank() ? reason : reason + ": " + message.strip();
    }

    /** Changes a metric's unit for the whole file, including the lines before the declaration. */
    void declare(String metric, UnaryOperator<Unit> change) {
        declarations.merge(metric, change, (first, second) -> unit -> second.apply(first.apply(unit)));
    }

    void instrumented(String evidence) {
        instrumentation = evidence;
        debugBuild(evidence);
    }

    void debugBuild(String evidence) {
        notes.add("It comes from a debug or instrumented build (" + evidence
                + "), whose times say little about a release.");
    }

    /** Empties the collector, so that a large file's entries and benchmarks are not all held at once. */
    Recording recording(String label) {
        Map<Identity, Integer> uses = new HashMap<>();
        if (conditionsDiffer) {
            entries.keySet().forEach(key -> uses.merge(key.id(), 1, Integer::sum));
        }
        Map<Identity, Integer> jobs = new HashMap<>();
        List<Benchmark> benchmarks = new ArrayList<>(entries.size());
        entries.entrySet().removeIf(entry -> {
            Benchmark benchmark = entry.getValue().build(declarations);
            if (conditionsDiffer && uses.getOrDefault(benchmark.id(), 0) > 1) {
                notes.add(Remark.SEPARATED, benchmark.id().fullName());
                Identity named =
                        withJob(benchmark.id(), entry.getKey().conditions().shown());
                int number = jobs.merge(named, 1, Integer::sum);
                benchmark = benchmark.with(
                        number == 1 && named.config().containsKey(JOB) ? named : withJob(named, "#" + number));
            }
            return benchmarks.add(benchmark);
        });
        return new Recording(
                new Source(label, String.join(" and ", tools), facts, replicate),
                benchmarks,
                notes.sentences(),
                instrumentation,
                loggedKeys);
    }

    private static Identity withJob(Identity id, String job) {
        Map<String, String> config = new LinkedHashMap<>(id.config());
        if (!job.isEmpty()) {
            config.merge(JOB, job, (first, second) -> first + " " + second);
        }
        return id.withConfig(config);
    }

    int size() {
        return entries.size();
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }
}
