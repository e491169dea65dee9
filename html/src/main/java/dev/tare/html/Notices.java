package dev.tare.html;

import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import dev.tare.report.BisectionText;
import dev.tare.report.GateText;
import dev.tare.report.Standings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the findings that stand above the plots. */
final class Notices {
    private Notices() {}

    static List<Notice> of(Result result, Standings standings, List<Matrix> matrices) {
        List<Notice> notices = new ArrayList<>();
        result.gates().forEach(gate -> notices.add(gate(gate)));
        result.claims().forEach(claim -> notices.add(claim(claim)));
        standings.sentence().ifPresent(sentence -> notices.add(losses(sentence, matrices)));
        if (result.bisection() != null) {
            notices.add(Notice.of(
                    Tone.SAME, BisectionText.conclusion(result.bisection(), result.comparisons(), Verdicts.PLAIN)));
        }
        Invariants.changes(result.benchmarks()).forEach(change -> notices.add(Notice.of(Tone.BAD, change)));
        failures(result).ifPresent(notices::add);
        return notices;
    }

    static Notice ofSuite(Environment environment, Suite suite) {
        List<String> details = new ArrayList<>();
        suite.entries().stream()
                .filter(entry -> !Outcomes.isPlain(entry))
                .forEach(entry -> details.add(
                        entry.name() + ": " + Outcomes.describe(entry) + " (exit status " + entry.exitStatus() + ")."));
        Suite.Binding binding = suite.binding();
        if (binding != null && environment.checkout() != null) {
            details.add("Commit: " + environment.checkout().commit());
            details.add("To repeat it: " + binding.command());
        }
        return new Notice(
                suite.entries().stream().allMatch(Outcomes::isPlain) && suite.exitStatus() == 0
                        ? Tone.SAME
                        : suite.exitStatus() == 0 || suite.exitStatus() == ExitStatus.GATE_UNDECIDED
                                ? Tone.UNKNOWN
                                : Tone.BAD,
                "Ran from " + Conditions.date(environment.date()) + " to " + Conditions.date(suite.ended())
                        + ", with exit status " + suite.exitStatus() + ".",
                details);
    }

    private static Notice gate(Gate gate) {
        Tone tone = switch (gate.standing()) {
            case PASSED -> Tone.GOOD;
            case UNDECIDED -> Tone.UNKNOWN;
            case FAILED -> Tone.BAD;
        };
        return new Notice(tone, GateText.headline(gate), GateText.details(gate));
    }

    private static Notice claim(Claim claim) {
        return new Notice(
                claim.holds() ? Tone.GOOD : Tone.BAD,
                GateText.of(claim).replace("; " + claim.reason(), ""),
                claim.reason().lines().toList());
    }

    private static Notice losses(String sentence, List<Matrix> matrices) {
        List<String> lost = matrices.stream()
                .flatMap(matrix -> matrix.rows().stream()
                        .filter(row -> !row.loss().isEmpty())
                        .map(row -> matrix.contract() + "/" + row.name() + ": " + row.loss()))
                .toList();
        return new Notice(lost.isEmpty() ? Tone.SAME : Tone.MIXED, sentence, Notice.abridged(lost));
    }

    /** A matrix lists its own exclusions. */
    private static Optional<Notice> failures(Result result) {
        List<Benchmark> failed = result.benchmarks().stream()
                .filter(one -> one.status() == Status.FAILED
                        || (!one.isOk() && MatrixCell.of(one).isEmpty()))
                .toList();
        List<String> lines = failed.stream()
                .flatMap(one -> (one.id().qualifiedName() + " – " + Figures.status(one) + ": " + one.reason()).lines())
                .toList();
        return failed.isEmpty()
                ? Optional.empty()
                : Optional.of(new Notice(
                        Tone.BAD, "No valid figures for " + Numbers.count(failed.size(), "benchmark") + ".", lines));
    }
}
