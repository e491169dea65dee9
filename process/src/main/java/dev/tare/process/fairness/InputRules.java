package dev.tare.process.fairness;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Lists;
import dev.tare.core.text.ShellLine;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FilePaths;
import dev.tare.process.git.Snapshot;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules on data: all sides must read the same data, and no run should change it. */
final class InputRules {
    private static final int MOST_NAMED = 5;

    private final List<Observation> observations;
    private final SideDifferences differences;
    private final Side side;

    /** The differing files that are not code, and that affect the runs. */
    private final List<String> data;

    InputRules(List<Observation> observations, SideDifferences differences, List<String> allowedToDiffer) {
        this.observations = observations;
        this.differences = differences;
        side = observations.getLast().side();
        data = Stream.of(
                        differences.names.stream()
                                .filter(name -> (isReadAsInput(name) || isOnlyListed(name))
                                        && differences.kind(name) != FileKind.CODE),
                        differences.readByBuilds().stream().filter(this::isEmbeddedByBuild),
                        observations.getLast().consumed().stream().filter(this::isGeneratedInput))
                .flatMap(names -> names)
                .filter(name -> !Snapshot.isAtOrBelow(name, allowedToDiffer))
                .distinct()
                .toList();
    }

    /** Objects if both code and data differ, since a change of data can hide a change of code or look like one. */
    Optional<Objection> objection() {
        if (data.isEmpty()) {
            return Optional.empty();
        }
        boolean productDiffers = differences.differentProducts().anyMatch(name -> !data.contains(name));
        List<String> code = differences.code().stream()
                .filter(name ->
                        !data.contains(name) && (productDiffers || any(observation -> observation.lookedAt(name))))
                .toList();
        if (!code.isEmpty()) {
            return Optional.of(Objection.of(
                    "the sides differ in their code (" + typed(code) + ") and in the data that it reads (" + typed(data)
                            + "), so a verdict could come from either",
                    hint()));
        }
        // Code in a language that tare does not know looks like data, but seldom has the same ending as the data.
        long sorts = data.stream()
                .map(name -> List.of(differences.kind(name), FileKind.ending(name)))
                .distinct()
                .count();
        if (sorts < 2
                || data.stream()
                        .allMatch(name ->
                                differences.kind(name) == FileKind.DATA && !FileKind.isProgram(side.file(name)))) {
            return Optional.empty();
        }
        return Optional.of(Objection.of(
                "the command reads " + typed(data)
                        + ", which differ between the sides, and tare cannot tell the code from the data",
                "to give every side the working tree's data, add --overlay PATH;"
                        + " to let each keep its own, add --allow-different PATH"));
    }

    /** Notes on what is unusual, but is no reason to withhold a verdict. */
    List<String> notes(boolean isPrepared) {
        List<String> notes = new ArrayList<>();
        if (!data.isEmpty()) {
            notes.add("Of what the command reads, only data differs between the sides (" + typed(data)
                    + "), so that is what is compared.");
        } else if (differences.codeWentUnused()
                && all(observation -> observation.use().complete())
                && differences.readByBuilds().isEmpty()) {
            notes.add(
                    "The command used none of the code in which the sides differ (" + typed(differences.code()) + ").");
        }
        List<String> rewritten =
                observations.stream().flatMap(InputRules::rewritten).distinct().toList();
        if (!rewritten.isEmpty() && !isPrepared) {
            notes.add("The command rewrites its own input (" + typed(rewritten)
                    + "), so its runs may not all do the same work. Restore that with --prepare.");
        }
        return notes;
    }

    /** Whether every side reads the file or looks for it. A file that only the new code wants is part of that code. */
    private boolean isReadAsInput(String name) {
        return any(observation -> observation.consumed().contains(name))
                && all(observation -> {
                    Path file = observation.file(name);
                    return observation.use().consumed(file)
                            || (!observation.has(name)
                                    && (observation.use().missing().contains(file)
                                            || listsFolderOf(observation, file)));
                });
    }

    /** Whether only some sides have the file, in a folder that the runs list. */
    private boolean isOnlyListed(String name) {
        return any(observation -> !observation.has(name))
                && all(observation -> {
                    Path file = observation.file(name);
                    return listsFolderOf(observation, file)
                            && (differences.isGivenAsInput(observation, file)
                                    || observation.lookedAt(name)
                                    || !observation.has(name));
                });
    }

    /**
     * Whether a build turns this data into something that the runs use. If the build merely copies the file, the copy
     * is judged instead. Documents do not count, since packaging reads them.
     */
    private boolean isEmbeddedByBuild(String name) {
        String fileName = "/" + Path.of(name).getFileName();
        return differences.kind(name) == FileKind.DATA
                && !FileKind.isProgram(side.file(name))
                && !FileKind.isDocument(name)
                && all(observation -> observation.has(name))
                && side.files().stream()
                        .noneMatch(other ->
                                other.endsWith(fileName) && !side.snapshot().has(other))
                && differences.differentProducts().findAny().isPresent();
    }

    /** Whether a build or hook made this data, in different sizes. Bytes would differ by a mere path or date. */
    private boolean isGeneratedInput(String name) {
        Observation last = observations.getLast();
        Path file = side.file(name);
        long size = file.toFile().length();
        return !side.snapshot().has(name)
                && !("/" + name).contains("/.")
                && !FileKind.isProgram(file)
                && (FileKind.hasDataEnding(name) || differences.isGivenAsInput(last, file))
                && all(observation -> observation.consumed().contains(name)
                        && !observation.use().wrote(observation.file(name)))
                && any(observation -> Math.abs(observation.file(name).toFile().length() - size) > size / 100);
    }

    private static boolean listsFolderOf(Observation observation, Path file) {
        Path folder = FilePaths.upwards(file)
                .skip(1)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        return observation.use().listed().contains(folder);
    }

    private static Stream<String> rewritten(Observation observation) {
        FileUse use = observation.use();
        return use.written().stream()
                .filter(file -> use.did(Access.READ, file) || use.did(Access.APPEND, file))
                .flatMap(file -> observation.side().nameOf(file).stream())
                .filter(name -> observation.has(name) || observation.side().hasCopiedData(name));
    }

    private String hint() {
        List<String> places = FilePaths.upwards(Path.of(data.getFirst()))
                .filter(common -> data.size() > 2
                        && data.stream().allMatch(name -> Path.of(name).startsWith(common)))
                .findFirst()
                .map(common -> List.of(common.toString()))
                .orElse(data);
        Function<String, String> options = option -> places.stream()
                .limit(MOST_NAMED)
                .map(name -> option + " " + ShellLine.of(List.of(side.asTyped(name))))
                .collect(joining(" "));
        boolean generated = data.stream().anyMatch(name -> !any(observation -> observation.has(name)));
        return (generated
                        ? "to give every side the same data, name what generates it with --overlay"
                        : "to give every side the working tree's data, add " + options.apply("--overlay"))
                + "; if it is part of the change, add " + options.apply("--allow-different");
    }

    private boolean all(Predicate<Observation> test) {
        return observations.stream().allMatch(test);
    }

    private boolean any(Predicate<Observation> test) {
        return observations.stream().anyMatch(test);
    }

    private String typed(List<String> names) {
        return Lists.some(names.stream().map(side::asTyped).toList(), MOST_NAMED);
    }
}
