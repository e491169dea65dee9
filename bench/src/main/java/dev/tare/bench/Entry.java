package dev.tare.bench;

import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * One implementation's part in a contract, and what else the gate checks of it.
 *
 * @param <A> the timed operation's argument
 * @param <R> its native result
 */
public interface Entry<A, R> {
    /** The count that the implementation reports, which must equal the one of {@link Contract#count}. */
    Entry<A, R> count(ToLongFunction<? super R> reported);

    /** Must hold before every call, if the implementation is in the state of {@link Contract#state}. */
    Entry<A, R> inState(Predicate<? super A> assertion);

    /** The failure that this library documents for a rejected input, where it is not the contract's. */
    Entry<A, R> rejectsWith(String rejection, Class<? extends Exception> failure);
}
