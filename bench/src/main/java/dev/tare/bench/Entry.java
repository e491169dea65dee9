package dev.tare.bench;

import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * One implementation's part in a contract, and the further correctness checks that apply to it.
 *
 * @param <A> the timed operation's argument
 * @param <R> its native result
 */
public interface Entry<A, R> {
    /** The count that the implementation reports, which must equal that of {@link Contract#count}. */
    Entry<A, R> count(ToLongFunction<? super R> reported);

    /** Must hold before every call, if the implementation is in the state of {@link Contract#state}. */
    Entry<A, R> inState(Predicate<? super A> assertion);

    /** The failure that this library documents for a rejected input, where it is not the contract's. */
    Entry<A, R> rejectsWith(String rejection, Class<? extends Exception> failure);
}
