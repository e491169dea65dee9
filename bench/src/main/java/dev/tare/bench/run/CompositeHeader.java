package dev.tare.bench.run;

import java.util.List;

/**
 * The head of a value with parts: an object, or a list, set or map.
 *
 * @param size how many parts follow
 * @param fields their names, or nothing where they have only positions
 */
record CompositeHeader(String type, int size, List<String> fields) {
    static final String ENTRY = "entry";

    /** How a path gets from this value to its part. */
    String step(int part) {
        return fields.isEmpty() ? "[" + part + "]" : "." + fields.get(part);
    }
}
