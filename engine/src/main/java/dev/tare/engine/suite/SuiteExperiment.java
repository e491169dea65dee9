package dev.tare.engine.suite;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.NAMES;
import static dev.tare.core.experiment.Settings.SHARD;
import static dev.tare.core.experiment.Settings.SMOKE;
import static java.util.Objects.requireNonNull;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Redaction;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.Shard;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.engine.ShardStamper;
import dev.tare.engine.Workspace;
import dev.tare.evidence.bundle.Bundle;
import dev.tare.evidence.bundle.CleanCommit;
import dev.tare.evidence.suite.PlannedEntry;
import dev.tare.evidence.suite.Privacy;
import dev.tare.evidence.suite.RemovedEntry;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.process.host.LoadMeter;
import dev.tare.process.revision.FreshCheckout;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs what {@code tare.toml} declares into one result: where it stands, or as evidence for a commit. */
public final class SuiteExperiment {
    private final Experiment experiment;
    private final RunContext context;
    private final boolean smoke;
    private final Path file;
    private final Path project;

    /** The checkout in which evidence is measured, and what ties its entries to their commit. */
    private record Evidence(FreshCheckout fresh, String commit, Function<List<Suite.Entry>, Suite.Binding> binding) {}

    public SuiteExperiment(Experiment experiment, RunContext context) {
        this.experiment = experiment;
        this.context = context;
        smoke = experiment.get(SMOKE);
        file = SuiteFile.find(context.workspace.absolute());
        project = requireNonNull(file.getParent());
        new OutputFiles(List.of(file)).add(context.output.exports());
    }

    /** The entries that it would run, as they are declared. */
    public static List<PlannedEntry> list(Experiment experiment, Workspace workspace) {
        List<PlannedEntry> steps =
                SuiteFile.read(SuiteFile.find(workspace.absolute())).select(experiment.get(NAMES)).stream()
                        .map(PlannedEntry::plain)
                        .toList();
        return experiment.has(SHARD) ? PlannedEntry.of(experiment.get(SHARD), steps) : steps;
    }

    public RunOutcome run() throws IOException {
        SuiteFile declarations = SuiteFile.read(file);
        SuitePlan plan = SuitePlanner.plan(experiment, declarations, project);
        Shard shard = experiment.find(SHARD);
        ShardStamper stamper = shard == null ? null : new ShardStamper(shard, plan.words(), context);
        context.claim("suite");
        Result result = measure(
                shard == null ? plan : plan.partOf(shard),
                smoke ? Map.of() : declarations.versions(),
                null,
                stamper == null ? null : () -> stamper.stamp(null, plan.names(), smoke));
        return new RunOutcome(result, true, List.of());
    }

    /** Its one file is the bundle's folder. A run that was interrupted, or whose bundle could not be written, has none. */
    public RunOutcome record() throws IOException {
        CleanCommit clean = CleanCommit.of(file);
        SuitePlan plan = SuitePlanner.plan(experiment, clean.declarations(), project);
        Function<List<Suite.Entry>, Suite.Binding> binding = clean.bind(experiment.get(NAMES), experiment.get(AGAINST));
        Bundle.checkWritable(project);
        context.claim("evidence");
        try (FreshCheckout fresh = checkOut(clean)) {
            context.listener.building("measuring " + Bundle.shortId(clean.commit()) + " in a fresh checkout");
            Result result =
                    measure(plan, clean.declarations().versions(), new Evidence(fresh, clean.commit(), binding), null);
            if (requireNonNull(result.suite()).binding() == null) {
                context.listener.failed("an interrupted run is no evidence, so only its result is kept", null);
                return new RunOutcome(result, true, List.of());
            }
            try {
                return new RunOutcome(
                        result, true, List.of(context.workspace.absolute().relativize(Bundle.write(result, project))));
            } catch (IOException e) {
                context.listener.failed(
                        "cannot write the evidence, so only its result is kept: " + OutputFile.describe(e), null);
                return new RunOutcome(result, false, List.of());
            }
        }
    }

    private FreshCheckout checkOut(CleanCommit clean) {
        Path caches = context.workspace.caches();
        try {
            return new FreshCheckout(clean.repository(), clean.commit(), caches);
        } catch (IOException e) {
            throw new UsageException(
                    "cannot make a checkout in " + caches + ": " + OutputFile.describe(e),
                    "choose another folder with XDG_CACHE_HOME");
        }
    }

    /** A shard always has a result, so that its failures count in the whole. Anything else needs an entry that ran. */
    private Result measure(
            SuitePlan plan,
            Map<String, String> versionCommands,
            @Nullable Evidence evidence,
            @Nullable Supplier<ShardStamp> stamper)
            throws IOException {
        context.listener.othersWillPrint();
        Path folder = evidence == null ? project : evidence.fresh.folder();
        Environment.Checkout checkout =
                evidence == null ? context.checkout() : new Environment.Checkout(evidence.commit, false);
        LoadMeter meter = new LoadMeter();
        EntryRunner runner = new EntryRunner(
                context,
                new EntryProcess(context, smoke, smoke ? null : context.artifacts()),
                context.environment(experiment, null).at(checkout),
                folder,
                evidence == null ? null : evidence.fresh);
        List<Suite.Entry> entries = new ArrayList<>();
        for (PlannedEntry step : plan.steps()) {
            if (!context.cancellation.isRequested()) {
                entries.add(runner.run(step));
            }
        }
        Environment environment =
                context.environment(experiment, meter.read().orElse(null)).at(checkout);
        Instant ended = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        if (stamper == null && entries.stream().allMatch(entry -> entry.exitStatus() == ExitStatus.USAGE)) {
            context.runner.finish();
            throw new UsageException("nothing was measured, so nothing is saved");
        }
        Map<String, String> versions = context.cancellation.isRequested()
                ? Map.of()
                : ToolVersions.declared(versionCommands, folder, context.runner);
        context.runner.finish();

        boolean interrupted = context.cancellation.isRequested();
        for (RemovedEntry removed : interrupted ? List.<RemovedEntry>of() : plan.removed()) {
            entries.add(removed.toEntry(environment));
            context.listener.entryWasRemoved(entries.getLast());
        }
        if (stamper != null) {
            ShardStamp stamp = stamper.get();
            environment = environment.stamped(stamp);
            entries.replaceAll(entry -> {
                Environment own = entry.result().environment();
                return entry.with(entry.result().withEnvironment(own.stamped(stamp.forEntry(own.shard()))));
            });
        }
        if (smoke) {
            entries.replaceAll(entry -> entry.with(entry.result().withVerdicts(List.of(), List.of(), List.of())));
        }
        Suite suite = new Suite(
                entries,
                ended,
                interrupted ? ExitStatus.INTERRUPTED : ExitStatus.worst(entries),
                interrupted || evidence == null ? null : evidence.binding.apply(entries));
        Result whole = Result.EMPTY
                .withEnvironment(environment)
                .withSources(
                        versions.isEmpty() ? List.of() : List.of(new Source("versions", "suite", versions, "runs")))
                .withCaveats(caveats(plan.steps().size(), suite))
                .joining(suite);
        List<String> switches = whole.parts().stream()
                .flatMap(part -> part.sources().stream())
                .flatMap(source -> source.facts().entrySet().stream())
                .filter(fact -> fact.getKey().startsWith(Source.VARIABLE))
                .map(Map.Entry::getValue)
                .toList();
        Redaction redaction =
                evidence == null ? context.workspace.redaction() : context.workspace.redaction(evidence.fresh.tree());
        return Privacy.ofSuite(
                        redaction, context.workspace.account(), plan.steps(), switches, Workspace.isCommittedIn(folder))
                .apply(whole);
    }

    private List<Caveat> caveats(int steps, Suite suite) {
        List<String> notes = new ArrayList<>();
        if (suite.binding() != null) {
            notes.add("These figures hold for this machine and these contracts. They are no general ranking.");
        }
        notes.addAll(suite.caveats(smoke));
        if (steps == 0) {
            notes.add("This shard has nothing to measure, since there are more shards than entries.");
        }
        List<Caveat> caveats = new ArrayList<>(Caveat.notes(notes));
        if (suite.exitStatus() == ExitStatus.INTERRUPTED) {
            caveats.add(new Caveat(
                    Caveat.Kind.CUT_SHORT,
                    "Interrupted after " + suite.entries().size() + " of " + steps + " entries had begun."));
        }
        return caveats;
    }
}
