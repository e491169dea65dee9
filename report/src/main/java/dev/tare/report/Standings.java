package dev.tare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.text.Numbers;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The matrices of a result in their declared order, and who is ahead in each row. Every view of them asks here. */
public final class Standings {
    /** For each contract its rows, and for each row its cells. */
    public final List<List<List<MatrixCell>>> contracts;

    private final IdentityHashMap<Benchmark, Comparison> ratios = new IdentityHashMap<>();

    public Standings(Result result) {
        List<Benchmark> all = result.benchmarks();
        contracts = by(all.stream().flatMap(one -> MatrixCell.of(one).stream()).toList(), MatrixCell::contract).stream()
                .map(cells -> by(cells, cell -> cell.benchmark().id().labels()).stream()
                        .sorted(Comparator.comparingInt(row -> row.getFirst().row()))
                        .toList())
                .toList();
        for (Comparison comparison : result.comparisons()) {
            Benchmark candidate = all.get(comparison.candidate());
            if (comparison.metric().equals(Metric.TIME)
                    && comparison.change().isRatio()
                    && MatrixCell.of(all.get(comparison.baseline()))
                            .filter(MatrixCell::isOwn)
                            .isPresent()
                    && MatrixCell.of(candidate)
                            .filter(cell -> !cell.isOwn() && cell.fact(MatrixCell.REPORT_ONLY) == null)
                            .isPresent()) {
                ratios.put(candidate, comparison);
            }
        }
    }

    /** A competitor's time over the author's, where the result compares the two. */
    public Optional<Comparison> ratio(MatrixCell cell) {
        return Optional.ofNullable(ratios.get(cell.benchmark()));
    }

    public boolean isAhead(MatrixCell cell) {
        return ratio(cell).filter(ratio -> ratio.change().estimate() < 1).isPresent();
    }

    /** Empty where no row has a ratio. */
    public Optional<String> sentence() {
        List<List<MatrixCell>> compared = contracts.stream()
                .flatMap(List::stream)
                .filter(row -> row.stream().anyMatch(cell -> ratio(cell).isPresent()))
                .toList();
        long lost = compared.stream()
                .filter(row -> row.stream().anyMatch(this::isAhead))
                .count();
        return compared.isEmpty()
                ? Optional.empty()
                : Optional.of("A competitor is ahead in " + (lost == 0 ? "none" : lost) + " of "
                        + Numbers.count(compared.size(), "comparable row") + ".");
    }

    static List<List<MatrixCell>> by(List<MatrixCell> cells, Function<MatrixCell, Object> key) {
        return List.copyOf(cells.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values());
    }
}
