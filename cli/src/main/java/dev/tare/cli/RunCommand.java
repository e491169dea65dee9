package dev.tare.cli;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.process.command.Job;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.git.GitRepository;
import dev.tare.process.launch.OutputTarget;
import dev.tare.process.revision.CodeHashes;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tare run}. */
@Command(
        name = "run",
        footer = {
            "",
            "Examples:",
            "  tare run 'gzip -1 -c big.txt' 'gzip -9 -c big.txt'",
            "  tare run --against main --build make './app input.txt'",
            "  tare run -L level 1,6,9 'gzip -{level} -c big.txt'"
        },
        description =
                "Compare commands, or one command across revisions, in shuffled rounds until the answer is known.")
final class RunCommand implements Tare.Subcommand {
    @Mixin
    RevisionOption revisions = new RevisionOption();

    @Mixin
    MeasureOptions measure = new MeasureOptions();

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    ViewOptions view = new ViewOptions();

    @Mixin
    HyperfineOptions hyperfine = new HyperfineOptions();

    @Mixin
    SaveOptions save = new SaveOptions();

    private final Preparation preparation = new Preparation();

    @Override
    public void anticipate() {
        preparation.start();
    }

    @Override
    public int run(List<String> arguments, Console console) throws IOException {
        Preparation.Ready ready = preparation.await();
        Recorder recorder = new Recorder(console, ready.checkout());
        ProcessRunner runner = new ProcessRunner(ready.launcher(), console.cancellation());
        Publisher publisher =
                new Publisher(save, view, hyperfine.exports(view, measure.what.reference != null), console);
        List<List<Job>> sets = measure.what.jobs(new OutputTarget.Inherited(publisher.people), recorder.redaction());
        List<Job> jobs = sets.stream().flatMap(List::stream).toList();
        checkCombination(jobs);
        save.documents.hide(jobs);
        measure.check(jobs, console);
        Plan plan = measure.plan(
                jobs, !revisions.names.isEmpty() || sets.getFirst().size() > 1, gate.statistic, gate.limit);
        long seed = measure.rounds.limits.seed();
        publisher.checkTargets(jobs, measure.how.inputs(jobs));

        CommandSides.Measuring<Integer> measuring = (groups, code) -> {
            try (Artifacts artifacts =
                    publisher.claim(jobs.getFirst().identity().name(), recorder.began())) {
                Result result;
                try (LiveProgress progress = new LiveProgress(
                        console,
                        view.style,
                        jobs.stream().anyMatch(job -> job.output() instanceof OutputTarget.Inherited))) {
                    result = recorder.record(
                            measure.what.withoutValues(arguments),
                            () -> new Scheduler(plan, seed, System::nanoTime, progress)
                                    .measure(groups)
                                    .from(measure.harness.describe(code.sources()), measure.harness.caveats()),
                            runner::finish);
                }
                return ExitStatus.of(publisher.publish(result, artifacts) && !runner.cleanupFailed(), result);
            }
        };
        if (revisions.names.isEmpty() && measure.building.build == null) {
            return measuring.measure(measure.groups(sets, runner), new CodeHashes());
        }
        GitRepository repository = GitRepository.around(Path.of("").toAbsolutePath());
        List<CommandSides.Revision> resolved = revisions.resolve(repository);
        try (SideBuilder builder = measure.building.open(repository, runner, console, view.style == Style.NONE)) {
            return new CommandSides(measure, sets, builder, runner).measure(resolved, measuring);
        }
    }

    boolean hasBaseline() {
        int commands = measure.what.commands.size();
        return !revisions.names.isEmpty()
                || measure.what.reference != null
                || commands * measure.what.parameters.combinations(commands).size() > 1;
    }

    private void checkCombination(List<Job> jobs) {
        revisions.check(measure.building, !jobs.getLast().identity().labels().isEmpty());
        if (!revisions.names.isEmpty() && measure.what.reference != null) {
            throw new UsageException(
                    "--against cannot be combined with --reference: the first revision is the baseline");
        }
        if (gate.limit != null && !hasBaseline()) {
            throw new UsageException("--fail-if-slower needs a baseline: give two commands, or --against");
        }
    }
}
