package dev.tare.process.fairness;

import static java.util.stream.Collectors.toCollection;

import dev.tare.process.files.FileKind;
import dev.tare.process.files.FilePaths;
import dev.tare.process.files.InstalledPackages;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files in which the sides of one comparison differ, and which of them were used. */
final class SideDifferences {
    private final List<Observation> observations;
    private final List<Side> sides;
    private final ReferencedFiles named;
    private final Map<String, FileKind> kinds = new HashMap<>();
    private final Map<Side, Set<Path>> inputs = new HashMap<>();
    private final Map<String, Boolean> products = new HashMap<>();

    /** Cached, since the rules ask for it once for each file that was used. */
    private @Nullable Boolean codeWentUnused;

    /** The names of the files in which the sides' snapshots differ. */
    final NavigableSet<String> names;

    SideDifferences(List<Observation> observations, NavigableSet<String> names, ReferencedFiles named) {
        this.observations = observations;
        this.named = named;
        sides = observations.stream().map(Observation::side).distinct().toList();
        this.names = names;
    }

    static NavigableSet<String> among(List<Side> sides) {
        NavigableSet<String> names = new TreeSet<>();
        sides.stream()
                .skip(1)
                .forEach(side -> names.addAll(sides.getFirst().snapshot().differences(side.snapshot())));
        names.removeIf(name -> sides.stream().anyMatch(side -> side.hasCopiedData(name)) && !bytesDiffer(sides, name));
        return names;
    }

    /** A file that is executed or built is code, and the input of a side's own program is data, whatever its name. */
    FileKind kind(String name) {
        return kinds.computeIfAbsent(name, any -> {
            FileKind kind = FileKind.UNKNOWN;
            for (Observation observation : observations) {
                Path file = observation.file(name);
                if (observation.use().did(Access.EXECUTE, file)
                        || observation.side().build().overwritten().contains(name)) {
                    return FileKind.CODE;
                }
                if (isGivenAsInput(observation, file)) {
                    kind = FileKind.DATA;
                } else if (kind == FileKind.UNKNOWN) {
                    kind = FileKind.of(name, file);
                }
            }
            return kind;
        });
    }

    /** Whether the file is an argument of one of the side's own programs, or was read by a compiled one. */
    boolean isGivenAsInput(Observation observation, Path file) {
        Set<Path> given = inputs.computeIfAbsent(observation.side(), side -> {
            Set<Path> places = new HashSet<>(named.operands(side.folder()));
            for (FileUse.Reader reader : observation.use().readers()) {
                if (side.owns(reader.program()) && !InstalledPackages.contain(side.tree(), reader.program())) {
                    reader.files().stream()
                            .filter(read -> side.owns(read)
                                    && !read.toString().matches(".*\\.so(\\.[\\d.]+)?")
                                    && !Files.isDirectory(read))
                            .forEach(places::add);
                }
            }
            return places;
        });
        return FilePaths.upwards(file).filter(place -> place.getNameCount() > 1).anyMatch(given::contains);
    }

    /** The differing files that some build read. */
    Set<String> readByBuilds() {
        return sides.stream()
                .flatMap(side -> side.build().sources().stream())
                .filter(names::contains)
                .collect(toCollection(TreeSet::new));
    }

    /** The differing files that are code, or that a build read. */
    List<String> code() {
        Set<String> built = readByBuilds();
        return names.stream()
                .filter(name -> built.contains(name) || kind(name) == FileKind.CODE)
                .toList();
    }

    /** The files that a build or a hook made, that differ between the sides, and that some run used. */
    Stream<String> differentProducts() {
        return observations.stream()
                .flatMap(observation -> observation.consumed().stream()
                        .filter(name -> !observation.has(name) && differsAsProduct(name)));
    }

    boolean isUsedBySeveral(Path file) {
        Stream<Observation> users =
                observations.stream().filter(observation -> observation.use().consumed(file));
        return users.map(Observation::side).distinct().count() > 1;
    }

    /** Whether code differs, and yet no run used anything that differs. */
    boolean codeWentUnused() {
        if (codeWentUnused == null) {
            codeWentUnused = !code().isEmpty()
                    && observations.stream()
                            .noneMatch(observation ->
                                    observation.consumed().stream().anyMatch(names::contains))
                    && differentProducts().findAny().isEmpty();
        }
        return codeWentUnused;
    }

    /** For Python's cached bytecode, the name of its source. For any other file, the name itself. */
    static String sourceOf(String name) {
        return name.contains("__pycache__/") ? name.replaceFirst("__pycache__/([^.]*).*", "$1.py") : name;
    }

    /** Cached bytecode contains its folder's path, so it always differs, and its source is compared instead. */
    private boolean differsAsProduct(String name) {
        return products.computeIfAbsent(
                name, any -> sourceOf(name).equals(name) ? bytesDiffer(sides, name) : names.contains(sourceOf(name)));
    }

    private static boolean bytesDiffer(List<Side> sides, String name) {
        return sides.stream()
                .skip(1)
                .anyMatch(side -> !FilePlacement.areEqual(sides.getFirst().file(name), side.file(name)));
    }
}
