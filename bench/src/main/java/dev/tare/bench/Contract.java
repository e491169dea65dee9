package dev.tare.bench;

import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

/**
 * One job: its workloads, and how each implementation does it.
 *
 * <p>Inputs and outputs are compared and hashed by content, not by {@code equals}. They may be made of strings, numbers,
 * enums, arrays, byte buffers, collections, maps, records and classes of one's own, whose transient fields are left out.
 * Streams, lambdas, cycles and other classes of the JDK that are not plain values are refused.
 *
 * @param <I> the input
 * @param <O> the output that every implementation must arrive at
 */
public interface Contract<I, O> {
    /** Adds bytes per second, counted on the input. */
    Contract<I, O> bytes(ToLongFunction<? super I> ofInput);

    /** Adds bytes per second, counted on the expected output. */
    Contract<I, O> outputBytes(ToLongFunction<? super O> ofOutput);

    /** Adds items per second, such as {@code items("edits", job -> job.edits().size())}. */
    Contract<I, O> items(String plural, ToLongFunction<? super I> ofInput);

    /** The count that an implementation must report, through {@link Entry#count}. */
    Contract<I, O> count(ToLongFunction<? super I> expected);

    /**
     * Labels the state in which every call starts, such as "cold cache", to be asserted through {@link Entry#inState}.
     * It belongs to the contract so that a warm cache never races a cold one.
     */
    Contract<I, O> state(String label);

    /** Times are shown, but no ratio and no claim: for implementations that do not promise the same. */
    Contract<I, O> reportOnly(String reason);

    /**
     * An input to time.
     *
     * @param generator builds a new input on every call, from nothing but the {@code Random} that it is given. It is
     *     also called with another seed, to catch cached results.
     */
    Workload workload(String name, long seed, Operation<Random, ? extends I> generator);

    /** An input that every timed operation must refuse by throwing {@code failure}, and leave unchanged. */
    Contract<I, O> rejects(String name, Class<? extends Exception> failure, Callable<? extends I> input);

    /** Times {@code operation} on the input itself. */
    default Entry<I, O> by(Implementation implementation, Operation<I, O> operation) {
        return by(implementation).time(operation);
    }

    /** Starts an entry that needs preparation or has a result type of its own. It must end in {@code time}. */
    Steps<I, O> by(Implementation implementation);

    Contract<I, O> unsupported(Implementation implementation, String reason);

    /**
     * Claims that on this workload the fastest competitor's p25 over the author's p75 is at least {@code factor}.
     *
     * @param against the competitors meant; by default all that support the contract
     */
    Contract<I, O> claim(String workload, double factor, Implementation... against);
}
