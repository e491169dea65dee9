package dev.tare.bench.run;

import dev.tare.bench.Entry;
import dev.tare.bench.Operation;
import dev.tare.bench.Steps;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** @param preparation runs the {@code prepare} steps on an input, and returns a callable for the per-call steps */
record DeclaredSteps<I, A, O>(
        Operation<I, Callable<A>> preparation, boolean eachCall, Consumer<DeclaredEntry<I, ?, ?, O>> finished)
        implements Steps<A, O> {

    static <I, O> Steps<I, O> start(Consumer<DeclaredEntry<I, ?, ?, O>> finished) {
        return new DeclaredSteps<I, I, O>(input -> () -> input, false, finished);
    }

    @Override
    public <B> Steps<B, O> prepare(Operation<A, B> step) {
        if (eachCall) {
            throw new DeclarationException("prepare(...) runs once, so it must come before prepareEachCall(...)");
        }
        return new DeclaredSteps<I, B, O>(
                input -> {
                    B prepared = step.apply(preparation.apply(input).call());
                    return () -> prepared;
                },
                false,
                finished);
    }

    @Override
    public <B> Steps<B, O> prepareEachCall(Operation<A, B> step) {
        return new DeclaredSteps<I, B, O>(
                input -> {
                    Callable<A> earlier = preparation.apply(input);
                    return () -> step.apply(earlier.call());
                },
                true,
                finished);
    }

    @Override
    public <R> Entry<A, R> time(Operation<A, R> operation, Operation<R, O> toOutput) {
        var entry = new DeclaredEntry<I, A, R, O>(this, operation, toOutput);
        finished.accept(entry);
        return entry;
    }
}
