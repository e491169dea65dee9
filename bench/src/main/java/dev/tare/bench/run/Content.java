package dev.tare.bench.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a value held at one moment, in a form that is the same in every JVM. Strings are shared, not copied, so an
 * unchanged one compares at once.
 *
 * @param tokens the value and its parts, depth first: scalars, {@link Leaves.Word}s, {@link Packed} arrays, and
 *     {@link Shape}s that are each followed by their parts
 */
record Content(List<Object> tokens) {
    static Content of(@Nullable Object value) throws Unhashable {
        try {
            return new Content(new Walk().tokens(value));
        } catch (RuntimeException | StackOverflowError e) {
            // Collections and character sequences are read through their own code, which may be lazy.
            throw new Unhashable("reading it threw " + Blame.describe(e));
        }
    }

    String sha256() {
        return Digest.of(tokens);
    }
}
