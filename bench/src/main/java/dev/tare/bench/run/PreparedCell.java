package dev.tare.bench.run;

import dev.tare.bench.Operation;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One implementation, prepared for one workload, with the correctness checks around its timing. A fault of the author's
 * generator or reference is an {@link IllegalStateException}, and never counts against the implementation.
 */
public final class PreparedCell {
    /**
     * What the result records about the workload. It is the same for every implementation.
     *
     * @param count the count that implementations must report, if the contract has one
     * @param amount the bytes or items that one call processes, if the contract has a throughput
     * @param state the label of the state in which every call starts, if the contract has one
     */
    public record Facts(
            String inputSha256,
            String outputSha256,
            @Nullable Long count,
            @Nullable Double amount,
            @Nullable String state) {}

    private final PreparedCall<?, ?, ?, ?> prepared;
    private final Operation<Object, ?> operation;

    @SuppressWarnings("unchecked") // the operation is only ever given what argument() returns
    PreparedCell(PreparedCall<?, ?, ?, ?> prepared) {
        this.prepared = prepared;
        operation = (Operation<Object, ?>) prepared.entry().operation;
    }

    public Facts facts() {
        TestCase<?> given = prepared.given();
        String input = given.input().content().sha256();
        return new Facts(input, given.output().sha256(), given.count(), given.amount(), given.contract().state);
    }

    /** Checks two calls, since whatever the first consumed or cached would spoil the repeated calls of the timing. */
    public void checkBefore() throws CorrectnessException {
        prepared.check();
        prepared.check("on a second call");
    }

    public void checkAfter() throws CorrectnessException {
        prepared.check("after timing");
        checkOnNewInput(prepared);
    }

    public boolean preparesEachCall() {
        return prepared.entry().steps.eachCall();
    }

    /** Makes the argument of {@link #call}. It is needed anew for each call only if {@link #preparesEachCall}. */
    public Object argument() throws Exception {
        return prepared.arguments().call();
    }

    /** The timed operation and nothing else. This method allocates nothing of its own. */
    public @Nullable Object call(Object argument) throws Exception {
        return operation.apply(argument);
    }

    /** Catches an implementation that returns a result which it kept from the timed input. */
    private static <I> void checkOnNewInput(PreparedCall<I, ?, ?, ?> timed) throws CorrectnessException {
        TestCase<I> given = timed.given();
        // Neighbouring seeds start Random with nearly the same numbers, so the new seed is scrambled.
        long seed = new SplittableRandom(given.workload().seed).nextLong();
        TestCase<I> reseeded = TestCase.of(given.contract(), given.workload(), seed);
        try {
            PreparedCall.prepare(reseeded, timed.entry()).check();
        } catch (CorrectnessException e) {
            throw e.on("on a new input after timing (seed " + seed + ")");
        }
        // If the seed makes no difference, the next workload serves as the new input. Only a repeat of this
        // workload's output counts here, since any other failure will be reported in that workload's own row.
        if (reseeded.output().equals(given.output())) {
            DeclaredWorkload<I> other = given.contract().after(given.workload());
            TestCase<I> next = TestCase.of(given.contract(), other, other.seed);
            if (!next.output().equals(given.output()) && PreparedCall.gives(given.output(), next, timed.entry())) {
                throw new CorrectnessException(
                        "after timing: gave this workload's output for '" + other.name + "' too");
            }
        }
    }
}
