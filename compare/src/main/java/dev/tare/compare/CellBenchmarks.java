package dev.tare.compare;

import static java.util.Objects.requireNonNullElse;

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
    /**
     * One of the benchmarks.
     *
     * @param unfiltered null unless a filter on units has left out some of its metrics
     * @param unplaced its values for the keys that no option names
     */
    record Member(Benchmark kept, @Nullable Benchmark unfiltered, List<String> unplaced) {}

    final Source source;
    final List<String> column;
    private Benchmark pooled;

    /** The benchmark with all its metrics; null if that is the pooled one, as it is without a filter on units. */
    private @Nullable Benchmark unfiltered;

    /** Null unless there are several. */
    private @Nullable List<Member> members;

    private final List<String> firstUnplaced;

    /** The index of the pooled benchmark among the result's benchmarks. */
    final int index;

    CellBenchmarks(int index, Source source, List<String> column, Member first) {
        this.index = index;
        this.source = source;
        this.column = column;
        pooled = first.kept();
        unfiltered = first.unfiltered();
        firstUnplaced = first.unplaced();
    }

    void add(Member member) {
        if (members == null) {
            members = new ArrayList<>(List.of(new Member(pooled, unfiltered, firstUnplaced)));
        }
        members.add(member);
    }

    /** The keys in which the members differ, although the user did not ask to ignore them. */
    List<String> varying(List<String> unplacedKeys) {
        List<Member> all = members;
        return all == null
                ? List.of()
                : IntStream.range(0, unplacedKeys.size())
                        .filter(key -> all.stream()
                                .anyMatch(member -> !member.unplaced().get(key).equals(firstUnplaced.get(key))))
                        .mapToObj(unplacedKeys::get)
                        .toList();
    }

    /** Pools the members, once all have been added. The name is used if the members' own names differ. */
    void close(String name) {
        Identity id = pooled.id();
        if (members != null) {
            String fullName = id.fullName();
            pooled = merge(members.stream().map(Member::kept).toList());
            if (members.stream().anyMatch(member -> member.unfiltered() != null)) {
                unfiltered = merge(members.stream()
                        .map(member -> requireNonNullElse(member.unfiltered(), member.kept()))
                        .toList());
            }
            id = members.stream()
                            .allMatch(member -> member.kept().id().fullName().equals(fullName))
                    ? pooled.id()
                    : Identity.withLabels(name, Map.of(), pooled.id().config());
        }
        String variant = TableLayout.title(column);
        if (members != null || !id.variant().equals(variant)) {
            pooled = pooled.with(id.withVariant(variant));
        }
    }

    Benchmark benchmark() {
        return pooled;
    }

    /** The pooled benchmark, including the metrics that a filter on units has left out. */
    Benchmark unfiltered() {
        return requireNonNullElse(unfiltered, pooled);
    }

    /** Before pooling, which would lose them: the contracts of those members that come from a matrix. */
    List<String> contracts() {
        List<String> contracts = new ArrayList<>(0);
        for (Benchmark member : members == null
                ? List.of(pooled)
                : members.stream().map(Member::kept).toList()) {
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
