package dev.tare.bench.run;

import org.jspecify.annotations.Nullable;

/**
 * One implementation, prepared for one workload. A fault of the author's generator or reference is an
 * {@link IllegalStateException}, and never counts against the implementation.
 */
public interface PreparedCell {
    /**
     * What the result records about the workload. It is the same for every implementation.
     *
     * @param count the count that implementations must report, if the contract has one
     * @param amount the bytes or items that one call processes, if the contract has a throughput
     * @param state the label of the state in which every call starts, if the contract has one
     */
    record Facts(
            String inputSha256,
            String outputSha256,
            @Nullable Long count,
            @Nullable Double amount,
            @Nullable String state) {}

    Facts facts();

    /** The correctness check before timing. */
    void checkBefore() throws CorrectnessException;

    /** Repeats the check after timing, and then runs it on a new input from another seed. */
    void checkAfter() throws CorrectnessException;

    boolean preparesEachCall();

    /** Makes the argument of {@link #call}. It is needed anew for each call only if {@link #preparesEachCall}. */
    Object argument() throws Exception;

    /** The timed operation and nothing else. It allocates nothing of its own. */
    @Nullable
    Object call(Object argument) throws Exception;
}
