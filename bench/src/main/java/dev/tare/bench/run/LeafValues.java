package dev.tare.bench.run;

import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that have no parts, each turned into a token that cannot change. */
final class LeafValues {
    /** A value that its type and text describe in full. */
    record TextValue(String type, String text) {}

    static final TextValue NULL = new TextValue("", "null");

    private static final Set<Class<?>> SCALARS = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private static final List<Class<?>> IMMUTABLE_TEXT_TYPES = List.of(
            BigInteger.class,
            BigDecimal.class,
            UUID.class,
            URI.class,
            Path.class,
            File.class,
            Locale.class,
            Charset.class,
            Class.class,
            TemporalAccessor.class,
            TemporalAmount.class,
            ZoneId.class,
            OptionalInt.class,
            OptionalLong.class,
            OptionalDouble.class);

    private static final List<Class<?>> MUTABLE_TEXT_TYPES =
            List.of(BitSet.class, AtomicBoolean.class, AtomicInteger.class, AtomicLong.class);

    /** For a JDK class that is compared by its text, the name of its public type; otherwise the empty string. */
    private static final ClassValue<String> TEXT_TYPE_NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return type.getClassLoader() != null
                    ? ""
                    : Stream.concat(IMMUTABLE_TEXT_TYPES.stream(), MUTABLE_TEXT_TYPES.stream())
                            .filter(known -> known.isAssignableFrom(type))
                            .map(Class::getSimpleName)
                            .findFirst()
                            .orElse("");
        }
    };

    private LeafValues() {}

    static boolean isScalar(Object value) {
        return SCALARS.contains(value.getClass());
    }

    static boolean isImmutable(Object value) {
        return isScalar(value)
                || value instanceof Enum
                || IMMUTABLE_TEXT_TYPES.stream().anyMatch(type -> type.isInstance(value));
    }

    /** Null for a value that has parts. */
    static @Nullable Object token(Object value) {
        if (isScalar(value)) {
            return value;
        }
        if (value instanceof CharSequence text) {
            return text.toString();
        }
        if (value instanceof Enum<?> constant) {
            return new TextValue(constant.getDeclaringClass().getName(), constant.name());
        }
        if (value instanceof ByteBuffer buffer) {
            return PrimitiveArray.of(buffer);
        }
        if (value.getClass().isArray()) {
            return value instanceof Object[] ? null : PrimitiveArray.of(value);
        }
        String type = TEXT_TYPE_NAMES.get(value.getClass());
        return type.isEmpty() ? null : new TextValue(type, value.toString());
    }
}
