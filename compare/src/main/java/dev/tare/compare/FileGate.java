package dev.tare.compare;

import static java.util.Objects.requireNonNull;

import dev.tare.core.judge.GatePolicy;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.stats.Replicates;
import dev.tare.core.stats.UnpairedGate;
import dev.tare.core.stats.UnpairedStatistics;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds every benchmark of the first column against each other column. */
final class FileGate {
    private record Pair(
            String name,
            String metric,
            CellBenchmarks baseline,
            @Nullable CellBenchmarks candidate) {}

    private FileGate() {}

    static Gate judge(TableLayout arrangement, FileComparison.Settings settings, double limit) {
        List<List<String>> columns = arrangement.columns;
        List<Pair> pairs = new ArrayList<>();
        List<Gate.Check> checks = new ArrayList<>();
        for (TableLayout.Section section : arrangement.sections) {
            for (TableLayout.Line line : section.lines()) {
                CellBenchmarks baseline = line.in(columns.getFirst());
                for (List<String> column : columns.subList(1, columns.size())) {
                    CellBenchmarks candidate = line.in(column);
                    String name = line.name() + (columns.size() > 2 ? " in " + TableLayout.title(column) : "");
                    if (candidate != null && candidate.benchmark().status() == Status.FAILED) {
                        checks.add(new Gate.Check(
                                name,
                                Standing.FAILED,
                                "it failed: "
                                        + GatePolicy.failure(null, candidate.benchmark())
                                                .orElseThrow()));
                    } else if (baseline != null && hasUnusableFigures(baseline.benchmark())) {
                        checks.add(new Gate.Check(
                                name,
                                Standing.UNDECIDED,
                                "in the baseline, " + baseline.benchmark().reason()));
                    } else if (baseline != null && baseline.benchmark().isOk()) {
                        Benchmark benchmark = baseline.benchmark();
                        for (String metric : settings.gatesEveryUnit()
                                ? benchmark.metrics().keySet()
                                : Set.of(benchmark.mainMetric())) {
                            pairs.add(new Pair(name, metric, baseline, candidate));
                        }
                    }
                }
            }
        }
        Rule rule = settings.rule().shared(pairs.size(), true);
        UnpairedStatistics statistics = new UnpairedStatistics(rule, settings.confidence());
        UnpairedGate gate = new UnpairedGate(limit, rule);
        checks.addAll(pairs.parallelStream()
                .map(pair -> check(pair, settings.rule().statistic(), statistics, gate))
                .toList());
        return new Gate(limit, settings.rule().statistic(), checks);
    }

    /** Such a benchmark ran, unlike one that was skipped, so a gate cannot pass over it. */
    private static boolean hasUnusableFigures(Benchmark benchmark) {
        return benchmark.status() == Status.UNSUPPORTED && !benchmark.metrics().isEmpty();
    }

    private static Gate.Check check(Pair pair, Statistic statistic, UnpairedStatistics statistics, UnpairedGate gate) {
        Benchmark baseline = pair.baseline().unfiltered();
        Benchmark candidate = pair.candidate() == null ? null : pair.candidate().unfiltered();
        String metric = pair.metric();
        Metric expected = requireNonNull(pair.baseline().benchmark().metrics().get(metric));
        Metric samples = candidate == null ? null : candidate.metrics().get(metric);
        Optional<String> failure = GatePolicy.failure(baseline, candidate)
                .or(() -> GatePolicy.loss(metric, expected, samples))
                .or(() -> Optional.of(GatePolicy.OTHER_EXIT_STATUS)
                        .filter(any -> !baseline.endedLike(requireNonNull(candidate))));
        if (failure.isPresent()) {
            return new Gate.Check(pair.name(), Standing.FAILED, failure.get());
        }
        CellBenchmarks pool = requireNonNull(pair.candidate());
        Replicates before = new Replicates(expected, statistic);
        Replicates after = new Replicates(requireNonNull(samples), statistic);
        if (before.unit().better() == Unit.Better.UNKNOWN) {
            return new Gate.Check(
                    pair.name(), Standing.UNDECIDED, "it is not known whether more " + metric + " is better");
        }
        Comparison comparison = statistics.compare(metric, pair.baseline().index, before, pool.index, after);
        Standing standing = gate.judge(before, after, comparison);
        String reason = Double.isNaN(comparison.change().estimate())
                ? "there are too few samples for a p95"
                : before.unit().label(metric) + " changed "
                        + (before.centre() > 0
                                ? "by " + Numbers.signedPercent(after.centre() / before.centre() - 1, 1)
                                : "from " + Numbers.shortest(before.centre()) + " to "
                                        + Numbers.shortest(after.centre()));
        if (standing == Standing.UNDECIDED && !Double.isNaN(comparison.change().estimate())) {
            int fewest = Math.min(before.count(), after.count());
            reason += fewest == 0
                    ? ", and a summary cannot settle it"
                    : fewest < UnpairedGate.FEWEST_VALUES
                            ? ", and a gate needs at least " + UnpairedGate.FEWEST_VALUES + " "
                                    + pool.source.replicate()
                            : ", but noise, rounding or drift within the files reaches across the limit";
        } else if (standing == Standing.FAILED
                && statistic == Statistic.MEDIAN
                && before.count() > 0
                && after.count() > 0
                && before.sorted().mean() > 0) {
            reason += " ("
                    + Numbers.signedPercent(
                            after.sorted().mean() / before.sorted().mean() - 1, 1) + " in the mean)";
        }
        return new Gate.Check(pair.name(), standing, reason);
    }
}
