package dev.tare.report.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.text.Lists;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.document.Highlight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The matrices of a result in their declared order, and who is ahead in each row. Every view of them asks here. */
public final class Matrices {
    public final List<ContractRows> contracts = new ArrayList<>();
    private final IdentityHashMap<Benchmark, Comparison> ratios = new IdentityHashMap<>();

    /** The rows of one contract. */
    public record ContractRows(String name, List<Row> rows) {
        public Stream<MatrixCell> cells() {
            return rows.stream().flatMap(row -> row.cells().stream());
        }

        /** The first cell of each implementation, with the author's own first. */
        public List<MatrixCell> implementations() {
            Stream<MatrixCell> ownFirst = cells().sorted(Comparator.comparing(cell -> !cell.isOwn()));
            return by(ownFirst, MatrixCell::implementation).stream()
                    .map(List::getFirst)
                    .toList();
        }
    }

    /** The cells of one workload. */
    public record Row(List<MatrixCell> cells) {
        public String name() {
            return BenchmarkNames.workload(cells.getFirst());
        }

        public BenchmarkGroup timed() {
            Stream<Benchmark> all = cells.stream().map(MatrixCell::benchmark);
            return new BenchmarkGroup(
                    all.filter(cell -> cell.isOk() && cell.time() != null).toList());
        }

        /** The values that its cells have for a key such as {@link MatrixCell#STATE}. */
        public List<String> facts(String key) {
            return cells.stream()
                    .flatMap(cell -> Stream.ofNullable(cell.fact(key)))
                    .distinct()
                    .toList();
        }

        /** The cell of the same implementation as this cell of another row. */
        public Optional<MatrixCell> cellLike(MatrixCell other) {
            return cells.stream()
                    .filter(cell -> cell.implementation().equals(other.implementation()))
                    .findFirst();
        }
    }

    public Matrices(Result result) {
        List<Benchmark> all = result.benchmarks();
        Stream<MatrixCell> cells = all.stream().flatMap(benchmark -> MatrixCell.of(benchmark).stream());
        for (List<MatrixCell> contract : by(cells, MatrixCell::contract)) {
            List<List<MatrixCell>> rows =
                    by(contract.stream(), cell -> cell.benchmark().id().labels());
            rows.sort(Comparator.comparingInt(row -> row.getFirst().row()));
            contracts.add(new ContractRows(
                    contract.getFirst().contract(), rows.stream().map(Row::new).toList()));
        }
        for (Comparison comparison : result.comparisons()) {
            Benchmark candidate = all.get(comparison.candidate());
            if (comparison.metric().equals(Metric.TIME)
                    && comparison.change().isRatio()
                    && isOfCompetitor(result, comparison)
                    && !candidate.id().config().containsKey(MatrixCell.REPORT_ONLY)) {
                ratios.put(candidate, comparison);
            }
        }
    }

    /** Whether a competitor is the candidate, and the author's own implementation the baseline. */
    public static boolean isOfCompetitor(Result result, Comparison comparison) {
        MatrixCell baseline = new MatrixCell(result.benchmarks().get(comparison.baseline()));
        Optional<MatrixCell> candidate = MatrixCell.of(result.benchmarks().get(comparison.candidate()));
        return baseline.isOwn() && candidate.isPresent() && !candidate.get().isOwn();
    }

    /** The benchmarks that are in no matrix. */
    public static List<Benchmark> outside(Result result) {
        return result.benchmarks().stream()
                .filter(benchmark -> MatrixCell.of(benchmark).isEmpty())
                .toList();
    }

    /** A competitor's time over the author's, with any verdict. Empty unless the result compares the two. */
    public String ratio(Benchmark cell) {
        Comparison ratio = ratios.get(cell);
        return ratio == null
                ? ""
                : Figures.factor(ratio.change().estimate())
                        + (VerdictSentences.seeksVerdict(ratio) ? " (" + VerdictSentences.word(ratio) + ")" : "");
    }

    public boolean isAhead(Benchmark cell) {
        Comparison ratio = ratios.get(cell);
        return ratio != null && ratio.change().estimate() < 1;
    }

    /** Says in which rows a competitor is ahead. Empty where no row has a ratio. */
    public Optional<Block.Notice> losses() {
        int compared = 0;
        List<String> lost = new ArrayList<>();
        for (ContractRows contract : contracts) {
            List<MatrixCell> implementations = contract.implementations();
            for (Row row : contract.rows()) {
                compared += row.cells().stream().anyMatch(cell -> ratios.containsKey(cell.benchmark())) ? 1 : 0;
                String ahead = implementations.stream()
                        .flatMap(implementation -> row.cellLike(implementation).stream())
                        .filter(cell -> isAhead(cell.benchmark()))
                        .map(cell -> cell.implementation() + " at " + ratio(cell.benchmark()))
                        .collect(joining("; "));
                if (!ahead.isEmpty()) {
                    lost.add(contract.name() + "/" + row.name() + ": " + ahead);
                }
            }
        }
        String headline = "A competitor is ahead in " + (lost.isEmpty() ? "none" : lost.size()) + " of "
                + Numbers.count(compared, "comparable row") + ".";
        Highlight highlight = lost.isEmpty() ? Highlight.SAME : Highlight.MIXED;
        List<String> details = Lists.abridged(lost, ResultNotices.MOST_LISTED, "");
        return compared == 0 ? Optional.empty() : Optional.of(new Block.Notice(highlight, headline, details));
    }

    static List<List<MatrixCell>> by(Stream<MatrixCell> cells, Function<MatrixCell, Object> key) {
        return new ArrayList<>(
                cells.collect(groupingBy(key, LinkedHashMap::new, toList())).values());
    }
}
