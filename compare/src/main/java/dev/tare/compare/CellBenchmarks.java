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

/** The benchmarks that fall into one place of a table, which nearly always is just one. */
final class CellBenchmarks {
    final Source source;
    final List<String> column;
    private final List<Benchmark> members = new ArrayList<>(1);
    private final List<Benchmark> originals = new ArrayList<>(1);
    private final List<List<String>> residues = new ArrayList<>(1);
    private @Nullable Benchmark pooled;

    /** Its place among the result's benchmarks. */
    final int index;

    CellBenchmarks(int index, Source source, List<String> column) {
        this.index = index;
        this.source = source;
        this.column = column;
    }

    /** The residue is the benchmark's values for the keys that no projection names. */
    void add(Benchmark benchmark, Benchmark original, List<String> residue) {
        originals.add(original);
        members.add(benchmark);
        residues.add(residue);
    }

    /** The keys in which members differ, though nobody asked to ignore them. */
    List<String> varying(List<String> residueKeys) {
        return members.size() == 1
                ? List.of()
                : IntStream.range(0, residueKeys.size())
                        .filter(key -> residues.stream()
                                        .map(residue -> residue.get(key))
                                        .distinct()
                                        .count()
                                > 1)
                        .mapToObj(residueKeys::get)
                        .toList();
    }

    /** Fixes the pool. The name serves where the members' own names differ. */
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

    /** With the metrics that a filter on units has left out. */
    Benchmark unfiltered() {
        return merge(originals);
    }

    /** Of its members that are cells of a matrix. Pooling would lose them. */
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

    /** One benchmark with all their samples, and the configuration that they share. If one failed, so has this. */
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
