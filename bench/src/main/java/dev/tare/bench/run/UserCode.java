package dev.tare.bench.run;

import java.util.concurrent.Callable;

/** Runs the user's code and reports whatever it throws, even an {@code Error}, as the right party's fault. */
final class UserCode {
    private UserCode() {}

    /** A throw disqualifies the implementation. */
    static <T> T ofImplementation(String step, Callable<T> code) throws CorrectnessException {
        try {
            return code.call();
        } catch (Throwable thrown) {
            throw new CorrectnessException(step + " threw " + describe(thrown), thrown);
        }
    }

    /** A throw is a mistake of the matrix's author, as in a generator or the reference. */
    static <T> T ofAuthor(String step, Callable<T> code) {
        try {
            return code.call();
        } catch (Throwable thrown) {
            throw new IllegalStateException(step + " threw " + describe(thrown), thrown);
        }
    }

    static String describe(Throwable thrown) {
        return Excerpts.shortened(thrown.toString());
    }
}
