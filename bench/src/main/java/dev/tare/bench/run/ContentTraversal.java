package dev.tare.bench.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Visits a value and all its parts. It keeps a stack of its own, since a linked list is as deep as it is long. */
final class ContentTraversal {
    private record Level(Object value, Iterator<? extends @Nullable Object> parts) {}

    /** @param key a scalar, which has a natural order among its own kind, or the hash of anything else */
    private record Keyed<T>(Object key, T item) implements Comparable<Keyed<T>> {
        @Override
        @SuppressWarnings("unchecked")
        public int compareTo(Keyed<T> other) {
            return key.getClass() == other.key.getClass()
                    ? ((Comparable<Object>) key).compareTo(other.key)
                    : key.getClass().getName().compareTo(other.key.getClass().getName());
        }
    }

    private final Set<Object> ancestors = Collections.newSetFromMap(new IdentityHashMap<>());

    List<Object> tokens(@Nullable Object root) throws UnhashableException {
        List<Object> tokens = new ArrayList<>();
        Deque<Level> levels = new ArrayDeque<>();
        visit(root, tokens, levels);
        while (!levels.isEmpty()) {
            Level level = levels.getFirst();
            if (level.parts().hasNext()) {
                visit(level.parts().next(), tokens, levels);
            } else {
                ancestors.remove(levels.pop().value());
            }
        }
        return tokens;
    }

    private void visit(@Nullable Object value, List<Object> tokens, Deque<Level> levels) throws UnhashableException {
        if (value == null) {
            tokens.add(LeafValues.NULL);
            return;
        }
        Object leaf = LeafValues.token(value);
        if (leaf != null) {
            tokens.add(leaf);
            return;
        }
        if (!ancestors.add(value)) {
            throw new UnhashableException("a " + value.getClass().getName()
                    + " in it contains itself; make the field that points back transient");
        }
        CompositeValue parts = CompositeValue.of(value, this);
        tokens.add(parts.shape());
        levels.push(new Level(value, parts.values().iterator()));
    }

    /** The order in which a set or map is iterated may differ between equal ones, and between JVMs. */
    <T extends @Nullable Object> List<T> sorted(Collection<T> items, Function<T, @Nullable Object> keyOf)
            throws UnhashableException {
        List<Keyed<T>> keyed = new ArrayList<>(items.size());
        for (T item : items) {
            Object key = keyOf.apply(item);
            keyed.add(new Keyed<>(key != null && LeafValues.isScalar(key) ? key : ContentDigest.of(tokens(key)), item));
        }
        return keyed.stream().sorted().map(Keyed::item).toList();
    }
}
