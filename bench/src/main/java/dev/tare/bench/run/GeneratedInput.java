package dev.tare.bench.run;

import java.util.Optional;
import java.util.concurrent.Callable;

/** A generated input, and its content from before anyone was given it. */
record GeneratedInput<I>(I value, ContentSnapshot content) {
    static <I> GeneratedInput<I> generate(String where, Callable<? extends I> generator) {
        I value = UserCode.author("the generator of " + where, generator);
        if (value == null) {
            throw new IllegalStateException("the generator of " + where + " returned null");
        }
        return new GeneratedInput<>(value, contentOf("the input of " + where, value));
    }

    /** For values of the author's making. */
    static ContentSnapshot contentOf(String what, Object value) {
        try {
            return ContentSnapshot.of(value);
        } catch (UnhashableException e) {
            throw new IllegalStateException(what + " " + e.getMessage(), e);
        }
    }

    void checkUnchanged() throws CorrectnessException {
        Optional<String> change;
        try {
            change = ContentDifference.between(content, ContentSnapshot.of(value));
        } catch (UnhashableException e) {
            throw new CorrectnessException("changed its input, which now " + e.getMessage(), e);
        }
        if (change.isPresent()) {
            throw new CorrectnessException("changed its input" + change.get());
        }
    }
}
