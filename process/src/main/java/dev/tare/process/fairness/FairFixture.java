package dev.tare.process.fairness;

import static java.util.stream.Collectors.toSet;

import dev.tare.core.file.OutputFile;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Turn;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FileStamps;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import dev.tare.process.observe.ProcFiles;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.SideTrace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Wraps the fixture of one group: observes its subjects before they are timed, and keeps their files placed alike. */
final class FairFixture implements Group.Fixture {

    private final FairSides owner;
    private final Group.Fixture inner;
    private final List<SideSubject> participants;
    private final FairSides.Hooks hooks;
    private final List<Side> sides;
    private final ProcessRunner runner;
    private final ServerRule servers;
    private final FilePlacement placement;
    private final NavigableSet<String> differing;
    private @Nullable HookWatch watch;
    private List<Side> unobserved = List.of();
    private Instant setupBegan = Instant.MAX;

    FairFixture(FairSides owner, Group.Fixture inner, List<SideSubject> participants, FairSides.Hooks hooks) {
        this.owner = owner;
        this.inner = inner;
        this.participants = participants;
        this.hooks = hooks;
        sides = participants.stream().map(SideSubject::side).distinct().toList();
        runner = owner.runner;
        servers = new ServerRule(sides, runner);
        placement = new FilePlacement(runner.cancellation());
        differing = owner.differingFiles(sides);
    }

    @Override
    public Optional<String> setUp() {
        if (hooks.setup()) {
            try {
                for (Side side : sides) {
                    side.touchIfUnbuilt(differing);
                }
            } catch (IOException e) {
                return Optional.of(OutputFile.describe(e));
            }
        }
        if (hooks.any()) {
            watch = new HookWatch(sides, differing, owner.builder.workingTree().roots());
            setupBegan = FileStamps.boundary();
        }
        Optional<String> failure = inner.setUp();
        servers.count();
        if (hooks.setup()) {
            // All sides' setups ran in this period, and a file that several wrote holds what the last side wrote.
            owner.writers.add(new SharedOutputRule.Writer(
                    sides.getLast().tree(), SharedOutputRule.Step.SETUP, setupBegan, FileStamps.boundary(), Set.of()));
        }
        if (failure.isPresent()) {
            owner.noteLack(sides.getFirst(), FileUse.of(List.of(sides.getFirst().folder()), Access.READ));
        }
        return failure;
    }

    @Override
    public Optional<String> observe(Supplier<Turn> turns) {
        try {
            Set<ProcessHandle> untraced =
                    sides.stream().flatMap(side -> servers.of(side).stream()).collect(toSet());
            Instant lastBegan = FileStamps.boundary();
            List<FileUse> first = runEach(turns, hooks.setup() ? Set.of() : differing);
            List<FileUse> last = first;
            if (first.stream().anyMatch(FairFixture::mayRunDifferentlyNextTime)) {
                lastBegan = FileStamps.boundary();
                last = runEach(turns, Set.of());
            }
            if (runner.cancellation().isRequested()) {
                return Optional.empty();
            }
            List<Observation> observations = observations(first, last, untraced);
            SideDifferences differences = new SideDifferences(observations, differing, owner.named);
            InputRules inputs = new InputRules(observations, differences, owner.builder.allowedToDiffer());
            Optional<String> refusal = owner.decide(objections(observations, differences, inputs));
            runner.endTraced();
            if (refusal.isEmpty()) {
                inputs.notes(hooks.prepare()).forEach(runner::note);
                unobserved = observations.stream()
                        .filter(observation -> !observation.use().complete())
                        .map(Observation::side)
                        .toList();
                // If the command builds, a built file with another side's date would look stale to it.
                boolean builds = observations.stream().anyMatch(Observation::checksDatesOfSources);
                placement.place(
                        sides,
                        onlyRead(observations, lastBegan),
                        name -> !builds
                                || sides.getFirst().snapshot().has(name)
                                || sides.getFirst().hasCopiedData(name),
                        !servers.exist());
            }
            return refusal;
        } catch (IOException e) {
            return Optional.of("the sides could not be made alike: " + OutputFile.describe(e));
        }
    }

    @Override
    public void beginRound(List<Integer> order) {
        try {
            placement.copyAfresh(order.stream()
                    .map(subject -> participants.get(subject).side())
                    .distinct()
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        inner.beginRound(order);
    }

    @Override
    public Optional<String> review() {
        owner.noteUnobserved(unobserved); // a command that always fails needs no such note

        return placement
                .rewritten()
                .map(file -> Objection.of(
                        "the sides share " + file.getFileName()
                                + ", since their first runs only read it, and a later run has written to it",
                        "restore it with --prepare, or write to another file"))
                .or(() -> owner.builder.allowsShared() ? Optional.empty() : servers.imbalance())
                .map(Objection::reason);
    }

    @Override
    public Optional<String> tearDown() {
        closeWatch();
        Optional<String> failure = Optional.empty();
        try {
            placement.close();
        } catch (IOException e) {
            failure = Optional.of("The sides' files could not be put back: " + OutputFile.describe(e));
        }
        Optional<String> cleanup = inner.tearDown();
        servers.end();
        return cleanup.isPresent() ? cleanup : failure;
    }

    /** Traces one untimed run of each subject. If a run fails, the timed runs will report that. */
    private List<FileUse> runEach(Supplier<Turn> turns, Set<String> toTouch) throws IOException {
        List<FileUse> uses = new ArrayList<>();
        for (SideSubject participant : participants) {
            Side side = participant.side();
            side.touchIfUnbuilt(toTouch);
            SideTrace trace = side.trace();
            Instant began = Instant.now();
            Turn turn = turns.get();
            boolean succeeded = (turn.limit() == null || turn.limit().isPositive())
                    && participant.untimedRun().run(turn, trace);
            FileUse use = trace.use();
            owner.writers.add(new SharedOutputRule.Writer(
                    side.tree(), SharedOutputRule.Step.RUN, began, began, Set.copyOf(use.written())));
            if (!succeeded) {
                owner.noteLack(side, use);
            }
            uses.add(succeeded ? use : use.cutShort());
        }
        return uses;
    }

    /** Whether the run wrote code, as when it compiled something that later runs will only load. */
    private static boolean mayRunDifferentlyNextTime(FileUse use) {
        return use.complete()
                && use.written().stream().anyMatch(file -> Files.isRegularFile(file) && FileKind.mayRun(file));
    }

    private List<Observation> observations(List<FileUse> first, List<FileUse> last, Set<ProcessHandle> untraced) {
        HookWatch opened = watch;
        List<Observation> observations = new ArrayList<>();
        for (int i = 0; i < participants.size(); i++) {
            SideSubject participant = participants.get(i);
            Side side = participant.side();
            FileUse use = first.get(i).and(last.get(i)).and(participant.declared());
            for (ProcessHandle server : servers.of(side)) {
                use = untraced.contains(server) ? use.and(ProcFiles.files(server)) : use;
            }
            if (opened != null) {
                use = use.and(opened.use(side, servers.exist()));
            }
            observations.add(new Observation(side, use, last.get(i), UserEnvironment.with(participant.variables())));
        }
        closeWatch();
        return observations;
    }

    private List<Objection> objections(List<Observation> observations, SideDifferences differences, InputRules inputs)
            throws IOException {

        InstalledCopyRule installed = new InstalledCopyRule(sides, differences, owner.named);
        List<Objection> objections = new ArrayList<>();
        for (Observation observation : observations) {
            owner.objectionsToOutsideFiles(observation, differences).forEach(objections::add);
            installed.objection(observation).ifPresent(objections::add);
            DependencyRule.objection(observation, sides, differences, owner.builder.overlaid())
                    .ifPresent(objections::add);
            servers.misdirected(observation, owner.builder, !hooks.prepare() && differences.codeWentUnused())
                    .ifPresent(objections::add);
            observation.consumed().stream()
                    .filter(this::wasWrittenWhileShared)
                    .map(FairFixture::toSharedWrite)
                    .forEach(objections::add);
        }
        inputs.objection().ifPresent(objections::add);
        return objections;
    }

    private boolean wasWrittenWhileShared(String name) {
        Path first = sides.getFirst().file(name);
        return hooks.any()
                && sides.stream().skip(1).anyMatch(side -> FilePlacement.isSameFile(first, side.file(name)))
                && !Files.isSymbolicLink(first)
                && FileStamps.changed(first).isAfter(setupBegan);
    }

    private static Objection toSharedWrite(String name) {
        return new Objection(
                "a hook writes to " + name + ", which the sides share",
                "have the hook delete the file before it writes it",
                corrections -> corrections.unsharing(name),
                false);
    }

    /** The files that the runs read and never write. If a run was not observed, the files that it names are used. */
    private Set<String> onlyRead(List<Observation> observations, Instant since) {
        Set<String> names = new TreeSet<>();
        for (Observation observation : observations) {
            Side side = observation.side();
            Stream.concat(
                            observation.last().consumed().stream(),
                            observation.last().complete() ? Stream.empty() : owner.named.files(side.folder()).stream())
                    .forEach(file -> side.nameOf(file).ifPresent(names::add));
        }
        names.removeIf(name -> observations.stream().anyMatch(observation -> {
            Path file = observation.file(name);
            return observation.last().wrote(file)
                    || ((hooks.any() || !observation.last().complete())
                            && FileStamps.changed(file).isAfter(since));
        }));
        return names;
    }

    private void closeWatch() {
        if (watch != null) {
            watch.close();
            watch = null;
        }
    }
}
