package dev.tare.compare.query;

import dev.tare.core.model.Identity;

/** Selects metrics of benchmarks, in benchstat's language: {@code key:value}, AND, OR, minus and parentheses. */
@FunctionalInterface
public interface Filter {
    /** The unit is the metric's label, such as {@code sec/op}. */
    boolean keeps(Identity benchmark, String unit);

    /** Throws {@code UsageException} for a mistake. */
    static Filter parse(String query) {
        return new FilterParser(new QueryScanner("-filter", query)).whole();
    }
}
