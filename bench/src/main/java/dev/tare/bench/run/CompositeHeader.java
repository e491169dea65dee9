package dev.tare.bench.run;

import java.util.List;

/**
 * The token that starts a value with parts: an object, or a list, set or map.
 *
 * @param size how many parts follow
 * @param fields the parts' names; empty if the parts have only positions
 */
record CompositeHeader(String type, int size, List<String> fields) {
    static final String ENTRY = "entry";

    /** The step of a path that leads to this part, such as {@code [2]} or {@code .start}. */
    String step(int part) {
        return fields.isEmpty() ? "[" + part + "]" : "." + fields.get(part);
    }
}
