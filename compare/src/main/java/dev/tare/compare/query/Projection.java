package dev.tare.compare.query;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Identity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies a list of keys to benchmarks. It expands {@code .config}, and remembers the order in which values appear. */
public final class Projection {
    private final List<ProjectionField> fields;
    private final Set<String> placedParts;
    private final List<Map<String, Integer>> firstSeen = new ArrayList<>();

    /**
     * {@code .config} and {@code .fullname} stand for those of their parts that no option names. As in benchstat, the
     * values of {@code .config} are in alphabetical order by default.
     *
     * @param placed the keys that any projection names
     * @param configKeys the configuration keys of all benchmarks, in the order in which they appear
     */
    public Projection(List<ProjectionField> given, Set<String> placed, Collection<String> configKeys) {
        fields = given.stream()
                .flatMap(field -> !field.key().equals(BenchmarkKeys.CONFIG)
                        ? Stream.of(field)
                        : configKeys.stream()
                                .filter(key -> !placed.contains(key))
                                .map(key -> new ProjectionField(
                                        key, requireNonNullElse(field.order(), Comparator.naturalOrder()), List.of())))
                .toList();
        placedParts = placed.stream()
                .filter(key -> key.startsWith("/") || key.equals(BenchmarkKeys.NAME))
                .collect(Collectors.toSet());
        fields.forEach(field -> firstSeen.add(new HashMap<>()));
    }

    public List<String> keys() {
        return fields.stream().map(ProjectionField::key).toList();
    }

    /** A benchmark's value for each key. Call this in the order of the benchmarks, before {@link #order}. */
    public List<String> project(Identity id) {
        String[] values = new String[fields.size()];
        for (int i = 0; i < values.length; i++) {
            String key = fields.get(i).key();
            values[i] = key.equals(BenchmarkKeys.FULL_NAME)
                    ? BenchmarkKeys.fullNameWithout(id, placedParts)
                    : BenchmarkKeys.value(id, key);
            if (fields.get(i).order() == null) {
                firstSeen.get(i).putIfAbsent(values[i], firstSeen.get(i).size());
            }
        }
        return List.of(values);
    }

    public Comparator<List<String>> order() {
        return (left, right) -> {
            for (int i = 0; i < fields.size(); i++) {
                if (!left.get(i).equals(right.get(i))) {
                    Comparator<String> order = fields.get(i).order();
                    Map<String, Integer> ranks = firstSeen.get(i);
                    return order != null
                            ? order.compare(left.get(i), right.get(i))
                            : ranks.getOrDefault(left.get(i), 0) - ranks.getOrDefault(right.get(i), 0);
                }
            }
            return 0;
        };
    }
}
