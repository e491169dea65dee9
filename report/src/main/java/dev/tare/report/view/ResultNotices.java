package dev.tare.report.view;

import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Lists;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a result found that is not a figure: its gates, claims, failures and bisection. */
public final class ResultNotices {
    public static final int MOST_LISTED = 20;

    private static final String UNCONFIRMED =
            "That commit was not shown to be slower than the one before it, so the slowdown may be spread over many.";

    private ResultNotices() {}

    public static Block gatesAndClaims(Result result) {
        List<Block> notices = new ArrayList<>();
        result.gates().forEach(gate -> notices.add(gate("", gate)));
        result.claims().forEach(claim -> notices.add(claim(claim)));
        return new Block.Group(notices);
    }

    /** Lists the checks that decided a gate which did not pass. The prefix goes before the headline. */
    public static Block.Notice gate(String prefix, Gate gate) {
        Gate.Standing standing = gate.standing();
        List<String> deciding = gate.checks().stream()
                .filter(check -> check.standing() == standing)
                .map(check -> check.name() + ": " + check.reason())
                .toList();
        List<String> terms = gate.statistic() != Statistic.P95
                ? gate.metrics()
                : gate.metrics().isEmpty()
                        ? List.of("p95")
                        : gate.metrics().stream()
                                .map(metric -> "p95 of " + metric)
                                .toList();
        String worse = gate.metrics().isEmpty() ? " slower." : " higher.";
        String name = prefix + "Gate " + (terms.isEmpty() ? "" : "on " + Lists.some(terms, terms.size()) + " ");
        String some = deciding.size() + " of "
                + Numbers.count(gate.checks().size(), gate.metrics().size() > 1 ? "comparison" : "benchmark");
        String limit = Numbers.percent(gate.limit());
        List<String> details = Lists.abridged(deciding, MOST_LISTED, "; --json has them all");
        String headline = name
                + switch (standing) {
                    case PASSED -> "passed: " + some + " shown to be no more than " + limit + worse;
                    case FAILED -> "failed: " + some + " missing, failed or more than " + limit + worse;
                    case UNDECIDED ->
                        "undecided: for " + some + ", the data cannot tell whether the limit of " + limit + " holds.";
                };
        return standing == Gate.Standing.PASSED
                ? new Block.Notice(Highlight.GOOD, headline, List.of())
                : new Block.Notice(
                        standing == Gate.Standing.FAILED ? Highlight.BAD : Highlight.UNKNOWN, headline, details);
    }

    /** For merged shards, the gate of each entry over all of them. Empty for any other suite. */
    public static Document gatesOfShards(Suite suite) {
        List<Block> notices = new ArrayList<>();
        suite.wholeGates().forEach((name, gate) -> notices.add(gate(name + ": ", gate)));
        return suite.shards().isEmpty() ? Document.EMPTY : new Document(notices);
    }

    /** In one sentence, with its arithmetic. */
    public static Block.Notice claim(Claim claim) {
        return claim(claim, "; " + claim.reason(), List.of());
    }

    /** For where a long headline would look out of place. */
    public static Block.Notice claimAboveItsReason(Claim claim) {
        return claim(claim, "", claim.reason().lines().toList());
    }

    /** How a suite ended, and which of its entries need a second look. */
    public static Block.Notice suite(Environment environment, Suite suite) {
        List<String> details = new ArrayList<>();
        suite.entries().stream()
                .filter(entry -> !SuiteOutcomes.isPlain(entry))
                .forEach(entry -> details.add(entry.name() + ": " + SuiteOutcomes.describe(entry) + " (exit status "
                        + entry.exitStatus() + ")."));
        int status = suite.exitStatus();
        Highlight doubtful = status == 0 || status == ExitStatus.GATE_UNDECIDED ? Highlight.UNKNOWN : Highlight.BAD;
        Highlight highlight = details.isEmpty() && status == 0 ? Highlight.SAME : doubtful;
        Suite.Binding binding = suite.binding();
        if (binding != null && environment.checkout() != null) {
            details.add("Commit: " + environment.checkout().commit());
            details.add("To repeat it: " + binding.command());
        }
        String window = RunConditions.date(environment.date()) + " to " + RunConditions.date(suite.ended());
        return new Block.Notice(highlight, "Ran from " + window + ", with exit status " + status + ".", details);
    }

    /** A matrix lists its own exclusions. */
    public static Block failures(Result result) {
        int failed = 0;
        List<String> lines = new ArrayList<>();
        for (Benchmark benchmark : result.benchmarks()) {
            Status status = benchmark.status();
            if (status == Status.FAILED
                    || (status != Status.OK && MatrixCell.of(benchmark).isEmpty())) {
                failed++;
                String failure =
                        benchmark.id().qualifiedName() + " – " + Figures.word(status) + ": " + benchmark.reason();
                failure.lines().forEach(lines::add);
            }
        }
        String headline = "No valid figures for " + Numbers.count(failed, "benchmark") + ".";
        return failed == 0 ? Document.EMPTY : new Block.Notice(Highlight.BAD, headline, lines);
    }

    /** For standard error. A competitor's absence is no error but a finding, which its matrix shows. */
    public static Block failureMessages(Result result) {
        Set<Block> messages = new LinkedHashSet<>();
        for (Benchmark benchmark : result.benchmarks()) {
            Status status = benchmark.status();
            String name = "'" + Escapes.line(benchmark.id().qualifiedName()) + "' ";
            Optional<MatrixCell> cell = MatrixCell.of(benchmark);
            if (status == Status.FAILED
                    || (status == Status.EXCLUDED && cell.map(MatrixCell::isOwn).orElse(true))) {
                String what = status == Status.FAILED ? "failed: " : "is excluded: ";
                messages.add(new Block.Message(Highlight.BAD, "error", name + what + benchmark.reason()));
            } else if (status == Status.UNSUPPORTED && cell.isEmpty()) {
                messages.add(new Block.Message(Highlight.MIXED, "note", name + "was not run: " + benchmark.reason()));
            }
        }
        return new Block.Group(List.copyOf(messages));
    }

    public static Block bisection(Result result) {
        if (result.bisection() == null) {
            return Document.EMPTY;
        }
        List<Bisection.Commit> suspects = result.bisection().suspects();
        String headline = "Nothing to bisect: the bad end was not shown to be slower than the good one.";
        List<String> details = List.of();
        if (suspects.size() > 1) {
            headline = "The first slow commit is one of these " + suspects.size() + ", which could not be told apart:";
            details =
                    Lists.abridged(suspects.stream().map(ResultNotices::commit).toList(), MOST_LISTED, "");
        } else if (suspects.size() == 1) {
            Bisection.Commit commit = suspects.getFirst();
            boolean confirmed = result.comparisons().stream().anyMatch(last -> last.verdict() == Verdict.WORSE);
            headline = (confirmed ? "First slow commit: " : "The slowdown passes halfway at: ") + commit.id() + " "
                    + commit.subject();
            details = confirmed ? details : List.of(UNCONFIRMED);
        }
        return new Block.Notice(Highlight.SAME, headline, details);
    }

    public static String commit(Bisection.Commit commit) {
        return commit.shortId() + " " + commit.subject();
    }

    public static String outcome(Bisection.Step step) {
        return Figures.word(step.finding()) + " (" + step.detail() + ")";
    }

    private static Block.Notice claim(Claim claim, String clause, List<String> details) {
        Claim.Terms terms = claim.terms();
        return new Block.Notice(
                claim.holds() ? Highlight.GOOD : Highlight.BAD,
                "Claim " + (claim.holds() ? "holds" : "fails") + ": " + Numbers.plain(terms.factor()) + "× as fast on "
                        + terms.contract() + "/" + terms.workload() + clause + ".",
                details);
    }
}
