package dev.tare.jvm.jmh;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.Iteration;
import dev.tare.jvm.rounds.ForkSubject;
import dev.tare.jvm.rounds.JvmSettings;
import dev.tare.jvm.warmup.WarmupProfile;
import dev.tare.jvm.warmup.WarmupRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.TimeValue;

/** A JMH benchmark as a subject. */
public final class JmhSubject extends ForkSubject {
    final JmhCase benchmark;
    final Message opening;

    @Nullable
    WarmupProfile pilot;

    /** For each fork, the log ratio of its later measured turns to its earlier ones. */
    final List<Double> drifts = new ArrayList<>();

    private Identity identity;

    public JmhSubject(JmhCase benchmark, String variant, List<String> added, JvmSettings settings) {
        super(benchmark.session(added, settings));
        this.benchmark = benchmark;
        opening = benchmark.opening(settings);
        identity = benchmark.identity().withVariant(variant);
        note(
                Identity.TIME_UNIT,
                TimeValue.tuToString(benchmark.declared().entry().getTimeUnit().orElse(TimeUnit.SECONDS)));
        add(added);
        if (!benchmark.declared().flags().isEmpty()) {
            note(Identity.FORK_FLAGS, String.join(" ", benchmark.declared().flags()));
        }
    }

    @Override
    public Identity identity() {
        return identity;
    }

    void note(String key, String value) {
        Map<String, String> config = new LinkedHashMap<>(identity.config());
        config.put(key, value);
        identity = identity.withConfig(config);
    }

    /** Sets the flags that tare adds from the next fork on. */
    void add(List<String> flags) {
        session.added = flags;
        note(Identity.ADDED_FLAGS, String.join(" ", flags));
    }

    /** In a fresh fork. */
    void open() throws ForkFailure {
        session.start(List.of());
        session.open(opening);
    }

    void warm(WarmupRule warmup) throws ForkFailure {
        int shots = benchmark.declared().warmup(benchmark.mode()).count();
        session.runUntil(
                benchmark.warming(),
                benchmark.isSingleShot() ? iterations -> iterations.size() >= shots : warmup::isOver);
    }

    /** How many turns fill this many seconds. */
    int turns(double seconds) {
        if (benchmark.isSingleShot()) {
            return Math.max(
                    1, benchmark.declared().measurement(benchmark.mode()).count());
        }
        double oneCall = pilot == null || benchmark.iterationFixtures() ? 0 : pilot.turn();
        return (int) Math.ceil(seconds / Math.max(benchmark.measuring().seconds(), oneCall));
    }

    /** Of the fork that has just been measured. */
    List<Outcome.Reading> readings() {
        List<Iteration> iterations = session.measured;
        double seconds = Iteration.mean(iterations);
        if (iterations.size() >= 4 && !benchmark.isSingleShot()) {
            drifts.add(Math.log(Iteration.sorted(iterations.subList(iterations.size() / 2, iterations.size()))
                            .median()
                    / Iteration.sorted(iterations.subList(0, iterations.size() / 2))
                            .median()));
        }
        List<Outcome.Reading> readings =
                new ArrayList<>(List.of(new Outcome.Reading(Metric.TIME, Unit.SECONDS, seconds)));
        if (benchmark.mode() == Mode.Throughput) {
            readings.add(new Outcome.Reading(
                    Metric.THROUGHPUT,
                    Unit.inferred("ops/s"),
                    benchmark.declared().threads() / seconds));
        }
        for (Message secondary : session.reply.parts(Key.SECONDARY)) {
            // With a colon first, as JMH shows them, no name can pass for one of tare's own metrics.
            if (Double.isFinite(secondary.number(Key.SCORE))) {
                readings.add(new Outcome.Reading(
                        ":" + secondary.text(Key.NAME),
                        Unit.inferred(secondary.text(Key.UNIT)),
                        secondary.number(Key.SCORE)));
            }
        }
        return readings;
    }
}
