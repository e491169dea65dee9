package dev.tare.process.fairness;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Lists;
import dev.tare.core.text.ShellLine;
import dev.tare.process.files.FileKind;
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
import java.util.stream.Stream;

/** The rules on data: the sides' programs must be given the same, and keep it as it is. */
final class InputRules {
    private static final int MOST_NAMED = 5;

    private final List<Observation> observations;
    private final SideDifferences differences;
    private final Side side;

    /** The differing files that are not code, and that reach the runs. */
    private final List<String> data;

    InputRules(List<Observation> observations, SideDifferences differences, List<String> allowedToDiffer) {
        this.observations = observations;
        this.differences = differences;
        side = observations.getLast().side();
        data = Stream.of(
                        differences.names.stream()
                                .filter(name -> (isReadAsInput(name) || isOnlyListed(name))
                                        && differences.kind(name) != FileKind.CODE),
                        differences.readByBuilds().stream().filter(this::isBuiltIn),
                        observations.getLast().consumed().stream().filter(this::isGeneratedInput))
                .flatMap(names -> names)
                .filter(name -> !Snapshot.isAtOrBelow(name, allowedToDiffer))
                .distinct()
                .toList();
    }

    /** A change of data can hide one of code, or pass for it. */
    Optional<Objection> objection() {
        if (data.isEmpty()) {
            return Optional.empty();
        }
        boolean productDiffers = differences.differentProducts().anyMatch(name -> !data.contains(name));
        List<String> code = differences.code().stream()
                .filter(name -> !data.contains(name)
                        && (productDiffers
                                || observations.stream().anyMatch(observation -> observation.lookedAt(name))))
                .toList();
        if (!code.isEmpty()) {
            return Optional.of(Objection.of(
                    "the sides differ in their code (" + typed(code) + ") and in the data that it reads (" + typed(data)
                            + "), so a verdict could come from either",
                    choice()));
        }
        // A language that tare does not know looks like data, but hardly like the rest of the data.
        boolean mayHoldCode = data.stream()
                        .anyMatch(name -> differences.kind(name) != FileKind.DATA
                                || FileKind.isProgram(side.tree().resolve(name)))
                && data.stream()
                                .map(name -> List.of(differences.kind(name), FileKind.ending(name)))
                                .distinct()
                                .count()
                        > 1;
        return mayHoldCode
                ? Optional.of(
                        Objection.of(
                                "the command reads " + typed(data)
                                        + ", which differ between the sides, and tare cannot tell the code from the data",
                                "to give every side the working tree's data, add --overlay PATH; to let each keep its own, add --allow-different PATH"))
                : Optional.empty();
    }

    /** What is unusual, and yet no reason to withhold a verdict. */
    List<String> notes(boolean isPrepared) {
        List<String> notes = new ArrayList<>();
        if (!data.isEmpty()) {
            notes.add("Of what the command reads, only data differs between the sides (" + typed(data)
                    + "), so that is what is compared.");
        } else if (differences.codeWentUnused()
                && observations.stream()
                        .allMatch(observation -> observation.use().complete())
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

    /** A file that a new piece of code has brought along, and that the other side never looks for, is part of that code. */
    private boolean isReadAsInput(String name) {
        return observations.stream().anyMatch(observation -> observation.use().consumed(observation.file(name)))
                && observations.stream().allMatch(observation -> {
                    Path file = observation.file(name);
                    return observation.use().consumed(file)
                            || (!observation.side().snapshot().has(name)
                                    && (observation.use().missing().contains(file)
                                            || listsFolderOf(observation, file)));
                });
    }

    /** A file that only some sides have, in a folder that the runs walk without reading anything in it. */
    private boolean isOnlyListed(String name) {
        return observations.stream()
                        .anyMatch(observation -> !observation.side().snapshot().has(name))
                && observations.stream().allMatch(observation -> {
                    Path file = observation.file(name);
                    return listsFolderOf(observation, file)
                            && (differences.isHandedOver(observation, file)
                                    || observation.lookedAt(name)
                                    || !observation.side().snapshot().has(name));
                });
    }

    /** Data that a build turns into something that the runs use. What it merely copies is judged as that copy, and packaging reads documents. */
    private boolean isBuiltIn(String name) {
        String fileName = "/" + Path.of(name).getFileName();
        return differences.kind(name) == FileKind.DATA
                && !FileKind.isProgram(side.tree().resolve(name))
                && !FileKind.isDocument(name)
                && observations.stream()
                        .allMatch(observation -> observation.side().snapshot().has(name))
                && side.files().stream()
                        .noneMatch(other ->
                                other.endsWith(fileName) && !side.snapshot().has(other))
                && differences.differentProducts().findAny().isPresent();
    }

    /** Data that a build or hook made. Only its size counts, since such files often hold their own path or a date. */
    private boolean isGeneratedInput(String name) {
        Observation last = observations.getLast();
        Path file = side.tree().resolve(name);
        return !side.snapshot().has(name)
                && !("/" + name).contains("/.")
                && !FileKind.isProgram(file)
                && (FileKind.hasDataEnding(name) || differences.isHandedOver(last, file))
                && observations.stream()
                        .allMatch(observation -> observation.use().consumed(observation.file(name))
                                && !observation.use().wrote(observation.file(name)))
                && observations.stream()
                        .anyMatch(observation ->
                                Math.abs(observation.file(name).toFile().length()
                                                - file.toFile().length())
                                        > file.toFile().length() / 100);
    }

    private static boolean listsFolderOf(Observation observation, Path file) {
        Path folder = requireNonNull(file.getParent());
        while (!Files.isDirectory(folder)) {
            folder = requireNonNull(folder.getParent());
        }
        return observation.use().listed().contains(folder);
    }

    private static Stream<String> rewritten(Observation observation) {
        FileUse use = observation.use();
        return use.written().stream()
                .filter(file -> use.did(Access.READ, file) || use.did(Access.APPEND, file))
                .flatMap(file -> observation.side().nameOf(file).stream())
                .filter(name -> observation.side().snapshot().has(name)
                        || observation.side().wasLent(name));
    }

    private String choice() {
        Path common = Path.of(data.getFirst());
        for (String name : data) {
            while (common != null && !Path.of(name).startsWith(common)) {
                common = common.getParent();
            }
        }
        List<String> places = common == null || data.size() <= 2 ? data : List.of(common.toString());
        Function<String, String> options = option -> places.stream()
                .limit(MOST_NAMED)
                .map(name -> option + " " + ShellLine.of(List.of(side.asTyped(name))))
                .collect(joining(" "));
        boolean generated = data.stream()
                .anyMatch(name -> observations.stream()
                        .noneMatch(observation -> observation.side().snapshot().has(name)));
        return (generated
                        ? "to give every side the same data, name what generates it with --overlay"
                        : "to give every side the working tree's data, add " + options.apply("--overlay"))
                + "; if it is part of the change, add " + options.apply("--allow-different");
    }

    private String typed(List<String> names) {
        return Lists.some(names.stream().map(side::asTyped).toList(), MOST_NAMED);
    }
}
