package dev.tare.evidence.suite;

import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import java.util.List;

/** An entry that a baseline declares with a gate, and that is no longer declared. Nothing runs for it. */
public record RemovedEntry(Declaration declared, String baseline) {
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
        PlannedEntry step = PlannedEntry.plain(declared);
        return new Suite.Entry(
                name(),
                ExitStatus.GATE_FAILED,
                step.unmeasured(suite, absence).withVerdicts(List.of(), step.gate(check), List.of()));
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
