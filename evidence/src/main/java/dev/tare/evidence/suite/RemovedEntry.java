package dev.tare.evidence.suite;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import java.util.List;
import java.util.Map;

/**
 * An entry that a baseline declares with a gate, and that is no longer declared. Nothing runs for it.
 *
 * @param rule the baseline's, which has a limit
 */
public record RemovedEntry(Declaration declared, Rule rule, String baseline) {
    public String name() {
        return declared.name();
    }

    /** A failed gate, under the entry's name and former command. */
    public Suite.Entry toEntry(Environment suite) {
        String absence = "it is not declared in " + SuiteFile.NAME;
        Gate.Check check = new Gate.Check(
                name(),
                Gate.Standing.FAILED,
                absence + ", but has a gate in '" + baseline + "'. If its removal is meant, name the entries to run"
                        + " until that revision is without it too");
        return new Suite.Entry(
                name(),
                Outcomes.GATE_FAILED,
                new Result(
                        new Environment(
                                suite.date(),
                                suite.tareVersion(),
                                declared.commandLine(),
                                suite.checkout(),
                                suite.machine(),
                                null),
                        rule,
                        new Measurement(0, 0, List.of(), List.of(), 0),
                        List.of(),
                        List.of(new Benchmark(Identity.named(name()), Status.FAILED, absence, Map.of(), List.of())),
                        List.of(),
                        List.of(new Gate(requireNonNull(rule.limit()), rule.statistic(), List.of(check))),
                        List.of(),
                        null,
                        List.of()));
    }

    /** Whether a recorded entry claims no more than that of a removed entry does. */
    public static boolean couldBe(Suite.Entry entry) {
        Result result = entry.result();
        return result.benchmarks().stream()
                        .allMatch(one -> !one.isOk() && one.metrics().isEmpty())
                && result.claims().isEmpty()
                && result.gates().stream().map(Gate::standing).toList().equals(List.of(Gate.Standing.FAILED));
    }
}
