package dev.tare.jvm.jmh;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.UsageException;
import dev.tare.fork.BenchmarkAnnotations;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.IterationSpec;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.forks.SideContents;
import dev.tare.jvm.rounds.JvmSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * One JMH benchmark of one side, in one mode, with one value for each parameter.
 *
 * @param iterationFixtures whether any of its fixtures runs once an iteration
 * @param oneOfSeveralModes whether the benchmark also runs in other modes, so that its name must show the mode
 */
public record JmhCase(
        SideContents side,
        BenchmarkAnnotations declared,
        Mode mode,
        Map<String, String> parameters,
        boolean iterationFixtures,
        boolean oneOfSeveralModes) {
    static final String MODE = "mode";
    static final String THREADS = "threads";

    /** For a benchmark that has iteration fixtures but declares no iteration length. JMH would use ten seconds. */
    private static final TimeValue UNDECLARED_ITERATION = TimeValue.seconds(1);

    /** JMH interrupts threads that block each other at the end of an iteration, and needs this long to do so. */
    private static final Duration TIME_TO_INTERRUPT = Duration.ofSeconds(5);

    private static final int MOST = 100_000;
    private static final Set<Mode> EVERY_MODE = EnumSet.complementOf(EnumSet.of(Mode.All));

    /** Every case of a side, in JMH's order. */
    public static List<JmhCase> in(SideContents side, JvmSettings settings) {
        // JMH's list has an entry for each mode of a benchmark. The entries differ in nothing else.
        Map<String, ForkReply.FoundBenchmark> firstEntries = new TreeMap<>();
        Map<String, Set<Mode>> modes = new HashMap<>();
        for (ForkReply.FoundBenchmark found : side.discovered.benchmarks()) {
            BenchmarkListEntry entry = new BenchmarkListEntry(found.entry());
            firstEntries.putIfAbsent(entry.getUsername(), found);
            modes.computeIfAbsent(entry.getUsername(), name -> EnumSet.noneOf(Mode.class))
                    .addAll(entry.getMode() == Mode.All ? EVERY_MODE : Set.of(entry.getMode()));
        }
        List<JmhCase> cases = new ArrayList<>();
        firstEntries.forEach((name, found) -> {
            BenchmarkAnnotations declared = new BenchmarkAnnotations(found.entry());
            Set<Mode> own = requireNonNull(modes.get(name));
            for (Mode mode : own) {
                for (Map<String, String> values : combinations(declared.entry(), settings.parameters())) {
                    cases.add(new JmhCase(side, declared, mode, values, found.hasIterationFixtures(), own.size() > 1));
                }
            }
        });
        return cases;
    }

    public String name() {
        return side.nameOf(declared.entry().getUsername());
    }

    public String method() {
        return declared.method();
    }

    /** The configuration has the same keys as one read from JMH's own files, so that the two can be compared. */
    public Identity identity() {
        Map<String, String> labels = new TreeMap<>(parameters);
        Map<String, String> config = new LinkedHashMap<>(Map.of(MODE, mode.shortLabel()));
        if (declared.threads() > 1) {
            config.put(THREADS, String.valueOf(declared.threads()));
        }
        if (oneOfSeveralModes) {
            labels.putIfAbsent(MODE, mode.shortLabel());
        }
        return Identity.withLabels(name(), labels, config)
                .withKind(BenchmarkKind.JMH)
                .withVariant(side.target.label());
    }

    boolean isSingleShot() {
        return mode == Mode.SingleShotTime;
    }

    int warmupShots() {
        return declared.warmup(mode).count();
    }

    IterationSpec warming() {
        TimeValue length = declared.entry().getWarmupTime().orElse(iteration());
        return spec(IterationSpec.WARMING, length, declared.warmup(mode));
    }

    IterationSpec measuring() {
        return spec(IterationSpec.MEASURING, iteration(), declared.measurement(mode));
    }

    /** The seconds of warm-up that {@code @Warmup} asks for; zero if it gives no time. */
    double declaredWarmup() {
        BenchmarkAnnotations.Iterations warmup = declared.warmup(mode);
        return declared.entry().getWarmupTime().hasValue()
                ? warmup.count() * warmup.time().convertTo(TimeUnit.MILLISECONDS) / 1e3
                : 0;
    }

    ForkSession session(PreparedSide prepared, List<String> added, JvmSettings settings) {
        Duration timeout = timeout(settings).plus(declared.threads() > 1 ? TIME_TO_INTERRUPT : Duration.ZERO);
        return new ForkSession(prepared, added, declared.flags(), timeout);
    }

    ForkRequest.OpenBenchmark opening(JvmSettings settings) {
        Long interruptAfter = declared.threads() > 1
                ? timeout(settings).plus(measuring().length()).toNanos()
                : null;
        return new ForkRequest.OpenBenchmark(
                declared.entry().toLine(), mode, parameters, settings.smoke(), interruptAfter);
    }

    private Duration timeout(JvmSettings settings) {
        var own = declared.entry().getTimeout();
        return requireNonNullElse(
                settings.timeout(), own.hasValue() ? duration(own.get()) : JvmSettings.DEFAULT_TIMEOUT);
    }

    private TimeValue iteration() {
        return declared.entry().getMeasurementTime().orElse(UNDECLARED_ITERATION);
    }

    private IterationSpec spec(Duration usual, TimeValue iteration, BenchmarkAnnotations.Iterations declaration) {
        return new IterationSpec(
                isSingleShot() ? Duration.ZERO : iterationFixtures ? duration(iteration) : usual, declaration.batch());
    }

    private static Duration duration(TimeValue time) {
        return Duration.ofNanos(time.convertTo(TimeUnit.NANOSECONDS));
    }

    private static List<Map<String, String>> combinations(BenchmarkListEntry entry, Map<String, List<String>> given) {
        List<Map<String, String>> combinations = List.of(Map.of());
        Map<String, String[]> declared = entry.getParams().orElse(Map.of());
        for (String name : new TreeSet<>(declared.keySet())) {
            Set<String> values = new LinkedHashSet<>(given.getOrDefault(name, List.of(declared.get(name))));
            if ((long) combinations.size() * values.size() > MOST) {
                throw new UsageException(
                        entry.getUsername() + " has more than " + MOST + " combinations of parameters",
                        "narrow them with -p");
            }
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> start : combinations) {
                for (String value : values) {
                    longer.add(new TreeMap<>(start));
                    longer.getLast().put(name, value);
                }
            }
            combinations = longer;
        }
        return combinations;
    }
}
