package dev.tare.core.file;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How values of one type are written to a result file, read from one, and redacted.
 *
 * @param encoder gives a value that {@link Json#field} takes
 */
record Codec<V>(Function<V, Object> encoder, Function<JsonValue, V> decoder, BiFunction<V, Rewriter, V> rewriter) {
    /** Text that a user or a benchmark chose, and that is therefore redacted. */
    static final Codec<String> TEXT =
            new Codec<>(text -> text, JsonValue::text, (text, rewriter) -> rewriter.text(text));

    /** Text by which something is found again, such as a metric's name. Redaction keeps such names apart. */
    static final Codec<String> KEY = new Codec<>(text -> text, JsonValue::text, (key, rewriter) -> rewriter.key(key));

    /** Text that is never redacted: tare's own words, hashes, and names that must match a committed file. */
    static final Codec<String> VERBATIM = plain(JsonValue::text);

    static final Codec<Double> NUMBER = plain(JsonValue::number);
    static final Codec<Long> WHOLE = plain(JsonValue::whole);
    static final Codec<Integer> INTEGER = within(Integer.MIN_VALUE, Integer.MAX_VALUE);
    static final Codec<Integer> COUNT = within(0, Integer.MAX_VALUE);
    static final Codec<Boolean> FLAG = plain(JsonValue::isTrue);
    static final Codec<Instant> INSTANT = figures(Instant::toString, JsonValue::instant);
    static final Codec<List<String>> TEXTS = TEXT.list();

    static Codec<Integer> within(int least, int most) {
        return plain(json -> json.within(least, most));
    }

    static <E extends Enum<E>> Codec<E> oneOf(E[] constants) {
        return plain(json -> json.oneOf(constants));
    }

    static <V> Codec<V> object(Function<Fields<V>, V> mapping) {
        return new Codec<>(
                value -> {
                    Map<String, @Nullable Object> object = new LinkedHashMap<>();
                    V unused = mapping.apply(new Fields.Writing<>(value, object));
                    return object;
                },
                json -> mapping.apply(new Fields.Reading<>(json)),
                (value, rewriter) -> mapping.apply(new Fields.Rewriting<>(value, rewriter)));
    }

    /** For values that hold no text of a user's. */
    static <V> Codec<V> figures(Function<V, Object> encoder, Function<JsonValue, V> decoder) {
        return new Codec<>(encoder, decoder, (value, rewriter) -> value);
    }

    static <V> Codec<V> plain(Function<JsonValue, V> decoder) {
        return figures(value -> value, decoder);
    }

    @SuppressWarnings("unchecked") // as object(...) encodes it
    static Map<String, @Nullable Object> asObject(@Nullable Object encoded) {
        return (Map<String, @Nullable Object>) requireNonNull(encoded);
    }

    /** Each item is encoded only when it is written, since a result can have a million. */
    Codec<List<V>> list() {
        return new Codec<>(
                items -> (Iterable<Object>) () -> items.stream().map(encoder).iterator(),
                json -> json.list(decoder),
                (items, change) ->
                        items.stream().map(item -> rewriter.apply(item, change)).toList());
    }

    /** Redaction copies a map only where it changes, since thousands of benchmarks can share one. */
    Codec<Map<String, V>> byName(Codec<String> names) {
        return new Codec<>(
                values -> {
                    Map<String, Object> object = new LinkedHashMap<>();
                    values.forEach((name, value) -> object.put(name, encoder.apply(value)));
                    return object;
                },
                json -> json.map(decoder),
                (values, change) -> {
                    for (Map.Entry<String, V> entry : values.entrySet()) {
                        if (!names.rewriter.apply(entry.getKey(), change).equals(entry.getKey())
                                || !rewriter.apply(entry.getValue(), change).equals(entry.getValue())) {
                            Map<String, V> copy = new LinkedHashMap<>();
                            values.forEach((name, value) ->
                                    copy.put(names.rewriter.apply(name, change), rewriter.apply(value, change)));
                            return copy;
                        }
                    }
                    return values;
                });
    }

    /** Reads in another way, as where a file from elsewhere may say less. */
    Codec<V> readBy(Function<JsonValue, V> other) {
        return new Codec<>(encoder, other, rewriter);
    }

    /** Leaves some values as they are in redaction. */
    Codec<V> keeping(Predicate<V> isOwn) {
        return new Codec<>(
                encoder, decoder, (value, change) -> isOwn.test(value) ? value : rewriter.apply(value, change));
    }
}
