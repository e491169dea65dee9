package dev.tare.report.document;

import static dev.tare.report.document.Inline.strong;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A titled list of names and values, in the order of adding. */
public record FactList(String title, Map<String, String> values) {
    public FactList(String title) {
        this(title, new LinkedHashMap<>());
    }

    /** Leaves out what is not known. */
    public FactList add(String name, @Nullable Object value) {
        if (value != null && !value.toString().isEmpty()) {
            values.put(name, value.toString());
        }
        return this;
    }

    public Block.Items asItems() {
        return new Block.Items(strong(title), values.keySet().stream().map(name -> name + ": " + values.get(name)));
    }
}
