package dev.tare.cli;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.evidence.suite.Account;
import dev.tare.evidence.suite.Privacy;
import dev.tare.evidence.suite.RemovedEntry;
import dev.tare.evidence.suite.Step;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.evidence.suite.SuiteRun;
import dev.tare.evidence.suite.Tools;
import dev.tare.evidence.suite.Versions;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.host.LoadMeter;
import dev.tare.process.launch.Launcher;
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

/** What {@code suite} and {@code evidence record} share: running the steps into one result, and saying how they went. */
final class SuiteSession {
    private static final int INTERRUPTED = 130;

    private final Console console;
    private final Recorder recorder;
    private final Tools tools;
    private final ProcessRunner runner;
    final SuiteOutput output;

    /**
     * Where and what to run.
     *
     * @param fresh for evidence, the checkout that holds the folder
     * @param binding for evidence, what ties the measured entries to their commit
     * @param versions by name, the commands that print them
     */
    record Work(
            SuitePlan plan,
            Path folder,
            boolean smoke,
            @Nullable FreshCheckout fresh,
            @Nullable Function<List<Suite.Entry>, Suite.Binding> binding,
            Map<String, String> versions) {
        List<Step> steps() {
            return plan.steps();
        }
    }

    SuiteSession(
            Console console, Launcher launcher, Recorder recorder, Tools tools, DocumentOptions documents, Path file) {
        this.console = console;
        this.recorder = recorder;
        this.tools = tools;
        output = new SuiteOutput(documents.and(List.of(), console), List.of(file), console);
        runner = new ProcessRunner(launcher, console.cancellation());
    }

    /** Throws {@link UsageException} if no entry got as far as measuring. */
    Result run(Work work, List<String> arguments, @Nullable Artifacts artifacts) throws IOException {
        return run(work, arguments, artifacts, null);
    }

    /** A shard has a stamp, and always a result, so that its failures count in the whole. */
    Result run(Work work, List<String> arguments, @Nullable Artifacts artifacts, @Nullable Supplier<ShardStamp> stamper)
            throws IOException {
        LoadMeter meter = new LoadMeter();
        List<Suite.Entry> entries = new SuiteRun(
                        new EntryProcess(console, output.people, work.smoke(), work.smoke() ? null : artifacts),
                        tools,
                        runner,
                        recorder.environment(arguments, null),
                        work.folder(),
                        work.fresh())
                .run(work.steps());
        Environment environment = recorder.environment(arguments, meter.read().orElse(null));
        Instant ended = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        if (stamper == null && entries.stream().allMatch(entry -> entry.exitStatus() == ExitStatus.USAGE)) {
            runner.finish();
            throw new UsageException("nothing was measured, so nothing is saved");
        }
        Map<String, String> versions =
                wasInterrupted() ? Map.of() : Versions.declared(work.versions(), work.folder(), runner);
        runner.finish();
        boolean interrupted = wasInterrupted();
        if (!interrupted) {
            entries = withRemoved(entries, work.plan().removed(), environment);
        }
        if (stamper != null) {
            ShardStamp stamp = stamper.get();
            environment = environment.stamped(stamp);
            entries = entries.stream()
                    .map(entry -> entry.with(entry.result()
                            .stamped(stamp.forEntry(entry.result().environment().shard()))))
                    .toList();
        }
        Suite suite = new Suite(
                work.smoke()
                        ? entries.stream().map(SuiteSession::withoutVerdicts).toList()
                        : entries,
                ended,
                interrupted ? INTERRUPTED : Outcomes.worst(entries),
                interrupted || work.binding() == null ? null : work.binding().apply(entries));
        return Privacy.ofSuite(
                        recorder.redaction(
                                work.fresh() == null
                                        ? List.of()
                                        : List.of(work.fresh().tree())),
                        Account.here(console.variables()),
                        work.steps(),
                        Sharing.isCommitted(work.folder()))
                .apply(Result.joining(
                        suite,
                        environment,
                        versions.isEmpty() ? List.of() : List.of(new Source("versions", "suite", versions, "runs")),
                        caveats(work, suite)));
    }

    boolean wasInterrupted() {
        return console.cancellation().isRequested();
    }

    private List<Suite.Entry> withRemoved(
            List<Suite.Entry> measured, List<RemovedEntry> removed, Environment environment) {
        List<Suite.Entry> entries = new ArrayList<>(measured);
        for (RemovedEntry one : removed) {
            Suite.Entry entry = one.toEntry(environment);
            output.showGates(entry);
            entries.add(entry);
        }
        return entries;
    }

    private static List<String> caveats(Work work, Suite suite) {
        List<String> caveats = new ArrayList<>();
        if (suite.binding() != null) {
            caveats.add("These figures hold for this machine and these contracts. They are no general ranking.");
        }
        caveats.addAll(suite.caveats(work.smoke()));
        if (work.steps().isEmpty()) {
            caveats.add("This shard has nothing to measure, since there are more shards than entries.");
        }
        if (suite.exitStatus() == INTERRUPTED) {
            caveats.add("Interrupted after " + suite.entries().size() + " of "
                    + work.steps().size() + " entries had begun.");
        }
        return caveats;
    }

    private static Suite.Entry withoutVerdicts(Suite.Entry entry) {
        Result ran = entry.result();
        return entry.with(new Result(
                ran.environment(),
                ran.rule(),
                ran.measurement(),
                ran.sources(),
                ran.benchmarks(),
                List.of(),
                List.of(),
                List.of(),
                null,
                ran.caveats()));
    }
}
