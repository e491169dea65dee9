package dev.tare.bench.run;

import java.util.concurrent.Callable;

/** Runs others' code, and turns whatever it throws, even an {@code Error}, into the fault of the right party. */
final class UserCode {
    private UserCode() {}

    static <T> T implementation(String step, Callable<T> code) throws CorrectnessException {
        try {
            return code.call();
        } catch (Throwable thrown) {
            throw new CorrectnessException(step + " threw " + describe(thrown), thrown);
        }
    }

    static <T> T author(String step, Callable<T> code) {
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
