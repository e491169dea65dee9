package dev.tare.bench;

/** Collects what a matrix declares: the implementations, and the contracts on which they are compared. */
public interface Race {
    /**
     * Declares a job that is the same for every implementation. Nothing is ever compared across contracts.
     *
     * @param reference gives the expected output. It is never timed, and should share no code with an implementation.
     */
    <I, O> Contract<I, O> contract(String name, Operation<I, O> reference);

    /** The author's library. A matrix has exactly one, and the run fails if it fails the correctness check. */
    Implementation own(String name, String version);

    /** The author's library, with the version of the jar that holds {@code member}. */
    Implementation own(String name, Class<?> member);

    Implementation competitor(String name, String version);

    /** A competitor with the version of the jar that holds {@code member}, or of the JDK for one of its classes. */
    Implementation competitor(String name, Class<?> member);
}
