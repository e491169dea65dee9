package dev.tare.cli;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.process.bisect.Bisector;
import dev.tare.process.command.Job;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.git.GitRepository;
import dev.tare.process.launch.OutputTarget;
import dev.tare.process.revision.SideBuilder;
import dev.tare.report.BisectionText;
import dev.tare.report.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tare bisect}. */
@Command(
        name = "bisect",
        footer = {"", "Example:", "  tare bisect --good v1.0 --build make './app input.txt'"},
        description = "Find the commit that made a command slower. Your checkout is not touched.")
final class BisectCommand implements Tare.Subcommand {
    @Option(names = "--good", required = true, paramLabel = "REVISION", description = "A commit that is fast.")
    String good = "";

    @Option(names = "--bad", paramLabel = "REVISION", description = "A later commit that is slow (default: HEAD).")
    String bad = "HEAD";

    @Mixin
    MeasureOptions measure = new MeasureOptions();

    @Mixin
    ViewOptions view = new ViewOptions();

    @Mixin
    HyperfineOptions hyperfine = new HyperfineOptions();

    @Mixin
    SaveOptions save = new SaveOptions();

    @Override
    public int run(List<String> arguments, Console console) throws IOException {
        Preparation.Ready ready = new Preparation().await();
        Recorder recorder = new Recorder(console, ready.checkout());
        ProcessRunner runner = new ProcessRunner(ready.launcher(), console.cancellation());
        Publisher publisher = new Publisher(save, view, hyperfine.exports(view, false), console);
        List<Job> jobs = measure.what.jobs(new OutputTarget.Inherited(publisher.people), recorder.redaction()).stream()
                .flatMap(List::stream)
                .toList();
        if (jobs.size() > 1) {
            throw new UsageException(
                    "bisect measures one command, and there are " + jobs.size(), "put the whole command in quotes");
        }
        save.documents.hide(jobs);
        measure.check(jobs, console);
        Plan plan = measure.plan(jobs, true, Statistic.MEDIAN, null);
        Plan stepPlan = measure.plan(jobs, true, Statistic.MEDIAN, null, Plan.Trait.STOPS_EARLY);
        Random seeds = new Random(measure.rounds.limits.seed());
        publisher.checkTargets(jobs, measure.how.inputs(jobs));
        GitRepository repository = GitRepository.around(Path.of("").toAbsolutePath());
        String from = repository.resolve(good);
        String to = repository.resolve(bad);
        repository.requireAncestor(from, to);

        boolean quiet = view.style == Style.NONE;
        try (SideBuilder builder = measure.building.open(repository, runner, console, true);
                Artifacts artifacts = publisher.claim(jobs.getFirst().identity().name(), recorder.began())) {
            CommandSides sides = new CommandSides(measure, List.of(jobs), builder, runner);
            Bisector.Meter meter = (baseline, candidate, adjust) -> {
                Rule rule = adjust.apply(plan.rule());
                boolean isStep = rule.limit() != null;
                runner.keepNotes(!isStep);
                return sides.measure(
                        Stream.of(baseline, candidate)
                                .map(commit -> new CommandSides.Revision(commit.shortId(), commit.id()))
                                .toList(),
                        (groups, code) -> {
                            try (LiveProgress progress = new LiveProgress(
                                    console, view.style, jobs.getFirst().output() instanceof OutputTarget.Inherited)) {
                                return new Scheduler(
                                                (isStep ? stepPlan : plan).under(rule),
                                                seeds.nextInt(Integer.MAX_VALUE),
                                                System::nanoTime,
                                                progress)
                                        .measure(groups)
                                        .from(code.sources(), measure.harness.caveats());
                            }
                        });
            };
            Screen screen = console.screen(Console.ERR, view.style);
            Bisector bisector = new Bisector(
                    repository,
                    meter,
                    step -> console.err().print(quiet ? "" : BisectionText.step(step, screen)),
                    console.cancellation()::isRequested);
            Result result = recorder.record(
                    measure.what.withoutValues(arguments), () -> bisector.search(from, to), runner::finish);
            return ExitStatus.of(publisher.publish(result, artifacts) && !runner.cleanupFailed(), result);
        }
    }
}
