package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.FAIL_IF_SLOWER;
import static dev.tare.core.experiment.Settings.REFERENCE;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ParameterGrid;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Scheduler;
import dev.tare.engine.Revision;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.process.git.GitRepository;
import dev.tare.process.revision.CodeHashes;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.util.List;

/** Compares commands, or one command across revisions. */
public final class RunExperiment {
    private RunExperiment() {}

    public static RunOutcome run(Experiment experiment, RunContext context) throws IOException {
        CommandSetup setup = new CommandSetup(experiment, context);
        Revision.check(experiment, !ParameterGrid.of(experiment).getFirst().isEmpty());
        if (experiment.has(AGAINST) && experiment.has(REFERENCE)) {
            throw new UsageException(
                    "--against cannot be combined with --reference: the first revision is the baseline");
        }
        if (experiment.has(FAIL_IF_SLOWER) && !experiment.hasBaseline()) {
            throw new UsageException("--fail-if-slower needs a baseline: give two commands, or --against");
        }
        Scheduler scheduler = new Scheduler(
                setup.plan(experiment.has(AGAINST) || setup.sets.getFirst().size() > 1),
                RunContext.seed(experiment),
                System::nanoTime,
                context.listener);
        CommandSides.OnSides<RunOutcome> measuring = (groups, code) -> {
            context.claimFor(setup.jobs.getFirst().identity().name());
            Result result = context.record(
                    experiment,
                    () -> scheduler
                            .measure(groups)
                            .withSources(setup.harness.describe(code.sources()))
                            .noting(setup.harness.caveats()));
            return new RunOutcome(result.noting(MemoryChanges.in(result)), !context.runner.cleanupFailed(), List.of());
        };
        if (!experiment.has(AGAINST, BUILD)) {
            return measuring.measure(setup.groups(setup.sets), new CodeHashes());
        }
        GitRepository repository = GitRepository.around(context.workspace.absolute());
        List<Revision> revisions = Revision.of(experiment, repository);
        try (SideBuilder builder = context.openSides(experiment, repository, context.listener::building)) {
            return new CommandSides(setup, builder, context.runner).measure(revisions, measuring);
        }
    }
}
