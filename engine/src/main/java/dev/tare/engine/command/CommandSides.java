package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.BUILD;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Identity;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.WholeRuns;
import dev.tare.engine.Revision;
import dev.tare.process.command.CommandSubject;
import dev.tare.process.command.Job;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.fairness.FairSides;
import dev.tare.process.fairness.SideSubject;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.CodeHashes;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Puts commands onto their sides: each gets a side for every revision, built with its own parameters and variables. */
final class CommandSides {
    private final CommandSetup setup;

    private final List<Job> jobs;

    private final FairSides fair;

    /** Measures groups, whose sides have this code. */
    interface OnSides<T> {
        T measure(List<Group> groups, CodeHashes code) throws IOException;
    }

    CommandSides(CommandSetup setup, SideBuilder builder, ProcessRunner runner) {
        this.setup = setup;
        jobs = setup.jobs;
        fair = new FairSides(
                builder,
                runner,
                ReferencedFiles.withHooks(jobs),
                List.of(),
                jobs.getFirst().variables().keySet());
    }

    /** With several revisions, each command is compared with itself across them. With one, the commands stay in their sets. */
    <T> T measure(List<Revision> revisions, OnSides<T> measuring) throws IOException {
        List<Side.Request> requests = jobs.stream()
                .flatMap(job -> revisions.stream().map(revision -> request(job, revision)))
                .distinct()
                .toList();
        return fair.measure(requests, sides -> {
            BiFunction<Job, Revision, Side> sideOf =
                    (job, revision) -> sides.get(requests.indexOf(request(job, revision)));
            List<List<Job>> placed = revisions.size() > 1
                    ? jobs.stream()
                            .map(job -> revisions.stream()
                                    .map(revision -> on(sideOf.apply(job, revision), job, revision.label()))
                                    .toList())
                            .toList()
                    : setup.sets.stream()
                            .map(set -> set.stream()
                                    .map(job -> on(
                                            sideOf.apply(job, revisions.getFirst()),
                                            job,
                                            job.identity().variant()))
                                    .toList())
                            .toList();
            CodeHashes code = new CodeHashes();
            Set<Side> hashed = new HashSet<>();
            for (Job job : jobs) {
                for (Revision revision : revisions) {
                    Side side = sideOf.apply(job, revision);
                    if (hashed.add(side)) {
                        code.add(
                                side,
                                sides.size() > revisions.size() ? setting(job) : "",
                                ReferencedFiles.of(jobs, side.relativeVariables()));
                    }
                }
            }
            return measuring.measure(
                    setup.groups(placed).stream()
                            .map(group -> guard(group, sides))
                            .toList(),
                    code);
        });
    }

    private Side.Request request(Job job, Revision revision) {
        String build = setup.experiment.find(BUILD);
        return new Side.Request(
                revision.label(),
                revision.commit(),
                build == null ? null : Identity.fill(build, job.identity().labels()),
                job.variables());
    }

    private static Job on(Side side, Job job, String variant) {
        return job.in(side.folder(), variant, side.variables());
    }

    private static String setting(Job job) {
        return job.identity().labels().entrySet().stream()
                .map(label -> label.getKey() + " = " + label.getValue())
                .collect(joining(", ", " (", ")"));
    }

    private Group guard(Group group, List<Side> sides) {
        List<SideSubject> participants = new ArrayList<>();
        List<Job> own = new ArrayList<>();
        for (Subject subject : ((WholeRuns) group.runner()).subjects()) {
            CommandSubject command = (CommandSubject) subject;
            own.add(command.job());
            participants.add(new SideSubject(
                    Side.owning(command.job().folder(), sides),
                    command.job().environment(),
                    FileUse.NONE,
                    (turn, spawner) -> command.run(turn, spawner) instanceof Outcome.Sample));
        }
        return fair.guard(
                group,
                participants,
                new FairSides.Hooks(
                        own.stream().anyMatch(job -> job.setup() != null),
                        own.stream().anyMatch(job -> job.prepare() != null),
                        own.stream().anyMatch(job -> !job.hooks().isEmpty())));
    }
}
