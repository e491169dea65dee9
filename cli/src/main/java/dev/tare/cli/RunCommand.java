package dev.tare.cli;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.process.command.CommandSubject;
import dev.tare.process.command.Job;
import dev.tare.process.command.Runner;
import dev.tare.process.command.Shell;
import dev.tare.process.launch.Sink;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tare run}. */
@Command(name = "run", description = "Compare commands in shuffled rounds, until the answer is known.")
final class RunCommand implements Tare.Subcommand {
    private static final int LONGEST_FILE_NAME = 40;

    @Mixin
    RoundOptions rounds = new RoundOptions();

    @Mixin
    JobOptions what = new JobOptions();

    @Mixin
    ConditionOptions how = new ConditionOptions();

    @Mixin
    ViewOptions view = new ViewOptions();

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
        List<Export> exports = new ArrayList<>(save.documents.and(view.exports(what.reference != null)));
        // Whatever is meant for people keeps out of the way of a document on standard output.
        int people = exports.stream().anyMatch(Export::usesStandardOutput) ? Console.ERR : Console.OUT;
        List<List<Job>> sets = what.jobs(new Sink.Own(people), recorder.redaction());
        List<Job> jobs = sets.stream().flatMap(List::stream).toList();
        Shell shell = how.shell(jobs);
        Runner runner = new Runner(ready.launcher(), console.cancellation());
        Optional.ofNullable(shell.caveat()).ifPresent(runner::note);
        List<Group> groups = sets.stream()
                .flatMap(set -> CommandSubject.groups(set, how.forSet(shell), runner).stream())
                .toList();
        Plan plan = rounds.plan(groups, how.checksOutput(), jobs.stream().noneMatch(Job::usesIteration));
        long seed = rounds.seed();
        checkTargets(jobs, exports);

        try (Artifacts artifacts =
                save.noSave ? null : SaveOptions.claim(save.folder, recorder.began(), fileName(jobs.getFirst()))) {
            Result result;
            try (LiveProgress progress = new LiveProgress(
                    console, view.style, jobs.stream().anyMatch(job -> job.output() instanceof Sink.Own))) {
                Scheduler scheduler = new Scheduler(plan, seed, System::nanoTime, progress);
                result =
                        recorder.record(what.withoutValues(arguments), () -> scheduler.measure(groups), runner::finish);
            }
            boolean saved = artifacts != null && SaveOptions.resultIn(artifacts).write(result, console);
            boolean ok = Export.writeAll(exports, result, console)
                    && result.allOk()
                    && !runner.cleanupFailed()
                    && (saved || artifacts == null);
            if (view.style != Style.NONE && !save.documents.json) {
                console.stream(people)
                        .print(new TerminalReport(result, console.screen(people, view.style)).figures(view.layout()));
            }
            console.err().print(new TerminalReport(result, console.screen(Console.ERR, view.style)).failures());
            if (artifacts != null && saved && view.style != Style.NONE) {
                console.stream(people).println(artifacts.file(Artifacts.RESULT));
            }
            return ExitStatus.of(ok, result.gates());
        }
    }

    private void checkTargets(List<Job> jobs, List<Export> exports) {

        Targets targets = new Targets(how.inputs(jobs));
        jobs.stream().map(Job::output).distinct().forEach(output -> {
            if (output instanceof Sink.ToFile file && what.setup == null && what.prepare.isEmpty()) {
                targets.add("--output", file.path());
            } else if (output instanceof Sink.ToFile file) { // a hook may yet make its folder
                targets.reserve("--output", file.path());
            }
        });
        targets.add(exports);
    }

    /** The first command's program, which says what was measured without giving away its arguments. */
    private static String fileName(Job job) {
        String name = job.identity().name().strip().split("\\s", 2)[0].replaceFirst("=.*", "");
        name = name.substring(name.lastIndexOf('/') + 1).replaceAll("[^A-Za-z0-9._-]", "");
        return name.isEmpty() ? "run" : name.substring(0, Math.min(name.length(), LONGEST_FILE_NAME));
    }
}
