package dev.tare.bench.run;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Declarations of one kind, in order and by name. A repeated or unknown name is a {@link DeclarationException}. */
final class NameTable<T> {
    private final Map<String, T> byName = new LinkedHashMap<>();
    private final String owner;
    private final String kind;

    NameTable(String owner, String kind) {
        this.owner = owner;
        this.kind = kind;
    }

    T add(String name, T thing) {
        DeclarationException.requireLine(name, "in " + owner + ", the name of each " + kind);
        if (byName.putIfAbsent(name, thing) != null) {
            throw new DeclarationException(owner + " declares the " + kind + " '" + name + "' twice");
        }
        return thing;
    }

    T get(String name) {
        T thing = byName.get(name);
        if (thing == null) {
            throw new DeclarationException(owner + " has no " + kind + " '" + name + "'"
                    + (byName.isEmpty() ? "" : "; it has '" + String.join("', '", byName.keySet()) + "'"));
        }
        return thing;
    }

    Map<String, T> asMap() {
        return Collections.unmodifiableMap(byName);
    }

    Collection<T> all() {
        return byName.values();
    }

    Collection<T> atLeastOne() {
        if (byName.isEmpty()) {
            throw new DeclarationException(owner + " declares no " + kind);
        }
        return all();
    }
}
