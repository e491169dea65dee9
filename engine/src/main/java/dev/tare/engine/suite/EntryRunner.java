package dev.tare.engine.suite;

import static dev.tare.core.experiment.Settings.SHARD;

import dev.tare.core.file.Rewriter;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.engine.RunContext;
import dev.tare.evidence.bundle.Bundle;
import dev.tare.evidence.suite.PlannedEntry;
import dev.tare.process.revision.BuildCommand;
import dev.tare.process.revision.FreshCheckout;
import dev.tare.process.revision.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds and measures a suite's entries one after another. One that fails does not stop the others. */
final class EntryRunner {
    private final RunContext context;
    private final EntryProcess child;
    private final Environment environment;
    private final Path folder;
    private final @Nullable FreshCheckout fresh;

    /** What the folder was last built with; null where that is not known. */
    private @Nullable Build lastBuild;

    /** The command is empty for none. */
    private record Build(String command, Map<String, String> variables) {}

    /**
     * @param environment the suite's, whose checkout is also that of each entry
     * @param fresh for evidence, the checkout that holds the folder
     */
    EntryRunner(
            RunContext context,
            EntryProcess child,
            Environment environment,
            Path folder,
            @Nullable FreshCheckout fresh) {
        this.context = context;
        this.child = child;
        this.environment = environment;
        this.folder = folder;
        this.fresh = fresh;
    }

    Suite.Entry run(PlannedEntry step) throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        step.build().ifPresent(command -> facts.put(Source.BUILD, command));
        context.listener.beginEntry(step.name(), step.caveats());
        try {
            build(step);
            CheckoutCode code = fresh == null ? null : new CheckoutCode(step, fresh, context.runner);
            EntryProcess.Exited exited = child.measure(step.experiment(), folder);
            Result result = exited.result();
            if (result == null) {
                result = step.unmeasured(
                        environment,
                        "tare " + step.experiment().kind() + " exited with status " + exited.status()
                                + " before it had a result");
            } else if (code != null && !context.cancellation.isRequested()) {
                facts.putAll(code.after(result));
                result = namingCommit(result);
            }
            return entry(step, exited.status(), result, facts);
        } catch (UsageException refusal) {
            lastBuild = null;
            String why = String.valueOf(refusal.getMessage());
            context.listener.failed(why, refusal.hint());
            return entry(step, ExitStatus.USAGE, step.unmeasured(environment, why), facts);
        }
    }

    /** The entry took the fresh checkout for a working tree, and named that side so. Evidence names its commit. */
    private Result namingCommit(Result result) {
        String side = "commit " + Bundle.shortId(Bundle.commit(environment));
        Rewriter renamer = new Rewriter(text -> text.replaceAll("(?<=^|['(])" + Side.WORKING_TREE, side));
        return result.sources().stream().anyMatch(Source::isRevision) ? renamer.apply(result) : result;
    }

    /** A build tool would take what another build left for its own work, so each build gets the checkout anew. */
    private void build(PlannedEntry step) throws IOException {
        // A tool that compares revisions builds snapshots of the folder, which need it as it was checked out.
        Optional<String> command = step.build().filter(any -> !step.isBuiltByTool());
        Build wanted = new Build(
                command.orElse(""), command.isPresent() ? step.declared().variables() : Map.of());
        if (wanted.equals(lastBuild)) {
            return;
        }
        lastBuild = null;
        if (fresh != null) {
            fresh.renew();
        }
        if (command.isPresent()) {
            context.listener.building("building: " + wanted.command());
            BuildCommand.run(context.runner, step.name(), wanted.command(), wanted.variables(), folder);
        }
        lastBuild = wanted;
    }

    private Suite.Entry entry(PlannedEntry step, int status, Result measured, Map<String, String> facts) {
        List<Source> sources = new ArrayList<>(measured.sources());
        if (!facts.isEmpty()) {
            sources.add(new Source(Source.WHAT_RAN, "suite", facts, "runs"));
        }
        Result result = measured.withSources(sources)
                .noting(step.caveats())
                .withEnvironment(measured.environment()
                        .requested(step.recorded().commandLine(), step.recorded())
                        .at(environment.checkout()));
        boolean isSplit = step.experiment().has(SHARD);
        boolean leftOut =
                step.leavesGateOut() && !(isSplit && result.benchmarks().isEmpty());
        if (leftOut) {
            Gate.Check check = new Gate.Check(
                    step.name(), Gate.Standing.UNDECIDED, "it was not applied, since there is no baseline");
            result = result.withRule(result.rule().limitedTo(step.rule().limit()))
                    .withVerdicts(result.comparisons(), step.gate(check), result.claims());
        }
        return new Suite.Entry(
                step.name(),
                status == ExitStatus.MEASURED ? ExitStatus.of(result) : status,
                result,
                isSplit ? step.name() : null);
    }
}
