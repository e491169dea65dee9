package dev.tare.process.fairness;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.text.Lists;
import dev.tare.process.command.ProcessRunner;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Builds sides and has them measured, over again whenever observing them shows something that tare can correct. */
public final class FairSides {
    private static final int MOST_ATTEMPTS = 6;

    /** Observing comes too late for this one: Cargo would take the baseline's output there for the user's own, and up to date. */
    private static final String CARGO_TARGET = "CARGO_TARGET_DIR";

    final SideBuilder builder;
    final ProcessRunner runner;
    final ReferencedFiles named;
    final List<Path> tools;

    /** Those of earlier attempts stay, since what they wrote does. */
    final Set<SharedOutputRule.Writer> writers = new HashSet<>();

    /** Those that are made without having been seen to be needed. */
    private final List<RedirectedVariable> presumed;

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

    /** Ends an attempt before anything more is timed. */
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
        presumed = UserEnvironment.variables().getOrDefault(CARGO_TARGET, "").startsWith("/")
                        && !given.contains(CARGO_TARGET)
                ? List.of(new RedirectedVariable(
                        CARGO_TARGET, List.of(new RedirectedVariable.Entry("target", true)), true))
                : List.of();
        corrections = new SideBuilder.Corrections(presumed, Set.of());
    }

    /** Throws {@link UsageException} if a side cannot be built, or if the first comparison cannot be made fair. */
    public <T> T measure(List<Side.Request> requests, Measuring<T> measuring) throws IOException {
        writers.clear();
        for (RedirectedVariable redirection : presumed) { // no side builds there any more, so none may use it
            Path former = FileUse.real(
                    Path.of(requireNonNull(UserEnvironment.variables().get(redirection.variable()))));
            writers.add(new SharedOutputRule.Writer(
                    former, SharedOutputRule.Step.BUILD, Instant.MAX, Instant.MAX, Set.of(former)));
        }
        for (attempts = 1; ; attempts++) {
            hasMeasured = false;
            try {
                List<Side> sides = builder.build(requests, corrections, named);
                checkBuilds(sides);
                return measuring.measure(sides);
            } catch (CorrectionNeeded again) {
                // The next attempt has the correction.
            }
        }
    }

    /** The same group, with its subjects observed before they are timed. One that seeks no verdict between sides needs no guard. */
    public Group guard(Group group, List<SideSubject> participants, Hooks hooks) {
        return group.aim() != Group.Aim.VERDICT
                        || participants.stream()
                                        .map(SideSubject::side)
                                        .distinct()
                                        .count()
                                < 2
                ? group
                : new Group(
                        group.subjects(),
                        new FairFixture(this, group.fixture(), participants, hooks),
                        group.aim(),
                        group.rounds());
    }

    /** Holds the files that each side is known to load against the rules, before anything runs. */
    public void checkDeclared(Map<Side, FileUse> declared) {
        List<Observation> observations = declared.entrySet().stream()
                .map(side -> new Observation(side.getKey(), side.getValue(), FileUse.NONE, Map.of()))
                .toList();
        SideDifferences differences = new SideDifferences(observations, named);
        List<Objection> objections = new ArrayList<>();
        for (Observation observation : observations) {
            objections.addAll(new WorkingTreeRule(builder, differences.names, tools).objections(observation, false));
            objections.addAll(new SharedOutputRule(writers, differences).objections(observation));
        }
        refuseOrCorrect(objections).ifPresent(FairSides::refuse);
    }

    /** Returns why a group gets no verdict. While nothing has been measured, that is thrown instead. */
    Optional<String> decide(List<Objection> objections) {
        Optional<Objection> refusal = refuseOrCorrect(objections);
        if (!hasMeasured) {
            refusal.ifPresent(FairSides::refuse);
        }
        hasMeasured = true;
        if (refusal.isEmpty()) {
            corrections.redirections().stream()
                    .filter(redirection -> !presumed.contains(redirection))
                    .forEach(
                            redirection -> runner.note(
                                    redirection.variable()
                                            + " was set to each side's own folder, since they would otherwise have run the same files."));
        }
        return refusal.map(Objection::reason);
    }

    void noteLack(Side side, FileUse use) {
        builder.workingTree()
                .explainLack(side.tree(), use, true)
                .ifPresent(lack -> runner.note("'" + side.label() + "' " + lack + "."));
    }

    void noteUnobserved(List<Side> sides) {
        if (!sides.isEmpty()) {
            runner.note("tare could not observe all that "
                    + Lists.some(
                            sides.stream()
                                    .map(side -> "'" + side.label() + "'")
                                    .distinct()
                                    .toList(),
                            3)
                    + " used, so it has not checked that the sides keep to their own code and read the same data.");
        }
    }

    /** A build that used the wrong files must not be found in the cache, where nobody would see that again. */
    private void checkBuilds(List<Side> sides) throws IOException {
        WorkingTreeRule rule = new WorkingTreeRule(builder, SideDifferences.among(sides), tools);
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

    /** Ends the attempt if there is a correction left to try. Otherwise returns the first objection that stands. */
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
