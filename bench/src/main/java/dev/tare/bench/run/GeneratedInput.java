package dev.tare.bench.run;

import java.util.Optional;
import java.util.concurrent.Callable;

/** A generated input, and a snapshot of its content from before it was used. */
record GeneratedInput<I>(I value, ContentSnapshot content) {
    static <I> GeneratedInput<I> generate(String where, Callable<? extends I> generator) {
        I value = UserCode.ofAuthor("the generator of " + where, generator);
        if (value == null) {
            throw new IllegalStateException("the generator of " + where + " returned null");
        }
        return new GeneratedInput<>(value, contentOf("the input of " + where, value));
    }

    /** A value that cannot be hashed is the author's mistake, since the author's code made it. */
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
