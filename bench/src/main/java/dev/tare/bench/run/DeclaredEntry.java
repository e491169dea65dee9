package dev.tare.bench.run;

import dev.tare.bench.Entry;
import dev.tare.bench.Operation;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

final class DeclaredEntry<I, A, R, O> implements Entry<A, R> {
    final DeclaredSteps<I, A, O> steps;
    final Operation<A, R> operation;
    final Operation<R, O> toOutput;

    @Nullable
    ToLongFunction<? super R> count;

    @Nullable
    Predicate<? super A> inState;

    /** The exceptions that this implementation documents in place of the contract's, by the rejected input's name. */
    final Map<String, Class<? extends Exception>> failures = new LinkedHashMap<>();

    DeclaredEntry(DeclaredSteps<I, A, O> steps, Operation<A, R> operation, Operation<R, O> toOutput) {
        this.steps = steps;
        this.operation = operation;
        this.toOutput = toOutput;
    }

    @Override
    public Entry<A, R> count(ToLongFunction<? super R> reported) {
        count = reported;
        return this;
    }

    @Override
    public Entry<A, R> inState(Predicate<? super A> assertion) {
        Predicate<? super A> earlier = inState;
        inState = earlier == null ? assertion : (A argument) -> earlier.test(argument) && assertion.test(argument);
        return this;
    }

    @Override
    public Entry<A, R> rejectsWith(String rejection, Class<? extends Exception> failure) {
        failures.put(rejection, failure);
        return this;
    }

    /** Runs the {@code prepare} steps, and returns a callable that makes the argument for each call. */
    Callable<A> prepare(I input) throws CorrectnessException {
        return UserCode.ofImplementation(
                "its preparation", () -> steps.preparation().apply(input));
    }
}
