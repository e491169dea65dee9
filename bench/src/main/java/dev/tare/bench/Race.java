package dev.tare.bench;

/** What a matrix declares into: its implementations, and the contracts on which they meet. */
public interface Race {
    /**
     * A job that is the same for all who take it. Nothing is ever compared across contracts.
     *
     * @param reference gives the expected output. It is never timed, and should share no code with an implementation.
     */
    <I, O> Contract<I, O> contract(String name, Operation<I, O> reference);

    /** The author's library. A matrix has exactly one, and the run fails when it does not pass the gate. */
    Implementation own(String name, String version);

    /** The author's library, with the version of the jar that holds {@code member}. */
    Implementation own(String name, Class<?> member);

    Implementation competitor(String name, String version);

    /** A competitor with the version of the jar that holds {@code member}, or of the JDK for one of its classes. */
    Implementation competitor(String name, Class<?> member);
}
