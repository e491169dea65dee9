package dev.tare.bench.run;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** An implementation that is prepared for a case, and the check of one call. */
record Trial<I, A, R, O>(Case<I> given, DeclaredEntry<I, A, R, O> entry, Callable<A> arguments) {
    static <I, A, R, O> Trial<I, A, R, O> prepare(Case<I> given, DeclaredEntry<I, A, R, O> entry) throws Disqualified {
        return new Trial<>(given, entry, entry.prepare(given.input().value()));
    }

    /** Whether one call on the case gives {@code output}, be that right or wrong. */
    static <I, A, R, O> boolean gives(Content output, Case<I> given, DeclaredEntry<I, A, R, O> entry) {
        try {
            Trial<I, A, R, O> trial = prepare(given, entry);
            return trial.outputOf(trial.call()).equals(output);
        } catch (Disqualified e) {
            return false;
        }
    }

    void check() throws Disqualified {
        R result = call();
        Optional<String> difference = Difference.between(given.output(), outputOf(result));
        if (difference.isPresent()) {
            throw new Disqualified("wrong output" + difference.get());
        }
        checkCount(result);
        given.input().checkUnchanged();
    }

    /** Checks a call, and says on what occasion it failed. */
    void check(String occasion) throws Disqualified {
        try {
            check();
        } catch (Disqualified e) {
            throw e.on(occasion);
        }
    }

    private R call() throws Disqualified {
        A argument = Blame.implementation("its preparation", arguments);
        Predicate<? super A> inState = entry.inState;
        if (inState != null && !Blame.implementation("the check of its state", () -> inState.test(argument))) {
            throw new Disqualified("not in the state '" + given.state() + "'");
        }
        return Blame.implementation("the call", () -> entry.operation.apply(argument));
    }

    private Content outputOf(R result) throws Disqualified {
        try {
            return Content.of(Blame.implementation("the conversion of its result", () -> entry.toOutput.apply(result)));
        } catch (Unhashable e) {
            throw new Disqualified("its output " + e.getMessage(), e);
        }
    }

    private void checkCount(R result) throws Disqualified {
        ToLongFunction<? super R> count = entry.count;
        if (count != null) {
            Long reported = Blame.implementation("its count", () -> count.applyAsLong(result));
            if (!reported.equals(given.count())) {
                throw new Disqualified("wrong count: expected " + given.count() + ", got " + reported);
            }
        }
    }
}
