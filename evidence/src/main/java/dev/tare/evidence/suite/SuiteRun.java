package dev.tare.evidence.suite;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.revision.BuildCommand;
import dev.tare.process.revision.FreshCheckout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds and measures entries one after another. One that fails does not stop the others. */
public final class SuiteRun {
    /** The fact that gives an entry's build command, in the source of this label. */
    public static final String BUILD = "build";

    public static final String WHAT_RAN = "what ran";

    /** Ends the name of the folder in which entries keep files of their own. */
    public static final String FILES = "entries";

    private final Measurer measurer;
    private final Tools tools;
    private final ProcessRunner runner;
    private final Environment environment;
    private final Path folder;
    private final @Nullable FreshCheckout fresh;
    /** What the folder was last built with; null where that is not known. */
    private @Nullable Build lastBuild;

    /** The command is empty for none. */
    private record Build(String command, Map<String, String> variables) {}

    /** What the command line does for a suite. */
    public interface Measurer {
        /** Hears of a step, and of its build if it needs one. */
        void begin(Step step, boolean building);

        Measured measure(Step step, Path folder) throws IOException;

        /** Hears why a step cannot be measured, and returns the status for that. */
        int refuse(UsageException why);

        boolean isCancelled();
    }

    /** The result is null if the tool stopped before it had one. */
    public record Measured(int exitStatus, @Nullable Result result) {}

    /**
     * @param environment the suite's, whose checkout is also that of each entry
     * @param fresh for evidence, the checkout that holds the folder
     */
    public SuiteRun(
            Measurer measurer,
            Tools tools,
            ProcessRunner runner,
            Environment environment,
            Path folder,
            @Nullable FreshCheckout fresh) {
        this.measurer = measurer;
        this.tools = tools;
        this.runner = runner;
        this.environment = environment;
        this.folder = folder;
        this.fresh = fresh;
    }

    /** After an interruption, the later steps have no entry. */
    public List<Suite.Entry> run(List<Step> steps) throws IOException {
        List<Suite.Entry> entries = new ArrayList<>();
        for (Step step : steps) {
            if (!measurer.isCancelled()) {
                entries.add(run(step));
            }
        }
        return entries;
    }

    private Suite.Entry run(Step step) throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        step.build().ifPresent(command -> facts.put(BUILD, command));
        try {
            build(step);
            Ingredients ingredients = fresh == null ? null : new Ingredients(step, fresh, runner);
            Measured measured = measurer.measure(step, folder);
            Result result = measured.result();
            if (result == null) {
                return entry(
                        step,
                        measured.exitStatus(),
                        unmeasured(
                                step,
                                "tare " + step.declared().tool() + " exited with status " + measured.exitStatus()
                                        + " before it had a result"),
                        facts);
            }
            if (ingredients != null && !measurer.isCancelled()) {
                facts.putAll(ingredients.after(result));
            }
            return entry(step, measured.exitStatus(), result, facts);
        } catch (UsageException refusal) {
            lastBuild = null;
            return entry(step, measurer.refuse(refusal), unmeasured(step, String.valueOf(refusal.getMessage())), facts);
        }
    }

    /** A build tool would take what another build left for its own work, so each build gets the checkout anew. */
    private void build(Step step) throws IOException {
        // A tool that compares revisions builds snapshots of the folder, which need it as it was checked out.
        Optional<String> command = step.build().filter(any -> !step.isBuiltByTool());
        Map<String, String> variables = command.isPresent() ? step.declared().variables() : Map.of();
        Build wanted = new Build(command.orElse(""), variables);
        boolean isReady = wanted.equals(lastBuild);
        boolean building = command.isPresent() && !isReady;
        measurer.begin(step, building);
        lastBuild = null;
        if (fresh != null && !isReady) {
            fresh.renew();
        }
        if (building) {
            BuildCommand.run(runner, step.name(), wanted.command(), variables, folder);
        }
        lastBuild = wanted;
    }

    private Suite.Entry entry(Step step, int status, Result result, Map<String, String> facts) {
        Environment own = result.environment();
        List<Source> sources = new ArrayList<>(result.sources());
        if (!facts.isEmpty()) {
            sources.add(new Source(WHAT_RAN, "suite", facts, "runs"));
        }
        boolean leftOut =
                step.leavesGateOut() && !(step.isSplit() && result.benchmarks().isEmpty());
        Rule rule = leftOut ? result.rule().limitedTo(step.rule(tools).limit()) : result.rule();
        return new Suite.Entry(
                step.name(),
                leftOut && status == 0 ? Outcomes.UNDECIDED : status,
                new Result(
                        new Environment(
                                own.date(),
                                own.tareVersion(),
                                step.invocation().commandLine(),
                                environment.checkout(),
                                own.machine(),
                                own.load(),
                                own.shard()),
                        rule,
                        result.measurement(),
                        sources,
                        result.benchmarks(),
                        result.comparisons(),
                        leftOut
                                ? undecided(step, rule, "it was not applied, since there is no baseline")
                                : result.gates(),
                        result.claims(),
                        null,
                        Stream.concat(step.caveats().stream(), result.caveats().stream())
                                .toList()),
                step.isSplit() ? step.name() : null);
    }

    /** Its gate stays, so that failing to start is no way round it. */
    private Result unmeasured(Step step, String reason) {
        Rule rule = step.rule(tools);
        return new Result(
                environment,
                rule,
                new Measurement(0, 0, List.of(), List.of(), 0),
                List.of(),
                List.of(new Benchmark(Identity.named(step.name()), Status.FAILED, reason, Map.of(), List.of())),
                List.of(),
                undecided(step, rule, "it was not measured"),
                List.of(),
                null,
                List.of());
    }

    private static List<Gate> undecided(Step step, Rule rule, String why) {
        return rule.limit() == null
                ? List.of()
                : List.of(new Gate(
                        rule.limit(),
                        rule.statistic(),
                        List.of(new Gate.Check(step.name(), Gate.Standing.UNDECIDED, why)),
                        !step.leavesGateOut()));
    }
}
