package dev.tare.bench.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a value held at one moment, in a form that is the same in every JVM. Strings are shared, not copied, so an
 * unchanged one compares at once.
 *
 * @param tokens the value and its parts, depth first: scalars, {@link LeafValues.TextValue}s, {@link PrimitiveArray}s,
 *     and {@link CompositeHeader}s that are each followed by their parts
 */
record ContentSnapshot(List<Object> tokens) {
    static ContentSnapshot of(@Nullable Object value) throws UnhashableException {
        try {
            return new ContentSnapshot(new ContentTraversal().tokens(value));
        } catch (RuntimeException | StackOverflowError e) {
            // Collections and character sequences are read through their own code, which may be lazy.
            throw new UnhashableException("reading it threw " + UserCode.describe(e));
        }
    }

    String sha256() {
        return ContentDigest.of(tokens);
    }
}
