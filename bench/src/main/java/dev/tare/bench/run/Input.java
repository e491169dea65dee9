package dev.tare.bench.run;

import java.util.Optional;
import java.util.concurrent.Callable;

/** A generated input, and its content from before anyone was given it. */
record Input<I>(I value, Content content) {
    static <I> Input<I> generate(String where, Callable<? extends I> generator) {
        I value = Blame.author("the generator of " + where, generator);
        if (value == null) {
            throw new IllegalStateException("the generator of " + where + " returned null");
        }
        return new Input<>(value, contentOf("the input of " + where, value));
    }

    /** For values of the author's making. */
    static Content contentOf(String what, Object value) {
        try {
            return Content.of(value);
        } catch (Unhashable e) {
            throw new IllegalStateException(what + " " + e.getMessage(), e);
        }
    }

    void checkUnchanged() throws Disqualified {
        Optional<String> change;
        try {
            change = Difference.between(content, Content.of(value));
        } catch (Unhashable e) {
            throw new Disqualified("changed its input, which now " + e.getMessage(), e);
        }
        if (change.isPresent()) {
            throw new Disqualified("changed its input" + change.get());
        }
    }
}
