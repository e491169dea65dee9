package dev.tare.bench.run;

import java.util.concurrent.Callable;

/** An input that a contract rejects. */
record Rejection<I>(String name, Class<? extends Exception> failure, Callable<? extends I> generator) {
    void check(DeclaredEntry<I, ?, ?, ?> entry) throws Disqualified {
        Input<I> input = Input.generate("the rejected input '" + name + "'", generator);
        try {
            requireFailure(entry, input.value());
            input.checkUnchanged();
        } catch (Disqualified e) {
            throw e.on("on the invalid input '" + name + "'");
        }
    }

    private <A> void requireFailure(DeclaredEntry<I, A, ?, ?> entry, I input) throws Disqualified {
        A argument;
        try {
            argument = Blame.implementation("its preparation", entry.prepare(input));
        } catch (Disqualified e) {
            throw new Disqualified(e.getMessage() + ", but validation belongs in the timed call", e.getCause());
        }
        Class<? extends Exception> documented = entry.failureFor(this);
        try {
            entry.operation.apply(argument);
        } catch (Throwable thrown) {
            if (documented.isInstance(thrown)) {
                return;
            }
            throw new Disqualified(
                    "expected " + documented.getSimpleName() + ", got " + Blame.describe(thrown), thrown);
        }
        throw new Disqualified("accepted it instead of throwing " + documented.getSimpleName());
    }
}
