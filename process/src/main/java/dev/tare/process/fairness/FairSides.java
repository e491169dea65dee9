package dev.tare.process.fairness;

import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.text.Lists;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.FilePaths;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.RedirectedVariable;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the sides and has them measured. Starts again whenever observing them shows a fault that tare can correct. */
public final class FairSides {
    private static final int MOST_ATTEMPTS = 6;

    /**
     * Other variables are redirected once observing shows the need. That is too late for Cargo's, since Cargo would
     * take the baseline's output in the user's folder for up to date. Redirecting every such variable in advance would
     * take away the download caches of other tools.
     */
    private static final RedirectedVariable CARGO_TARGET =
            new RedirectedVariable("CARGO_TARGET_DIR", List.of(new RedirectedVariable.Entry("target", true)), true);

    final SideBuilder builder;
    final ProcessRunner runner;
    final ReferencedFiles named;
    private final List<Path> tools;

    /** The steps that wrote files. Those of earlier attempts are kept, since their files are still there. */
    final Set<SharedOutputRule.Writer> writers = new HashSet<>();

    /** The user's own target folder for Cargo, if each side is given another. */
    private final @Nullable Path userCargoTarget;

    private final Map<List<Side>, NavigableSet<String>> differingFiles = new HashMap<>();

    private SideBuilder.Corrections corrections;
    private int attempts;
    private boolean hasMeasured;

    /** Which hooks the subjects have. */
    public record Hooks(boolean setup, boolean prepare, boolean any) {
        public static final Hooks NONE = new Hooks(false, false, false);
    }

    /** Measures sides, in groups that have been through {@link #guard}. */
    public interface Measuring<T> {
        T measure(List<Side> sides) throws IOException;
    }

    /** Abandons an attempt, so that the next one can apply a new correction. */
    private static final class CorrectionNeeded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * @param named what the commands and hooks name
     * @param tools files that tare itself has every side load
     * @param given the variables that the user has set for the commands
     */
    public FairSides(
            SideBuilder builder, ProcessRunner runner, ReferencedFiles named, List<Path> tools, Set<String> given) {
        this.builder = builder;
        this.runner = runner;
        this.named = named;
        this.tools = tools;
        String target = UserEnvironment.variables().getOrDefault(CARGO_TARGET.variable(), "");
        boolean redirected = target.startsWith("/") && !given.contains(CARGO_TARGET.variable());
        userCargoTarget = redirected ? FilePaths.real(Path.of(target)) : null;
        corrections = new SideBuilder.Corrections(redirected ? List.of(CARGO_TARGET) : List.of(), Set.of());
    }

    /** Throws {@link UsageException} if a side cannot be built, or if the first comparison cannot be made fair. */
    public <T> T measure(List<Side.Request> requests, Measuring<T> measuring) throws IOException {
        writers.clear();
        if (userCargoTarget != null) { // no side builds there, so a side that uses it runs old code
            writers.add(new SharedOutputRule.Writer(
                    userCargoTarget, SharedOutputRule.Step.BUILD, Instant.MAX, Instant.MAX, Set.of(userCargoTarget)));
        }
        for (attempts = 1; ; attempts++) {
            hasMeasured = false;
            differingFiles.clear();
            try {
                List<Side> sides = builder.build(requests, corrections, named);
                checkBuilds(sides);
                return measuring.measure(sides);
            } catch (CorrectionNeeded again) {
                // The next attempt has the correction.
            }
        }
    }

    /** Wraps a group so that its subjects are observed first, unless it seeks no verdict between sides. */
    public Group guard(Group group, List<SideSubject> participants, Hooks hooks) {
        return group.aim() != RecordedGroup.Aim.VERDICT
                        || participants.stream()
                                        .map(SideSubject::side)
                                        .distinct()
                                        .count()
                                < 2
                ? group
                : new Group(
                        group.runner(),
                        new FairFixture(this, group.fixture(), participants, hooks),
                        group.aim(),
                        group.rounds());
    }

    /** Checks the files that each side is known to load, such as its class path, before anything runs. */
    public void checkDeclared(Map<Side, FileUse> declared) {
        List<Observation> observations = declared.entrySet().stream()
                .map(side -> new Observation(side.getKey(), side.getValue(), FileUse.NONE, Map.of()))
                .toList();
        SideDifferences differences =
                new SideDifferences(observations, differingFiles(List.copyOf(declared.keySet())), named);
        refuseOrCorrect(observations.stream()
                        .flatMap(observation -> objectionsToOutsideFiles(observation, differences))
                        .toList())
                .ifPresent(FairSides::refuse);
    }

    /** The names of the files in which these sides' snapshots differ. */
    NavigableSet<String> differingFiles(List<Side> sides) {
        return differingFiles.computeIfAbsent(sides, SideDifferences::among);
    }

    /** Checks the files that a subject uses outside its own side. */
    Stream<Objection> objectionsToOutsideFiles(Observation observation, SideDifferences differences) {
        return Stream.concat(
                new WorkingTreeRule(builder, differences.names, tools).objections(observation, false).stream(),
                new SharedOutputRule(writers, differences).objections(observation).stream());
    }

    /** Returns why a group gets no verdict, if it gets none. For the first group, throws that reason instead. */
    Optional<String> decide(List<Objection> objections) {
        Optional<Objection> refusal = refuseOrCorrect(objections);
        if (!hasMeasured) {
            refusal.ifPresent(FairSides::refuse);
        }
        hasMeasured = true;
        if (refusal.isEmpty()) {
            for (RedirectedVariable redirection : corrections.redirections()) {
                if (userCargoTarget == null || !redirection.equals(CARGO_TARGET)) {
                    runner.note(redirection.variable() + " was set to each side's own folder,"
                            + " since they would otherwise have run the same files.");
                }
            }
        }
        return refusal.map(Objection::reason);
    }

    void noteLack(Side side, FileUse use) {
        builder.workingTree()
                .explainLack(side.tree(), use, true)
                .ifPresent(lack -> runner.note(side.quoted() + " " + lack + "."));
    }

    void noteUnobserved(List<Side> sides) {
        if (!sides.isEmpty()) {
            List<String> labels = sides.stream().map(Side::quoted).distinct().toList();
            runner.note("tare could not observe all that " + Lists.some(labels, 3)
                    + " used, so it has not checked that the sides keep to their own code and read the same data.");
        }
    }

    /** Checks what the builds used. A faulty build is dropped from the cache, since reusing it would hide the fault. */
    private void checkBuilds(List<Side> sides) throws IOException {
        WorkingTreeRule rule = new WorkingTreeRule(builder, differingFiles(sides), tools);
        List<Objection> objections = new ArrayList<>();
        for (Side side : sides) {
            writers.add(SharedOutputRule.Writer.buildOf(side));
            List<Objection> own = rule.objections(
                    new Observation(side, side.buildUse(), side.buildUse(), side.buildEnvironment()), true);
            if (!own.isEmpty()) {
                side.forget();
            }
            objections.addAll(own);
        }
        refuseOrCorrect(objections).ifPresent(FairSides::refuse);
    }

    /** Abandons the attempt if there is a new correction to try. Otherwise returns the first objection that applies. */
    private Optional<Objection> refuseOrCorrect(List<Objection> objections) {
        SideBuilder.Corrections before = corrections;
        for (Objection objection : objections) {
            Objection.Correction correction = objection.correction();
            if (correction != null && attempts < MOST_ATTEMPTS) {
                corrections = correction.apply(corrections);
            }
        }
        if (!corrections.equals(before)) {
            throw new CorrectionNeeded();
        }
        return objections.stream()
                .filter(objection -> !(objection.isAboutSharing() && builder.allowsShared()))
                .findFirst();
    }

    private static void refuse(Objection objection) {
        throw new UsageException("no verdict: " + objection.message(), objection.fix());
    }
}
