package dev.tare.bench.run;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** An implementation that has been prepared for a test case, and the correctness check of one call. */
record PreparedCall<I, A, R, O>(TestCase<I> given, DeclaredEntry<I, A, R, O> entry, Callable<A> arguments) {
    static <I, A, R, O> PreparedCall<I, A, R, O> prepare(TestCase<I> given, DeclaredEntry<I, A, R, O> entry)
            throws CorrectnessException {
        return new PreparedCall<>(given, entry, entry.prepare(given.input().value()));
    }

    /** Whether one call on the test case returns {@code output}, whether or not that is correct. */
    static <I, A, R, O> boolean gives(ContentSnapshot output, TestCase<I> given, DeclaredEntry<I, A, R, O> entry) {
        try {
            PreparedCall<I, A, R, O> prepared = prepare(given, entry);
            return prepared.outputOf(prepared.call()).equals(output);
        } catch (CorrectnessException e) {
            return false;
        }
    }

    void check() throws CorrectnessException {
        R result = call();
        Optional<String> difference = ContentDifference.between(given.output(), outputOf(result));
        if (difference.isPresent()) {
            throw new CorrectnessException("wrong output" + difference.get());
        }
        checkCount(result);
        given.input().checkUnchanged();
    }

    /** Checks a call, and starts the reason for a failure with the occasion, such as "after timing". */
    void check(String occasion) throws CorrectnessException {
        try {
            check();
        } catch (CorrectnessException e) {
            throw e.on(occasion);
        }
    }

    private R call() throws CorrectnessException {
        A argument = UserCode.ofImplementation("its preparation", arguments);
        Predicate<? super A> inState = entry.inState;
        if (inState != null && !UserCode.ofImplementation("the check of its state", () -> inState.test(argument))) {
            throw new CorrectnessException("not in the state '" + given.contract().state + "'");
        }
        return UserCode.ofImplementation("the call", () -> entry.operation.apply(argument));
    }

    private ContentSnapshot outputOf(R result) throws CorrectnessException {
        try {
            return ContentSnapshot.of(
                    UserCode.ofImplementation("the conversion of its result", () -> entry.toOutput.apply(result)));
        } catch (UnhashableException e) {
            throw new CorrectnessException("its output " + e.getMessage(), e);
        }
    }

    private void checkCount(R result) throws CorrectnessException {
        ToLongFunction<? super R> count = entry.count;
        if (count != null) {
            Long reported = UserCode.ofImplementation("its count", () -> count.applyAsLong(result));
            if (!reported.equals(given.count())) {
                throw new CorrectnessException("wrong count: expected " + given.count() + ", got " + reported);
            }
        }
    }
}
