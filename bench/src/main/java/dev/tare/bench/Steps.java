package dev.tare.bench;

/**
 * The steps from a contract's input to one implementation's timed call.
 *
 * @param <A> what the next step is given
 * @param <O> the contract's output
 */
public interface Steps<A, O> {
    /** Untimed, once for a workload: every call shares the result. */
    <B> Steps<B, O> prepare(Operation<A, B> preparation);

    /** Untimed, before every call: for an API that consumes its argument. */
    <B> Steps<B, O> prepareEachCall(Operation<A, B> preparation);

    /** The timed operation. */
    default Entry<A, O> time(Operation<A, O> operation) {
        return time(operation, output -> output);
    }

    /** The timed operation, and the untimed conversion of its native result, used only to check correctness. */
    <R> Entry<A, R> time(Operation<A, R> operation, Operation<R, O> toOutput);
}
