package dev.tare.bench.run;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object or collection split into its parts, in an order that depends only on its content. */
record CompositeValue(CompositeHeader shape, List<? extends @Nullable Object> values) {
    private record Layout(CompositeHeader shape, List<Field> fields, boolean readable) {}

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            boolean readable = !type.isHidden() && type != Object.class;
            for (Class<?> level = type; level != Object.class && level != Record.class; level = level.getSuperclass()) {
                // Many classes of the JDK keep all their state in transient fields, so a closed class is refused
                // even if it has no other fields.
                readable &= level.getModule().isOpen(level.getPackageName(), CompositeValue.class.getModule())
                        || level == Number.class;
                fields.addAll(declaredBy(level));
            }
            readable = readable && fields.stream().allMatch(Field::trySetAccessible);
            List<String> names = fields.stream().map(Field::getName).toList();
            return new Layout(new CompositeHeader(type.getName(), names.size(), names), fields, readable);
        }
    };

    private static final CompositeHeader ENTRY = new CompositeHeader(CompositeHeader.ENTRY, 2, List.of("key", "value"));

    static CompositeValue of(Object value, ContentTraversal traversal) throws UnhashableException {
        if (value instanceof Object[] array) {
            return listed("array", Arrays.asList(array));
        }
        if (value instanceof Set<?> set) {
            return listed("set", traversal.sorted(set, element -> element));
        }
        if (value instanceof Collection<?> collection) {
            return listed("list", Arrays.asList(collection.toArray()));
        }
        if (value instanceof Map<?, ?> map) {
            List<Map.Entry<?, ?>> entries = new ArrayList<>();
            // The entries are copied, because some maps reuse one entry object.
            map.forEach((key, held) -> entries.add(new SimpleImmutableEntry<>(key, held)));
            return listed("map", traversal.sorted(entries, Map.Entry::getKey));
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return new CompositeValue(ENTRY, Arrays.asList(entry.getKey(), entry.getValue()));
        }
        if (value instanceof Optional<?> optional) {
            return listed("Optional", optional.stream().toList());
        }
        return fieldsOf(value);
    }

    private static CompositeValue listed(String type, List<? extends @Nullable Object> values) {
        return new CompositeValue(new CompositeHeader(type, values.size(), List.of()), values);
    }

    private static CompositeValue fieldsOf(Object value) throws UnhashableException {
        Class<?> type = value.getClass();
        Layout layout = LAYOUTS.get(type);
        if (!layout.readable()) {
            throw new UnhashableException("it holds " + (type.isHidden() ? "a lambda" : "a " + type.getName())
                    + "; use plain data for inputs and outputs, and convert it in prepare(...) or time(..., toOutput)");
        }
        List<@Nullable Object> values = new ArrayList<>(layout.fields().size());
        try {
            for (Field field : layout.fields()) {
                values.add(field.get(value));
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("a field that was opened is closed", e);
        }
        return new CompositeValue(layout.shape(), values);
    }

    /** Reflection promises an order only for the components of a record. */
    private static List<Field> declaredBy(Class<?> type) {
        List<String> components = type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList()
                : List.of();
        return Stream.of(type.getDeclaredFields())
                .filter(field -> !field.isSynthetic()
                        && !Modifier.isStatic(field.getModifiers())
                        && !Modifier.isTransient(field.getModifiers()))
                .sorted(Comparator.comparingInt((Field field) -> components.indexOf(field.getName()))
                        .thenComparing(Field::getName))
                .toList();
    }
}
