package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.MAX_RUNS;
import static dev.tare.core.experiment.Settings.MAX_TIME;
import static dev.tare.core.experiment.Settings.METRIC;
import static dev.tare.core.experiment.Settings.MIN_RUNS;
import static dev.tare.core.experiment.Settings.OUTPUT;
import static dev.tare.core.experiment.Settings.PARSE;
import static dev.tare.core.experiment.Settings.PARSE_FILE;
import static dev.tare.core.experiment.Settings.PREPARE;
import static dev.tare.core.experiment.Settings.RUNS;
import static dev.tare.core.experiment.Settings.SETUP;
import static dev.tare.core.experiment.Settings.WARMUP;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ParameterGrid;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Plan;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.RunContext;
import dev.tare.process.command.CommandSubject;
import dev.tare.process.command.Job;
import dev.tare.process.command.Shell;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An experiment on commands, checked as far as it can be without building anything: its jobs, plan and groups. */
final class CommandSetup {
    /** Each of a harness's runs takes longer than most commands, and it has more to decide. */
    private static final Duration BUDGET_OF_A_HARNESS = Duration.ofSeconds(30);

    /** With nothing to compare there is no verdict to wait for. */
    private static final Duration BUDGET_WITHOUT_COMPARISONS = Duration.ofSeconds(3);

    final Experiment experiment;

    /** The jobs, in the sets that are compared. */
    final List<List<Job>> sets;

    final List<Job> jobs;
    final HarnessResults harness;
    private final boolean isHarness;
    private final CommandConditions conditions;
    private final RunContext context;

    CommandSetup(Experiment experiment, RunContext context) {
        this.experiment = experiment;
        this.context = context;
        sets = new JobBuilder(experiment)
                .jobs(new OutputTarget.Inherited(context.output.descriptor()), context.workspace.redaction());
        jobs = sets.stream().flatMap(List::stream).toList();
        harness = new HarnessResults(experiment.find(PARSE_FILE));
        isHarness = experiment.has(PARSE, PARSE_FILE);
        conditions = new CommandConditions(experiment);
        conditions.forSet(conditions.shell(jobs), null);
        if (isHarness) {
            checkHarness();
        }
        checkFiles();
        ParameterGrid.names(experiment).stream()
                .filter(name -> !ParameterGrid.isUsed(name, ParameterGrid.texts(experiment)))
                .forEach(name -> context.runner.note(
                        "Nothing has the placeholder {" + name + "}, so that parameter was left out."));
        jobs.stream().map(Job::variables).distinct().forEach(context.workspace::keepPrivate);
        if (jobs.stream().anyMatch(job -> job.output() instanceof OutputTarget.Inherited)) {
            context.listener.othersWillPrint();
        }
    }

    /** The jobs are this experiment's, perhaps placed on sides. */
    List<Group> groups(List<List<Job>> placed) throws IOException {
        List<Job> all = placed.stream().flatMap(List::stream).toList();
        Shell shell = conditions.shell(all);
        if (isHarness) {
            for (Job job : all) {
                Instrumentation.refuseInProgram(job);
            }
        } else if (shell.caveat() != null) {
            context.runner.note(shell.caveat());
        }
        return placed.stream()
                .flatMap(set ->
                        CommandSubject.groups(set, conditions.forSet(shell, isHarness ? harness : null), context.runner)
                                .stream())
                .toList();
    }

    Plan plan(boolean compares, Plan.Trait... more) {
        Set<Plan.Trait> traits = new HashSet<>(List.of(more));
        if (conditions.checksOutput()) {
            traits.add(Plan.Trait.CHECKED);
        }
        if (isHarness) { // it warms itself up, and each of its figures is a mean
            traits.addAll(Set.of(Plan.Trait.UNREPEATABLE, Plan.Trait.STOPS_EARLY));
        } else if (jobs.stream().anyMatch(Job::usesIteration)) {
            traits.add(Plan.Trait.UNREPEATABLE);
        }
        Integer runs = experiment.find(RUNS);
        int least = runs != null ? runs : experiment.get(MIN_RUNS);
        Integer most = runs != null ? runs : experiment.find(MAX_RUNS);
        if (runs != null && experiment.has(MIN_RUNS, MAX_RUNS)) {
            throw new UsageException("--runs cannot be combined with --min-runs or --max-runs");
        }
        if (most != null && least > most) {
            throw new UsageException("--min-runs " + least + " is more than --max-runs " + most);
        }
        Duration budget =
                !compares ? BUDGET_WITHOUT_COMPARISONS : isHarness ? BUDGET_OF_A_HARNESS : Plan.DEFAULT_BUDGET;
        return new Plan(
                experiment.get(WARMUP), least, most, budget, experiment.find(MAX_TIME), experiment.rule(), traits);
    }

    private void checkHarness() {
        if (experiment.has(METRIC)) {
            throw new UsageException(
                    "--metric chooses among what tare measures, so it cannot be combined with --parse");
        }
        if (conditions.checksOutput()
                || (!experiment.has(PARSE_FILE)
                        && jobs.stream().anyMatch(job -> !job.output().equals(OutputTarget.NOWHERE)))) {
            throw new UsageException(
                    "--parse reads the command's output, which differs from run to run, so it cannot be checked or sent elsewhere");
        }
        for (Job job : jobs) {
            String goFlags = job.variables().getOrDefault("GOFLAGS", context.workspace.variable("GOFLAGS"));
            Instrumentation.refuseIn(job.line(), goFlags);
            Instrumentation.refuseIn(experiment.find(BUILD), goFlags);
        }
    }

    private void checkFiles() {
        OutputFiles files = new OutputFiles(conditions.inputs(jobs));
        boolean hookMayMakeFolder = experiment.has(SETUP, PREPARE);
        jobs.stream().map(Job::output).distinct().forEach(output -> {
            if (output instanceof OutputTarget.ToFile file && hookMayMakeFolder) {
                files.reserve(OUTPUT.toString(), file.path());
            } else if (output instanceof OutputTarget.ToFile file) {
                files.add(OUTPUT.toString(), file.path());
            }
        });
        files.add(context.output.exports());
    }
}
