package dev.tare.jvm.jmh;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Identity;
import dev.tare.core.model.UsageException;
import dev.tare.fork.BenchmarkAnnotations;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.IterationSpec;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.rounds.JvmSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * One JMH benchmark of one side, in one mode, with one value for each parameter.
 *
 * @param iterationFixtures whether any of its fixtures runs once an iteration
 * @param oneOfSeveralModes whether its name needs its mode, to be told from the others
 */
public record JmhCase(
        PreparedSide side,
        BenchmarkAnnotations declared,
        Mode mode,
        Map<String, String> parameters,
        boolean iterationFixtures,
        boolean oneOfSeveralModes) {
    static final String MODE = "mode";
    static final String THREADS = "threads";

    /** For a benchmark that depends on the length of an iteration, yet declares none. JMH's own is ten seconds. */
    private static final TimeValue UNDECLARED_ITERATION = TimeValue.seconds(1);

    /** JMH interrupts threads that block each other at the end of an iteration, and needs this long to do so. */
    private static final Duration TIME_TO_INTERRUPT = Duration.ofSeconds(5);

    private static final int MOST = 100_000;

    /** Every case of a side, in JMH's order. */
    public static List<JmhCase> in(PreparedSide side, JvmSettings settings) {
        Map<String, List<Message>> byName = new TreeMap<>();
        for (Message found : side.discovered.parts(Key.BENCHMARKS)) {
            byName.computeIfAbsent(
                            new BenchmarkAnnotations(found.text(Key.ENTRY))
                                    .entry()
                                    .getUsername(),
                            name -> new ArrayList<>())
                    .add(found);
        }
        List<JmhCase> cases = new ArrayList<>();
        for (List<Message> entries : byName.values()) {
            Set<Mode> modes = EnumSet.noneOf(Mode.class);
            entries.forEach(found -> modes.add(
                    new BenchmarkAnnotations(found.text(Key.ENTRY)).entry().getMode()));
            if (modes.contains(Mode.All)) {
                modes.addAll(EnumSet.allOf(Mode.class));
                modes.remove(Mode.All);
            }
            BenchmarkAnnotations declared =
                    new BenchmarkAnnotations(entries.getFirst().text(Key.ENTRY));
            for (Mode mode : modes) {
                for (Map<String, String> values : combinations(declared.entry(), settings.parameters())) {
                    cases.add(new JmhCase(
                            side,
                            declared,
                            mode,
                            values,
                            entries.getFirst().is(Key.ITERATION_FIXTURES),
                            modes.size() > 1));
                }
            }
        }
        return cases;
    }

    public String name() {
        return side.nameOf(declared.entry().getUsername());
    }

    public String method() {
        return name().substring(name().lastIndexOf('.') + 1);
    }

    /** Its configuration is that which JMH's own files give, so that the two can be compared. */
    public Identity identity() {
        Map<String, String> labels = new TreeMap<>(parameters);
        Map<String, String> config = new LinkedHashMap<>(Map.of(MODE, mode.shortLabel()));
        if (declared.threads() > 1) {
            config.put(THREADS, String.valueOf(declared.threads()));
        }
        if (oneOfSeveralModes) {
            labels.putIfAbsent(MODE, mode.shortLabel());
        }
        return Identity.withLabels(name(), labels, config).withVariant(side.target.label());
    }

    boolean isSingleShot() {
        return mode == Mode.SingleShotTime;
    }

    IterationSpec warming() {
        return spec(
                IterationSpec.WARMING_TURN,
                declared.entry().getWarmupTime().orElse(iteration()),
                declared.warmup(mode));
    }

    IterationSpec measuring() {
        return spec(IterationSpec.TURN, iteration(), declared.measurement(mode));
    }

    /** In seconds; zero if its author has said nothing. */
    double declaredWarmup() {
        BenchmarkAnnotations.Iterations warmup = declared.warmup(mode);
        return declared.entry().getWarmupTime().hasValue()
                ? warmup.count() * warmup.time().convertTo(TimeUnit.MILLISECONDS) / 1e3
                : 0;
    }

    ForkSession session(List<String> added, JvmSettings settings) {
        return new ForkSession(
                side,
                added,
                declared.flags(),
                declared.threads() > 1 ? timeout(settings).plus(TIME_TO_INTERRUPT) : timeout(settings));
    }

    Message opening(JvmSettings settings) {
        return new Message(Kind.OPEN_BENCHMARK)
                .with(Key.ENTRY, declared.entry().toLine())
                .with(Key.MODE, mode.name())
                .withMap(Key.LABELS, parameters)
                .with(Key.ONCE, settings.smoke())
                .with(
                        Key.TIMEOUT,
                        (declared.threads() > 1
                                        ? timeout(settings).plus(measuring().length())
                                        : ForkSession.NEVER)
                                .toNanos());
    }

    private Duration timeout(JvmSettings settings) {
        return requireNonNullElse(
                settings.timeout(),
                declared.entry().getTimeout().hasValue()
                        ? duration(declared.entry().getTimeout().get())
                        : JvmSettings.DEFAULT_TIMEOUT);
    }

    private TimeValue iteration() {
        return declared.entry().getMeasurementTime().orElse(UNDECLARED_ITERATION);
    }

    private IterationSpec spec(Duration turn, TimeValue iteration, BenchmarkAnnotations.Iterations declaration) {
        return new IterationSpec(
                isSingleShot() ? Duration.ZERO : iterationFixtures ? duration(iteration) : turn, declaration.batch());
    }

    private static Duration duration(TimeValue time) {
        return Duration.ofNanos(time.convertTo(TimeUnit.NANOSECONDS));
    }

    private static List<Map<String, String>> combinations(BenchmarkListEntry entry, Map<String, List<String>> given) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, String[]> parameter :
                new TreeMap<>(entry.getParams().orElse(Map.of())).entrySet()) {
            List<String> values = given.getOrDefault(parameter.getKey(), List.of(parameter.getValue())).stream()
                    .distinct()
                    .toList();
            if ((long) combinations.size() * values.size() > MOST) {
                throw new UsageException(
                        entry.getUsername() + " has more than " + MOST + " combinations of parameters",
                        "narrow them with -p");
            }
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> start : combinations) {
                for (String value : values) {
                    longer.add(new TreeMap<>(start));
                    longer.getLast().put(parameter.getKey(), value);
                }
            }
            combinations = longer;
        }
        return combinations;
    }
}
