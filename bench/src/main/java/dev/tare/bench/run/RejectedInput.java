package dev.tare.bench.run;

import java.util.concurrent.Callable;

/** An input that a contract rejects. */
record RejectedInput<I>(String name, Class<? extends Exception> failure, Callable<? extends I> generator) {
    void check(DeclaredEntry<I, ?, ?, ?> entry) throws CorrectnessException {
        GeneratedInput<I> input = GeneratedInput.generate("the rejected input '" + name + "'", generator);
        try {
            requireFailure(entry, input.value());
            input.checkUnchanged();
        } catch (CorrectnessException e) {
            throw e.on("on the invalid input '" + name + "'");
        }
    }

    private <A> void requireFailure(DeclaredEntry<I, A, ?, ?> entry, I input) throws CorrectnessException {
        A argument;
        try {
            argument = UserCode.ofImplementation("its preparation", entry.prepare(input));
        } catch (CorrectnessException e) {
            throw new CorrectnessException(e.getMessage() + ", but validation belongs in the timed call", e.getCause());
        }
        Class<? extends Exception> documented = entry.failures.getOrDefault(name, failure);
        try {
            entry.operation.apply(argument);
        } catch (Throwable thrown) {
            if (documented.isInstance(thrown)) {
                return;
            }
            throw new CorrectnessException(
                    "expected " + documented.getSimpleName() + ", got " + UserCode.describe(thrown), thrown);
        }
        throw new CorrectnessException("accepted it instead of throwing " + documented.getSimpleName());
    }
}
