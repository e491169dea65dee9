package dev.tare.bench.run;

import org.jspecify.annotations.Nullable;

/**
 * One implementation, prepared for one workload. A fault of the author's generator or reference is an
 * {@link IllegalStateException}, and never counts against the implementation.
 */
public interface PreparedCell {
    String inputSha256();

    String outputSha256();

    /** The expected count, if the contract has one. */
    @Nullable
    Long count();

    /** Bytes or items per call, the same for every implementation. */
    @Nullable
    Double amount();

    /** The asserted state's label. */
    @Nullable
    String state();

    /** The gate. */
    void checkBefore() throws CorrectnessException;

    /** The gate again, after timing, and then on a decoy: the same generator with another seed. */
    void checkAfter() throws CorrectnessException;

    boolean preparesEachCall();

    /** Untimed. To be called before every call if {@link #preparesEachCall}, else once. */
    Object argument() throws Exception;

    /** The timed operation and nothing else. It allocates nothing of its own. */
    @Nullable
    Object call(Object argument) throws Exception;
}
