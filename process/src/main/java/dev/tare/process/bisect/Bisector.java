package dev.tare.process.bisect;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Numbers;
import dev.tare.process.command.OutputTail;
import dev.tare.process.git.GitRepository;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first slow commit. Each commit that is tried is measured against the good end, until it is shown to have
 * more or less than half of the slowdown between the ends. Every measurement gets an equal share of alpha.
 */
public final class Bisector {
    /** Builds two commits and measures the command on both. The operator adapts the user's rule to this step. */
    public interface Meter {
        Result measure(Bisection.Commit baseline, Bisection.Commit candidate, UnaryOperator<Rule> rule)
                throws IOException;
    }

    private static final double SHARE_THAT_EXPLAINS_A_SLOWDOWN = 0.75;

    private final GitRepository repository;
    private final Meter meter;
    private final Consumer<Bisection.Step> progress;
    private final BooleanSupplier cancelled;
    private final List<Bisection.Step> steps = new ArrayList<>();
    private int measurements;

    public Bisector(
            GitRepository repository, Meter meter, Consumer<Bisection.Step> progress, BooleanSupplier cancelled) {
        this.repository = repository;
        this.meter = meter;
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /** Returns the first slow commit compared with its parent or, if it was not found, the two ends compared. */
    public Result search(String good, String bad) throws IOException {
        // One measurement for each halving, one for the two ends, and one for the commit that is found.
        measurements = Integer.SIZE
                - Integer.numberOfLeadingZeros(
                        repository.between(List.of(good), bad).size() - 1)
                + 2;
        Result ends = measure(good, bad, null);
        Optional<Comparison> slowdown = ends.comparisons().stream()
                .filter(comparison -> comparison.verdict() == Verdict.WORSE
                        && comparison.change().isRatio()
                        && comparison
                                .metric()
                                .equals(ends.benchmarks()
                                        .get(comparison.baseline())
                                        .mainMetric()))
                .max(Comparator.comparingDouble(Bisector::size));
        if (slowdown.isEmpty()) {
            return ends.withBisection(new Bisection(List.of(), steps));
        }

        Comparison whole = slowdown.get();
        Identity benchmark = ends.benchmarks().get(whole.baseline()).id();
        Set<String> fast = new LinkedHashSet<>(Set.of(good));
        Set<String> judged = new HashSet<>(Set.of(bad));
        String slow = bad;
        for (String next = next(fast, slow, judged);
                next != null && !cancelled.getAsBoolean();
                next = next(fast, slow, judged)) {
            Bisection.Step step = judge(good, next, benchmark, whole);
            judged.add(next);
            steps.add(step);
            progress.accept(step);
            if (step.finding() == Bisection.Finding.FAST) {
                fast.add(next);
            } else if (step.finding() == Bisection.Finding.SLOW) {
                slow = next;
            }
        }
        List<String> suspects = repository.between(fast, slow);
        Result last = suspects.size() == 1 && !cancelled.getAsBoolean()
                ? againstItsParent(slow).orElse(ends)
                : ends;

        boolean partly = last.comparisons().stream()
                .noneMatch(own -> own.change().isRatio()
                        && own.metric().equals(whole.metric())
                        && size(own) >= SHARE_THAT_EXPLAINS_A_SLOWDOWN * size(whole));
        List<String> more = !partly
                ? List.of()
                : List.of(
                        "The ends differ by "
                                + Numbers.signedPercent(whole.change().estimate() - 1, 1)
                                + ", which is more than that commit explains. To find the rest, bisect before it and after it.");
        return last.noting(more)
                .withBisection(new Bisection(
                        suspects.stream().map(repository::describe).toList(), steps));
    }

    private @Nullable String next(Set<String> fast, String slow, Set<String> judged) {
        return repository.midpoints(fast, slow).stream()
                .filter(commit -> !judged.contains(commit))
                .findFirst()
                .orElse(null);
    }

    private Bisection.Step judge(String good, String commit, Identity benchmark, Comparison ends) throws IOException {
        Bisection.Commit described = repository.describe(commit);
        Result result;
        try {
            result = measure(good, commit, Math.expm1(size(ends) / 2));
        } catch (UsageException unusable) {
            return new Bisection.Step(described, Bisection.Finding.SKIPPED, firstLine(unusable.getMessage()));
        }
        for (Comparison comparison : result.comparisons()) {
            Identity measured = result.benchmarks().get(comparison.baseline()).id();
            if (measured.key().equals(benchmark.key()) && comparison.metric().equals(ends.metric())) {
                String change = Numbers.signedPercent(comparison.change().estimate() - 1, 1);
                return switch (requireNonNull(comparison.paired().standing())) {
                    case PASSED -> new Bisection.Step(described, Bisection.Finding.FAST, change);
                    case FAILED -> new Bisection.Step(described, Bisection.Finding.SLOW, change);
                    case UNDECIDED ->
                        new Bisection.Step(
                                described,
                                Bisection.Finding.SKIPPED,
                                change + ", which is too close to half of the slowdown to tell");
                };
            }
        }
        return new Bisection.Step(
                described,
                Bisection.Finding.SKIPPED,
                firstLine(result.benchmarks().stream()
                        .map(Benchmark::reason)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse("it did not do the same work")));
    }

    private Optional<Result> againstItsParent(String commit) throws IOException {
        try {
            return Optional.of(measure(repository.resolve(commit + "^"), commit, null))
                    .filter(result -> !result.comparisons().isEmpty());
        } catch (UsageException parentUnusable) {
            return Optional.empty();
        }
    }

    private Result measure(String baseline, String candidate, @Nullable Double limit) throws IOException {
        return meter.measure(
                repository.describe(baseline),
                repository.describe(candidate),
                rule -> new Rule(rule.alpha() / measurements, rule.threshold(), 1, false, rule.statistic(), limit));
    }

    /** The logarithmic size of a slowdown, which is positive for a time and for a rate alike. */
    private static double size(Comparison slowdown) {
        return Math.abs(Math.log(slowdown.change().estimate()));
    }

    private static String firstLine(@Nullable String message) {
        return OutputTail.removeSuffix(String.valueOf(message))
                .lines()
                .findFirst()
                .orElse("");
    }
}
