package dev.tare.html;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A titled list of names and values, in the order of adding. */
record Facts(String title, Map<String, String> values) {
    Facts(String title) {
        this(title, new LinkedHashMap<>());
    }

    /** Leaves out what is not known. */
    Facts add(String name, @Nullable Object value) {
        if (value != null && !value.toString().isEmpty()) {
            values.put(name, value.toString());
        }
        return this;
    }
}
