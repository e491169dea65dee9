package dev.tare.core.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one JSON object, which stands for a record of type R. A mapping names each field once, with how to get
 * it from the record, and builds a record from the values that it is handed back. The one mapping then serves to
 * write, to read and to redact, so no field can be forgotten in one of the three.
 */
abstract class Fields<R> {
    /** What becomes of a field whose value is null. */
    enum WhenNull {
        NEVER,
        WRITE_NULL,
        LEAVE_OUT
    }

    abstract <V> @Nullable V field(String key, Function<R, @Nullable V> getter, Codec<V> codec, WhenNull whenNull);

    /** A record whose fields stand among this object's. It is null in a file that lacks the key, where one is given. */
    abstract <V> @Nullable V inline(
            @Nullable String key, Function<R, @Nullable V> getter, Function<Fields<V>, V> mapping);

    /** Whether a field is there and null, where that means something else than its absence. */
    abstract boolean isNull(String key, Predicate<R> test);

    /** More fields of this record, in an object that has already been mapped. */
    Fields<R> within(String key) {
        return this;
    }

    /** A field for other programs. tare works it out again, and never reads it. */
    void derived(String key, Function<R, @Nullable Object> value) {}

    /** A list or map that is missing from a file is empty, and a flag false. */
    final <V> V get(String key, Function<R, V> getter, Codec<V> codec) {
        return requireNonNull(field(key, getter, codec, WhenNull.NEVER));
    }

    final <V> V getOr(String key, Function<R, V> getter, Codec<V> codec, V ifMissing) {
        return requireNonNullElse(field(key, getter, codec, WhenNull.WRITE_NULL), ifMissing);
    }

    /** The usual value is not written. */
    final <V> V unless(String key, Function<R, V> getter, Codec<V> codec, V usual) {
        V value = this.<V>optional(
                key, record -> usual.equals(getter.apply(record)) ? null : getter.apply(record), codec);
        return value == null ? usual : value;
    }

    final <V> @Nullable V nullable(String key, Function<R, @Nullable V> getter, Codec<V> codec) {
        return field(key, getter, codec, WhenNull.WRITE_NULL);
    }

    final <V> @Nullable V optional(String key, Function<R, @Nullable V> getter, Codec<V> codec) {
        return field(key, getter, codec, WhenNull.LEAVE_OUT);
    }

    final <V> V include(Function<R, V> getter, Function<Fields<V>, V> mapping) {
        return requireNonNull(inline(null, getter, mapping));
    }

    static final class Writing<R> extends Fields<R> {
        private final R record;
        private final Map<String, @Nullable Object> object;

        Writing(R record, Map<String, @Nullable Object> object) {
            this.record = record;
            this.object = object;
        }

        @Override
        <V> @Nullable V field(String key, Function<R, @Nullable V> getter, Codec<V> codec, WhenNull whenNull) {
            V value = getter.apply(record);
            if (value != null || whenNull == WhenNull.WRITE_NULL) {
                object.put(key, value == null ? null : codec.encoder().apply(value));
            }
            return value;
        }

        @Override
        <V> @Nullable V inline(@Nullable String key, Function<R, @Nullable V> getter, Function<Fields<V>, V> mapping) {
            V value = getter.apply(record);
            return value == null ? null : mapping.apply(new Writing<>(value, object));
        }

        @Override
        boolean isNull(String key, Predicate<R> test) {
            if (test.test(record)) {
                object.put(key, null);
            }
            return test.test(record);
        }

        @Override
        Fields<R> within(String key) {
            return new Writing<>(record, Codec.asObject(object.get(key)));
        }

        @Override
        void derived(String key, Function<R, @Nullable Object> value) {
            object.put(key, value.apply(record));
        }
    }

    static final class Reading<R> extends Fields<R> {
        private final JsonValue object;

        Reading(JsonValue object) {
            this.object = object;
        }

        @Override
        <V> @Nullable V field(String key, Function<R, @Nullable V> getter, Codec<V> codec, WhenNull whenNull) {
            JsonValue value = object.get(key);
            return value.exists() || whenNull == WhenNull.NEVER
                    ? codec.decoder().apply(value)
                    : null;
        }

        @Override
        <V> @Nullable V inline(@Nullable String key, Function<R, @Nullable V> getter, Function<Fields<V>, V> mapping) {
            return key == null || object.get(key).exists() ? mapping.apply(new Reading<>(object)) : null;
        }

        @Override
        boolean isNull(String key, Predicate<R> test) {
            return object.has(key) && !object.get(key).exists();
        }

        @Override
        Fields<R> within(String key) {
            return new Reading<>(object.get(key));
        }
    }

    static final class Rewriting<R> extends Fields<R> {
        private final R record;
        private final Rewriter rewriter;

        Rewriting(R record, Rewriter rewriter) {
            this.record = record;
            this.rewriter = rewriter;
        }

        @Override
        <V> @Nullable V field(String key, Function<R, @Nullable V> getter, Codec<V> codec, WhenNull whenNull) {
            V value = getter.apply(record);
            return value == null ? null : codec.rewriter().apply(value, rewriter);
        }

        @Override
        <V> @Nullable V inline(@Nullable String key, Function<R, @Nullable V> getter, Function<Fields<V>, V> mapping) {
            V value = getter.apply(record);
            return value == null ? null : mapping.apply(new Rewriting<>(value, rewriter));
        }

        @Override
        boolean isNull(String key, Predicate<R> test) {
            return test.test(record);
        }
    }
}
