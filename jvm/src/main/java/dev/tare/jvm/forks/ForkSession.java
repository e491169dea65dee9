package dev.tare.jvm.forks;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.UsageException;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One subject's current fork, what that fork has measured, and how it failed, if it did. */
public final class ForkSession {

    /** The flight recorder's own work is not charged to the user's timeout. */
    private static final Duration TIME_TO_RECORD = Duration.ofSeconds(60);

    public final PreparedSide side;
    public final List<Iteration> measured = new ArrayList<>();

    /** The secondary scores of the trial that ended last. */
    public List<ForkReply.SecondaryScore> secondary = List.of();

    @Nullable
    public ForkFailure failure;

    /** The flags that tare adds to the next fork. */
    public List<String> added;

    private final List<String> declared;
    private final Duration timeout;
    private @Nullable Fork fork;
    private boolean fresh;

    /** Work that a session's fork may fail at. */
    public interface Action {
        void run() throws ForkFailure;
    }

    /** The flags are those that tare adds, and those that the benchmark declares. */
    public ForkSession(PreparedSide side, List<String> added, List<String> declared, Duration timeout) {
        this.side = side;
        this.added = added;
        this.declared = declared;
        this.timeout = timeout;
    }

    /** Runs the action unless the session has already failed, and records a failure instead of throwing it. */
    public void attempt(Action step) {
        try {
            if (failure == null) {
                step.run();
            }
        } catch (ForkFailure e) {
            if (e.is(FailureCause.INSTRUMENTED)) {
                throw UsageException.instrumented(e.reason());
            }
            failure = e;
            if (!e.is(FailureCause.INCORRECT)) {
                close();
            }
        }
    }

    public boolean isRunning() {
        return fork != null;
    }

    public void start(List<String> overriding) throws ForkFailure {
        close();
        fork = side.start(added, declared, overriding);
    }

    /** Starts a fork that counts allocations. Stacks are kept whole, since their outermost frames show the caller. */
    public void startCounting(Path scratch) throws ForkFailure {
        start(List.of("-XX:-UseTLAB", "-XX:FlightRecorderOptions:stackdepth=2048,repository=" + scratch));
        requireNonNull(fork).ask(new ForkRequest.PrepareCounting(Path.of(scratch + ".jfr")), TIME_TO_RECORD);
    }

    /** Begins a trial. */
    public <R extends ForkReply> R open(ForkRequest<R> request) throws ForkFailure {
        measured.clear();
        fresh = true;
        return ask(request);
    }

    public <R extends ForkReply> R ask(ForkRequest<R> request) throws ForkFailure {
        return requireNonNull(fork).ask(request, timeout);
    }

    /** Runs warm-up iterations until the predicate accepts the list of them. */
    public List<Iteration> runUntil(IterationSpec spec, Predicate<List<Iteration>> enough) throws ForkFailure {
        List<Iteration> iterations = new ArrayList<>();
        while (!enough.test(iterations)) {
            iterations.add(iterate(spec, false, false));
        }
        return iterations;
    }

    /** The last iteration of a trial also runs its teardown. */
    public void measure(IterationSpec spec, boolean last) throws ForkFailure {
        measured.add(iterate(spec, true, last));
    }

    /** Ends the trial with an iteration whose allocations are counted. */
    public AllocationCount count(IterationSpec spec) throws ForkFailure {
        ForkReply.Allocations total = requireNonNull(fork)
                .ask(
                        new ForkRequest.CountAllocations(spec.request(true, true)),
                        timeout.plus(TIME_TO_RECORD).plus(spec.length()));
        return AllocationCount.of(total.bytes(), total.objects(), total.operations());
    }

    public void close() {
        if (fork != null) {
            fork.close();
            fork = null;
        }
    }

    private Iteration iterate(IterationSpec spec, boolean isMeasured, boolean last) throws ForkFailure {
        Fork running = requireNonNull(fork);
        ForkReply.IterationScores scores = running.ask(spec.request(isMeasured, last), timeout.plus(spec.length()));
        secondary = scores.secondary();
        double length = scores.nanos() / 1e9;
        if (fresh) { // the first iteration includes the trial's setup, which must not count as warm-up
            length = Math.min(length, Math.max(spec.seconds(), scores.seconds() * scores.operations()));
        }
        fresh = false;
        return new Iteration(
                scores.seconds(),
                scores.operations(),
                length,
                Math.max(scores.compilerMillis() / 1e3, isMeasured ? 0 : running.stats.compiling()),
                scores.collections(),
                scores.collectingMillis() / 1e3,
                isMeasured ? 0 : running.stats.resident());
    }
}
