package dev.tare.cli;

import dev.tare.core.model.Statistic;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Plan;
import dev.tare.process.command.CommandSubject;
import dev.tare.process.command.Job;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.command.Shell;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** The options that {@code run} and {@code bisect} share, and what they make together. */
final class MeasureOptions {
    /** Each of a harness's runs takes longer than most commands, and it has more to decide. */
    private static final Duration BUDGET_OF_A_HARNESS = Duration.ofSeconds(30);

    /** With nothing to compare there is no verdict to wait for. */
    private static final Duration BUDGET_WITHOUT_COMPARISONS = Duration.ofSeconds(3);

    @Mixin
    RoundOptions rounds = new RoundOptions();

    @Mixin
    JobOptions what = new JobOptions();

    @Mixin
    ConditionOptions how = new ConditionOptions();

    @Mixin
    HarnessOptions harness = new HarnessOptions();

    @Mixin
    BuildOptions building = new BuildOptions();

    /** Whatever can be found wrong without building anything. */
    void check(List<Job> jobs, Console console) {
        how.forSet(how.shell(jobs), null);
        if (!harness.isGiven()) {
            return;
        }
        if (how.checksOutput()
                || (harness.file == null
                        && jobs.stream().anyMatch(job -> !job.output().equals(OutputTarget.NOWHERE)))) {
            throw new UsageException(
                    "--parse reads the command's output, which differs from run to run, so it cannot be checked or sent elsewhere");
        }
        for (Job job : jobs) {
            String goFlags = job.variables().getOrDefault("GOFLAGS", console.variable("GOFLAGS"));
            Instrumentation.refuseIn(job.line(), goFlags);
            Instrumentation.refuseIn(building.build, goFlags);
        }
    }

    List<Group> groups(List<List<Job>> sets, ProcessRunner runner) throws IOException {
        List<Job> jobs = sets.stream().flatMap(List::stream).toList();
        Shell shell = how.shell(jobs);
        if (harness.isGiven()) {
            for (Job job : jobs) {
                Instrumentation.refuseInProgram(job);
            }
        } else if (shell.caveat() != null) {
            runner.note(shell.caveat());
        }
        return sets.stream()
                .flatMap(set ->
                        CommandSubject.groups(set, how.forSet(shell, harness.isGiven() ? harness : null), runner)
                                .stream())
                .toList();
    }

    Plan plan(List<Job> jobs, boolean compares, Statistic statistic, @Nullable Double limit, Plan.Trait... more) {
        Set<Plan.Trait> traits = new HashSet<>(List.of(more));
        if (how.checksOutput()) {
            traits.add(Plan.Trait.CHECKED);
        }
        if (harness.isGiven()) { // it warms itself up, and each of its figures is a mean
            traits.addAll(Set.of(Plan.Trait.UNREPEATABLE, Plan.Trait.STOPS_EARLY));
        } else if (jobs.stream().anyMatch(Job::usesIteration)) {
            traits.add(Plan.Trait.UNREPEATABLE);
        }
        return rounds.plan(
                !compares ? BUDGET_WITHOUT_COMPARISONS : harness.isGiven() ? BUDGET_OF_A_HARNESS : Plan.DEFAULT_BUDGET,
                rounds.limits.rule(statistic, limit),
                traits);
    }
}
