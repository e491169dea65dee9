package dev.tare.jvm.jmh;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.jvm.forks.AllocationCount;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.Iteration;
import dev.tare.jvm.forks.PreparedSide;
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
    final ForkRequest.OpenBenchmark opening;

    @Nullable
    WarmupProfile pilot;

    /** For each fork, the log ratio of the later half of its measured iterations to the earlier half. */
    final List<Double> drifts = new ArrayList<>();

    /** One count from each fork that counted allocations. */
    final List<AllocationCount> allocations = new ArrayList<>();

    private Identity identity;

    public JmhSubject(PreparedSide side, JmhCase benchmark, String variant, List<String> added, JvmSettings settings) {
        super(benchmark.session(side, added, settings));
        this.benchmark = benchmark;
        opening = benchmark.opening(settings);
        identity = benchmark.identity().withVariant(variant);
        note(
                Identity.TIME_UNIT,
                TimeValue.tuToString(benchmark.declared().entry().getTimeUnit().orElse(TimeUnit.SECONDS)));
        setAddedFlags(added);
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
    void setAddedFlags(List<String> flags) {
        session.added = flags;
        note(Identity.ADDED_FLAGS, String.join(" ", flags));
    }

    /** Begins a trial in a new fork. */
    void open() throws ForkFailure {
        session.start(List.of());
        session.open(opening);
    }

    void warm(WarmupRule warmup) throws ForkFailure {
        int shots = benchmark.warmupShots();
        session.runUntil(
                benchmark.warming(),
                benchmark.isSingleShot() ? iterations -> iterations.size() >= shots : warmup::isOver);
    }

    /** How many measured iterations fill this many seconds. */
    int iterationsFor(double seconds) {
        if (benchmark.isSingleShot()) {
            return Math.max(
                    1, benchmark.declared().measurement(Mode.SingleShotTime).count());
        }
        double oneCall = pilot == null || benchmark.iterationFixtures() ? 0 : pilot.iteration();
        return (int) Math.ceil(seconds / Math.max(benchmark.measuring().seconds(), oneCall));
    }

    /** The sample of the fork that has just been measured. */
    List<Outcome.Reading> readings() {
        List<Iteration> iterations = session.measured;
        double seconds = Iteration.mean(iterations);
        if (iterations.size() >= 4 && !benchmark.isSingleShot()) {
            int half = iterations.size() / 2;
            double later = Iteration.sorted(iterations.subList(half, iterations.size()))
                    .median();
            drifts.add(Math.log(
                    later / Iteration.sorted(iterations.subList(0, half)).median()));
        }
        List<Outcome.Reading> readings =
                new ArrayList<>(List.of(new Outcome.Reading(Metric.TIME, Unit.SECONDS, seconds)));
        if (benchmark.mode() == Mode.Throughput) {
            double rate = benchmark.declared().threads() / seconds;
            readings.add(new Outcome.Reading(Metric.THROUGHPUT, Unit.inferred("ops/s"), rate));
        }
        for (ForkReply.SecondaryScore score : session.secondary) {
            // The leading colon, which JMH shows too, keeps these names apart from tare's own metrics.
            if (Double.isFinite(score.value())) {
                readings.add(new Outcome.Reading(":" + score.name(), Unit.inferred(score.unit()), score.value()));
            }
        }
        return readings;
    }
}
