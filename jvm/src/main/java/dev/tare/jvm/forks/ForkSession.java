package dev.tare.jvm.forks;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.UsageException;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One subject's current fork, what that fork has measured, and how it failed, if it did. */
public final class ForkSession {
    /** As JMH's timeout, which would interrupt the benchmark and carry on as if nothing had happened. */
    public static final Duration NEVER = Duration.ofDays(365);

    /** The flight recorder's own work is not charged to the user's timeout. */
    private static final Duration TIME_TO_RECORD = Duration.ofSeconds(60);

    public final PreparedSide side;
    public final List<Iteration> measured = new ArrayList<>();

    /** The reply to the latest turn. */
    public Message reply = Message.done();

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

    /** Does nothing once the session has failed. */
    public void attempt(Action step) {
        try {
            if (failure == null) {
                step.run();
            }
        } catch (ForkFailure e) {
            if (e.how == ForkFailure.Cause.INSTRUMENTED) {
                throw UsageException.instrumented(e.reason());
            }
            failure = e;
            if (e.how != ForkFailure.Cause.INCORRECT) {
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

    /** Whole stacks are recorded, since only their outermost frames tell a fixture from the benchmark. */
    public void startCounting(Path scratch) throws ForkFailure {
        start(List.of("-XX:-UseTLAB", "-XX:FlightRecorderOptions:stackdepth=2048,repository=" + scratch));
        requireNonNull(fork).ask(new Message(Kind.START_COUNTING).with(Key.FILE, scratch + ".jfr"), TIME_TO_RECORD);
    }

    public Message open(Message request) throws ForkFailure {
        measured.clear();
        fresh = true;
        return ask(request);
    }

    public Message ask(Message request) throws ForkFailure {
        return requireNonNull(fork).ask(request, timeout);
    }

    /** Takes unmeasured turns until the test is satisfied with them. */
    public List<Iteration> runUntil(IterationSpec spec, Predicate<List<Iteration>> enough) throws ForkFailure {
        List<Iteration> iterations = new ArrayList<>();
        while (!enough.test(iterations)) {
            iterations.add(turn(spec, new Message(Kind.TURN)));
        }
        return iterations;
    }

    /** The last turn of a trial runs its teardown. */
    public void measure(IterationSpec spec, boolean last) throws ForkFailure {
        measured.add(turn(spec, new Message(Kind.TURN).with(Key.MEASURED, true).with(Key.LAST, last)));
    }

    /** Ends the trial with a turn whose allocations are counted. */
    public AllocationCount count(IterationSpec spec) throws ForkFailure {
        Iteration iteration = turn(
                spec,
                new Message(Kind.TURN)
                        .with(Key.MEASURED, true)
                        .with(Key.COUNTED, true)
                        .with(Key.LAST, true));
        return AllocationCount.of(
                reply.number(Key.ALLOCATED_BYTES), reply.number(Key.ALLOCATIONS), iteration.operations());
    }

    public void close() {
        if (fork != null) {
            fork.close();
            fork = null;
        }
    }

    private Iteration turn(IterationSpec spec, Message request) throws ForkFailure {
        reply = requireNonNull(fork)
                .ask(
                        request.with(Key.NANOS, spec.length().toNanos()).with(Key.BATCH, spec.batch()),
                        timeout.plus(request.is(Key.COUNTED) ? TIME_TO_RECORD : Duration.ZERO)
                                .plus(spec.length()));
        double seconds = reply.number(Key.SCORE);
        double operations = reply.number(Key.OPERATIONS);
        double length = reply.number(Key.NANOS) / 1e9;
        if (fresh) {
            length = Math.min(length, Math.max(spec.seconds(), seconds * operations));
        } // the trial's setup warms nothing
        fresh = false;
        boolean warming = !request.is(Key.MEASURED);
        ForkStats stats = requireNonNull(fork).stats;
        return new Iteration(
                seconds,
                operations,
                length,
                Math.max(reply.number(Key.COMPILER_MILLIS) / 1e3, warming ? stats.compiling() : 0),
                reply.whole(Key.COLLECTIONS),
                reply.number(Key.COLLECTING_MILLIS) / 1e3,
                warming ? stats.resident() : 0);
    }
}
