package dev.tare.process.fairness;

import static java.util.Objects.requireNonNull;

import dev.tare.process.files.FileKind;
import dev.tare.process.files.InstalledPackages;
import dev.tare.process.git.GitFolder;
import dev.tare.process.git.Snapshot;
import dev.tare.process.revision.RedirectedVariable;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.SideBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule that no side may use the user's working tree, or another side, in place of its own files. */
final class WorkingTreeRule {
    private final SideBuilder builder;
    private final Set<String> differing;
    private final List<Path> tools;

    /** {@code tools} are files that tare itself makes every side load, and that the sides may therefore share. */
    WorkingTreeRule(SideBuilder builder, Set<String> differing, List<Path> tools) {
        this.builder = builder;
        this.differing = differing;
        this.tools = tools;
    }

    List<Objection> objections(Observation observation, boolean isBuild) {
        Side side = observation.side();
        String who = isBuild ? "the build of " + side.quoted() : side.quoted();
        List<Objection> objections = new ArrayList<>();
        for (Path file : observation.use().consumed()) {
            if (side.owns(file) || tools.stream().anyMatch(file::startsWith)) {
                continue;
            }
            if (builder.isInCache(file)) {
                objections.add(Objection.toSharing(
                        who + " uses " + file + ", which belongs to another side",
                        "build into the checkout, and reach the program by a relative path"));
                continue;
            }
            for (Path root : builder.workingTree().roots()) {
                if (file.startsWith(root) && standsInForOwn(observation, root, file, isBuild)) {
                    objections.add(Objection.toSharing(
                            who + " uses " + file + ", in your working tree, in place of its own",
                            FileKind.ending(file.toString()).startsWith("py")
                                    ? "name it by a relative path or, for a package that is installed in editable mode, put its folder on the path, as with --env PYTHONPATH=src"
                                    : "name it by a relative path, and make it with --build if git ignores it",
                            redirection(observation, root, file, isBuild)));
                }
            }
        }
        return objections;
    }

    /** Whether a file in the working tree replaces the side's own. Equal data and installed libraries are harmless. */
    private boolean standsInForOwn(Observation observation, Path root, Path file, boolean isBuild) {
        String name = root.relativize(file).toString();
        if (GitFolder.contains(name) || Snapshot.isAtOrBelow(name, builder.overlaid())) {
            return false;
        }
        if (builder.workingTree().has(name)) {
            return !observation.use().wrote(file) && (differing.contains(name) || FileKind.isProgram(file));
        }
        if (observation.side().files().contains(name)) {
            return true;
        }
        // Builds keep their downloads and caches in hidden folders, which CI jobs put into the checkout.
        return Files.isRegularFile(file)
                && FileKind.mayRun(file)
                && !InstalledPackages.contain(root, file)
                && !(isBuild && name.startsWith("."));
    }

    /** Redirects the variable that leads to the file. If none does and the file is Python's, uses PYTHONPATH. */
    private static @Nullable RedirectedVariable redirection(
            Observation observation, Path root, Path file, boolean isBuild) {
        for (Map.Entry<String, String> variable : new TreeMap<>(observation.variables()).entrySet()) {
            List<RedirectedVariable.Entry> entries = Stream.of(
                            variable.getValue().split(":", -1))
                    .map(entry -> PathVariables.leadsTo(variable.getKey(), entry, file)
                            .filter(place -> place.startsWith(root))
                            .map(place -> new RedirectedVariable.Entry(
                                    root.relativize(place).toString(), true))
                            .orElse(new RedirectedVariable.Entry(entry, false)))
                    .toList();
            if (entries.stream().anyMatch(RedirectedVariable.Entry::own)) {
                return new RedirectedVariable(
                        variable.getKey(),
                        entries,
                        isBuild || observation.side().build().writes().contains(file));
            }
        }
        if (!FileKind.ending(file.toString()).startsWith("py")) {
            return null;
        }
        Path folder = requireNonNull(file.getParent());
        while (!folder.equals(root)
                && (folder.endsWith("__pycache__") || Files.exists(folder.resolve("__init__.py")))) {
            folder = requireNonNull(folder.getParent());
        }
        List<RedirectedVariable.Entry> entries = new ArrayList<>(
                List.of(new RedirectedVariable.Entry(root.relativize(folder).toString(), true)));
        Stream.ofNullable(observation.variables().get("PYTHONPATH"))
                .forEach(rest -> entries.add(new RedirectedVariable.Entry(rest, false)));
        return new RedirectedVariable("PYTHONPATH", entries, isBuild);
    }
}
