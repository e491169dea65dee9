package dev.tare.process.command;

import dev.tare.core.model.Status;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Outcome;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the hooks of one job. As a group's fixture, it runs the setup and the cleanup. */
final class HookRunner implements Group.Fixture {
    private final Job job;
    private final Shell shell;
    private final ProcessRunner runner;

    HookRunner(Job job, Shell shell, ProcessRunner runner) {
        this.job = job;
        this.shell = shell;
        this.runner = runner;
        // A hook that cannot be parsed is wrong usage, which must show before anything runs.
        job.hooks().forEach(hook -> shell.hook(hook.line()));
    }

    /** Each folder that the jobs run in gets their setup and their cleanup once. */
    static Group.Fixture inEachFolder(List<HookRunner> all) {
        Map<Path, HookRunner> byFolder = new LinkedHashMap<>();
        all.forEach(hooks -> byFolder.putIfAbsent(hooks.job.folder(), hooks));
        return new Group.Fixture() {
            @Override
            public Optional<String> setUp() {
                return byFolder.values().stream()
                        .flatMap(hooks -> hooks.setUp().stream())
                        .findFirst();
            }

            @Override
            public Optional<String> tearDown() {
                return byFolder.values().stream()
                        .flatMap(hooks -> hooks.tearDown().stream())
                        .reduce((first, later) -> first);
            }
        };
    }

    @Override
    public Optional<String> setUp() {
        return run(job.setup(), job.environment(), invocation -> runner.run(invocation, null))
                        instanceof Outcome.Dropped out
                ? Optional.of(out.reason())
                : Optional.empty();
    }

    @Override
    public Optional<String> tearDown() {
        if (run(job.cleanup(), job.environment(), invocation -> runner.runDespiteInterrupt(invocation, true))
                instanceof Outcome.Dropped out) {
            runner.noteFailedCleanup();
            return Optional.of(out.reason());
        }
        return Optional.empty();
    }

    /** Returns null if the hook succeeded or there is none, as does {@link #conclude}. */
    @Nullable
    Outcome prepare(Map<String, String> variables, @Nullable Duration limit) {
        return run(job.prepare(), variables, invocation -> runner.run(invocation, limit));
    }

    @Nullable
    Outcome conclude(Map<String, String> variables) {
        return run(job.conclude(), variables, invocation -> runner.runDespiteInterrupt(invocation, false));
    }

    private interface Starter {
        Exit start(Invocation invocation) throws IOException;
    }

    private @Nullable Outcome run(@Nullable Hook hook, Map<String, String> variables, Starter starter) {
        if (hook == null) {
            return null;
        }
        OutputTail errors = new OutputTail();
        boolean shown = job.output() instanceof OutputTarget.Inherited;
        String problem;
        try {
            Exit exit = starter.start(new Invocation(
                    shell.hook(hook.line()),
                    variables,
                    job.otherFolder(),
                    null,
                    shown ? job.output() : OutputTarget.NOWHERE,
                    shown ? new OutputTarget.Inherited(2) : new OutputTarget.Pipe(errors)));
            if (!(exit instanceof Exit.Finished finished)) {
                return new Outcome.Stopped();
            }
            if (finished.code() == 0) {
                return null;
            }
            problem = ProcessRunner.describe(finished) + errors.asSuffix();
        } catch (IOException e) {
            problem = "could not be started: " + e.getMessage();
        }
        return new Outcome.Dropped(Status.FAILED, hook.option() + " '" + hook.line() + "' " + problem);
    }
}
