package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.BAD;
import static dev.tare.core.experiment.Settings.GOOD;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.engine.Revision;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.process.bisect.Bisector;
import dev.tare.process.git.GitRepository;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Finds the commit that made a command slower. */
public final class BisectExperiment {
    private BisectExperiment() {}

    public static RunOutcome run(Experiment experiment, RunContext context) throws IOException {
        String good = experiment.get(GOOD);
        CommandSetup setup = new CommandSetup(experiment, context);
        if (setup.jobs.size() > 1) {
            throw new UsageException(
                    "bisect measures one command, and there are " + setup.jobs.size(),
                    "put the whole command in quotes");
        }
        Plan plan = setup.plan(true);
        Plan stepPlan = setup.plan(true, Plan.Trait.STOPS_EARLY);
        Random seeds = new Random(RunContext.seed(experiment));
        GitRepository repository = GitRepository.around(context.workspace.absolute());
        String from = repository.resolve(good);
        String to = repository.resolve(experiment.get(BAD));
        repository.requireAncestor(from, to);

        try (SideBuilder builder = context.openSides(experiment, repository, step -> {})) {
            context.claimFor(setup.jobs.getFirst().identity().name());
            CommandSides sides = new CommandSides(setup, builder, context.runner);
            Bisector.Meter meter = (baseline, candidate, adjust) -> {
                Rule rule = adjust.apply(plan.rule());
                boolean isStep = rule.limit() != null;
                context.runner.keepNotes(!isStep);
                return sides.measure(
                        Stream.of(baseline, candidate)
                                .map(commit -> new Revision(commit.shortId(), commit.id()))
                                .toList(),
                        (groups, code) -> new Scheduler(
                                        (isStep ? stepPlan : plan).under(rule),
                                        seeds.nextInt(Integer.MAX_VALUE),
                                        System::nanoTime,
                                        context.listener)
                                .measure(groups)
                                .withSources(code.sources())
                                .noting(setup.harness.caveats()));
            };
            Bisector bisector =
                    new Bisector(repository, meter, context.listener::bisected, context.cancellation::isRequested);
            Result result = context.record(experiment, () -> bisector.search(from, to));
            return new RunOutcome(result, !context.runner.cleanupFailed(), List.of());
        }
    }
}
