package dev.tare.compare;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The benchmarks that fall into one cell of a table. Nearly always there is only one. */
final class CellBenchmarks {
    final Source source;
    final List<String> column;
    private final List<Benchmark> members = new ArrayList<>(1);
    private final List<Benchmark> originals = new ArrayList<>(1);
    private final List<List<String>> unplaced = new ArrayList<>(1);
    private @Nullable Benchmark pooled;

    /** The index of the pooled benchmark among the result's benchmarks. */
    final int index;

    CellBenchmarks(int index, Source source, List<String> column) {
        this.index = index;
        this.source = source;
        this.column = column;
    }

    /** {@code unplacedValues} are the benchmark's values for the keys that no option names. */
    void add(Benchmark benchmark, Benchmark original, List<String> unplacedValues) {
        originals.add(original);
        members.add(benchmark);
        unplaced.add(unplacedValues);
    }

    /** The keys in which the members differ, although the user did not ask to ignore them. */
    List<String> varying(List<String> unplacedKeys) {
        return members.size() == 1
                ? List.of()
                : IntStream.range(0, unplacedKeys.size())
                        .filter(key -> unplaced.stream()
                                        .map(unplacedValues -> unplacedValues.get(key))
                                        .distinct()
                                        .count()
                                > 1)
                        .mapToObj(unplacedKeys::get)
                        .toList();
    }

    /** Pools the members, once all have been added. The name is used if the members' own names differ. */
    void close(String name) {
        Benchmark all = merge(members);
        boolean alike = members.size() == 1
                || members.stream()
                        .allMatch(
                                member -> member.id().fullName().equals(all.id().fullName()));
        Identity id =
                alike ? all.id() : Identity.withLabels(name, Map.of(), all.id().config());
        String variant = TableLayout.title(column);
        pooled = id.variant().equals(variant) ? all : all.with(id.withVariant(variant));
    }

    Benchmark benchmark() {
        return requireNonNull(pooled);
    }

    /** The pooled benchmark, including the metrics that a filter on units has left out. */
    Benchmark unfiltered() {
        return merge(originals);
    }

    /** The contracts of those members that come from a matrix. Pooling would lose this information. */
    List<String> contracts() {
        List<String> contracts = new ArrayList<>(0);
        for (Benchmark member : members) {
            String contract = member.id().config().get(MatrixCell.CONTRACT);
            if (contract != null && member.id().labels().containsKey(MatrixCell.WORKLOAD)) {
                contracts.add(contract);
            }
        }
        return contracts;
    }

    /** Pools samples into one benchmark, with the configuration that all share. If any has failed, so has the pool. */
    static Benchmark merge(List<Benchmark> benchmarks) {
        Benchmark first = benchmarks.getFirst();
        if (benchmarks.size() == 1) {
            return first;
        }
        Map<String, Metric.Builder> builders = new LinkedHashMap<>();
        Map<String, String> config = new LinkedHashMap<>(first.id().config());
        for (Benchmark benchmark : benchmarks) {
            benchmark
                    .metrics()
                    .forEach((name, metric) -> builders.computeIfAbsent(name, key -> new Metric.Builder(metric.unit()))
                            .addAll(metric));
            config.entrySet().retainAll(benchmark.id().config().entrySet());
        }
        Map<String, Metric> metrics = new LinkedHashMap<>();
        builders.forEach((name, builder) -> metrics.put(name, builder.build()));
        Benchmark worst = benchmarks.stream()
                .filter(benchmark -> !benchmark.isOk())
                .findFirst()
                .orElse(first);
        return new Benchmark(
                first.id().withConfig(config),
                worst.status(),
                worst.reason(),
                metrics,
                benchmarks.stream()
                        .flatMap(benchmark -> benchmark.exitCodes().stream())
                        .toList());
    }
}
