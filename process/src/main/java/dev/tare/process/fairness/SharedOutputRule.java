package dev.tare.process.fairness;

import dev.tare.process.files.FileKind;
import dev.tare.process.files.FilePaths;
import dev.tare.process.files.FileStamps;
import dev.tare.process.observe.Access;
import dev.tare.process.revision.BuildRecord;
import dev.tare.process.revision.RedirectedVariable;
import dev.tare.process.revision.Side;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rule that no side may use what another side's build, setup or run has written outside its own folder. */
final class SharedOutputRule {

    /**
     * A build, setup or run on one side. If its writes were not traced, the files' dates show what it wrote.
     *
     * @param tree the top of that side's files
     */
    record Writer(Path tree, Step step, Instant began, Instant ended, Set<Path> writes) {
        static Writer buildOf(Side side) {
            BuildRecord build = side.build();
            return new Writer(side.tree(), Step.BUILD, build.began(), build.ended(), build.writes());
        }

        boolean wrote(Path file, Instant changed, boolean isCode) {
            return FilePaths.upwards(file).anyMatch(writes::contains)
                    || (isCode && changed.isAfter(began) && !changed.isAfter(ended));
        }
    }

    enum Step {
        BUILD("the build"),
        SETUP("--setup"),
        RUN("the command");

        private final String words;

        Step(String words) {
            this.words = words;
        }
    }

    private final List<Writer> writers;
    private final SideDifferences differences;

    SharedOutputRule(Collection<Writer> writers, SideDifferences differences) {
        this.writers =
                writers.stream().sorted(Comparator.comparing(Writer::began)).toList();
        this.differences = differences;
    }

    /** A file that the run itself writes before using it is its own, wherever it lies. */
    List<Objection> objections(Observation observation) {
        List<Objection> objections = new ArrayList<>();
        for (Path file : observation.use().consumed()) {
            if (!observation.side().owns(file) && !observation.last().wrote(file)) {
                otherWriterOf(observation, file)
                        .ifPresent(writer -> objections.add(Objection.toSharing(
                                observation.side().quoted() + " uses " + file + ", which " + writer.step().words
                                        + " writes outside the checkouts, so every side would get whichever was written last;"
                                        + " that file may now hold another revision's output",
                                "have it written into the checkout, and reach it by a relative path",
                                PathVariables.namingFolderOf(file, observation.variables())
                                        .map(RedirectedVariable::toPrivateFolder)
                                        .orElse(null))));
            }
        }
        return objections;
    }

    private Optional<Writer> otherWriterOf(Observation observation, Path file) {
        Instant changed = FileStamps.changed(file);
        boolean isRun =
                observation.use().did(Access.EXECUTE, file) || observation.use().did(Access.CONNECT, file);
        boolean isCode = isRun || (!file.toString().contains("__pycache__") && FileKind.isProgram(file));
        List<Writer> all = writers.stream()
                .filter(writer -> (writer.step() != Step.RUN || isRun) && writer.wrote(file, changed, isCode))
                // Setups are not traced, so a file that only this side uses is taken to be its own.
                .filter(writer -> writer.step() != Step.SETUP || differences.isUsedBySeveral(file))
                .toList();
        List<Writer> others = all.stream()
                .filter(writer -> !writer.tree().equals(observation.side().tree()))
                .toList();
        if (others.isEmpty()) {
            return Optional.empty();
        }
        Writer last = others.getLast();
        if (last.step() == Step.RUN) { // as "cargo run" does, with one target folder for all
            return Optional.of(last).filter(any -> !differences.code().isEmpty());
        }
        boolean bySeveral = all.stream().map(Writer::tree).distinct().count() > 1;
        boolean afterOwn = writers.stream()
                .noneMatch(own -> own.tree().equals(observation.side().tree())
                        && own.step() == last.step()
                        && own.began().isAfter(last.began()));
        // It is harmless if one side fetched a dependency or filled a cache, as long as each runs its own code.
        boolean harmful = isCode
                ? bySeveral || afterOwn
                : bySeveral
                        && !file.toString().contains("/.")
                        && !file.toString().contains("cache");
        return harmful || (differences.codeWentUnused() && (isCode || bySeveral))
                ? Optional.of(last)
                : Optional.empty();
    }
}
