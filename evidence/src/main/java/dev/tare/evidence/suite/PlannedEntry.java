package dev.tare.evidence.suite;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.ALLOW_DIFFERENT;
import static dev.tare.core.experiment.Settings.BASELINE;
import static dev.tare.core.experiment.Settings.COUNT;
import static dev.tare.core.experiment.Settings.FAIL_IF_SLOWER;
import static dev.tare.core.experiment.Settings.MAX_RUNS;
import static dev.tare.core.experiment.Settings.MAX_TIME;
import static dev.tare.core.experiment.Settings.MIN_RUNS;
import static dev.tare.core.experiment.Settings.OVERLAY;
import static dev.tare.core.experiment.Settings.PROFILE;
import static dev.tare.core.experiment.Settings.REBUILD;
import static dev.tare.core.experiment.Settings.REFERENCE;
import static dev.tare.core.experiment.Settings.RUNS;
import static dev.tare.core.experiment.Settings.SHARD;
import static dev.tare.core.experiment.Settings.SMOKE;
import static dev.tare.core.experiment.Settings.WARMUP;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Shard;
import dev.tare.core.model.Status;
import dev.tare.process.command.EnvSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one run of a suite makes of an entry. Recording and verifying both start from this.
 *
 * @param experiment what is run
 * @param leavesGateOut whether its gate has no baseline, and so stays undecided
 * @param caveats where the experiment falls short of what was declared or asked for
 */
public record PlannedEntry(Declaration declared, Experiment experiment, boolean leavesGateOut, List<String> caveats) {
    /** Revisions that are given replace those that the entry declares. */
    public static PlannedEntry measuring(Declaration declared, List<String> against) {
        List<String> caveats = new ArrayList<>();
        Experiment experiment = declared.experiment();
        boolean isTime = experiment.kind() == ExperimentKind.TIME;
        if (!against.isEmpty() && (isTime || experiment.has(REFERENCE, BASELINE))) {
            caveats.add("It was not compared with " + String.join(" or ", against) + ", since "
                    + (isTime ? "tare time compares nothing." : "it has a baseline of its own."));
        } else if (!against.isEmpty()) {
            experiment = experiment.with(AGAINST, against);
        }
        boolean leavesGateOut = experiment.has(FAIL_IF_SLOWER) && !experiment.hasBaseline();
        if (leavesGateOut) {
            caveats.add("Its gate of " + experiment.wordsOf(FAIL_IF_SLOWER).getFirst()
                    + " was not applied, since there is no baseline without --against.");
            experiment = experiment.without(FAIL_IF_SLOWER);
        }
        return new PlannedEntry(declared, withBuild(experiment, declared), leavesGateOut, caveats);
    }

    /** Runs everything once, and judges nothing. */
    public static PlannedEntry smoke(Declaration declared) {
        Experiment bare = withBuild(
                declared.experiment()
                        .without(AGAINST, FAIL_IF_SLOWER, RUNS, MIN_RUNS, MAX_RUNS, COUNT, WARMUP, MAX_TIME, PROFILE),
                declared);
        return new PlannedEntry(
                declared,
                bare.kind() == ExperimentKind.JVM ? bare.with(SMOKE, true) : bare.with(RUNS, 1),
                false,
                List.of());
    }

    /** The entry as it is declared. */
    public static PlannedEntry plain(Declaration declared) {
        Experiment experiment = declared.experiment();
        return new PlannedEntry(
                declared,
                experiment.kind() == ExperimentKind.TIME ? experiment : declared.withBuild(experiment),
                false,
                List.of());
    }

    /**
     * The entries that fall to a shard. Whole entries go to the shards in turn, but every shard has a part of each
     * {@code jvm} entry. The shards are rotated from one such entry to the next, so that the first shard does not get
     * the only benchmark of every small entry.
     */
    public static List<PlannedEntry> of(Shard shard, List<PlannedEntry> steps) {
        List<PlannedEntry> own = new ArrayList<>();
        int nextWhole = 0;
        int nextSplit = (int) steps.stream()
                .filter(step -> step.experiment.kind() != ExperimentKind.JVM)
                .count();
        for (PlannedEntry step : steps) {
            if (step.experiment.kind() == ExperimentKind.JVM) {
                own.add(new PlannedEntry(
                        step.declared,
                        step.experiment.with(SHARD, shard.countedFrom(nextSplit++)),
                        step.leavesGateOut,
                        step.caveats));
            } else if (shard.countedFrom(nextWhole++).isFirst()) {
                own.add(step);
            }
        }
        return own;
    }

    PlannedEntry noting(List<String> more) {
        return new PlannedEntry(
                declared,
                experiment,
                leavesGateOut,
                Stream.concat(caveats.stream(), more.stream()).toList());
    }

    public String name() {
        return declared.name();
    }

    /** The experiment as a result records it. */
    public Experiment recorded() {
        return EnvSetting.withoutValues(experiment);
    }

    /** All that decides what it does. */
    List<String> words() {
        return Stream.of(
                        List.of(name(), build().orElse(""), String.valueOf(declared.allowShared())),
                        declared.experiment().commandLine(),
                        experiment.commandLine())
                .flatMap(List::stream)
                .toList();
    }

    /** What it is held to, even by a gate that is left out of its experiment. */
    public Rule rule() {
        return (leavesGateOut ? declared.experiment() : experiment).rule();
    }

    /** The shell command that makes what is measured. */
    public Optional<String> build() {
        return Optional.ofNullable(declared.build()).filter(command -> !command.isBlank());
    }

    /** When it compares revisions, its own tare builds each of them, and otherwise the suite builds for it. */
    public boolean isBuiltByTool() {
        return experiment.has(AGAINST);
    }

    /** Whether its number of rounds can have been set beforehand. */
    public boolean mayBeCounted() {
        return experiment.kind() == ExperimentKind.TIME || experiment.has(RUNS, MAX_RUNS, COUNT);
    }

    /** Its result where nothing ran. Its gate stays, so that failing to start is no way round that. */
    public Result unmeasured(Environment suite, String reason) {
        return Result.EMPTY
                .withEnvironment(new Environment(
                        suite.date(),
                        suite.tareVersion(),
                        recorded().commandLine(),
                        suite.checkout(),
                        suite.machine(),
                        null,
                        null,
                        recorded()))
                .withRule(rule())
                .withSamples(
                        Measurement.NONE,
                        List.of(new Benchmark(Identity.named(name()), Status.FAILED, reason, Map.of(), List.of())))
                .withVerdicts(
                        List.of(),
                        gate(new Gate.Check(name(), Gate.Standing.UNDECIDED, "it was not measured")),
                        List.of());
    }

    /** Its gate with only this check; empty if it has no gate. */
    public List<Gate> gate(Gate.Check check) {
        return rule().limit() == null ? List.of() : List.of(Gate.of(rule(), List.of(check), !leavesGateOut));
    }

    /** Without revisions, the suite builds for the entry, and the settings for sides do not apply. */
    private static Experiment withBuild(Experiment experiment, Declaration declared) {
        return experiment.has(AGAINST)
                ? declared.withBuild(experiment)
                : experiment.without(ALLOW_DIFFERENT, OVERLAY, REBUILD);
    }
}
