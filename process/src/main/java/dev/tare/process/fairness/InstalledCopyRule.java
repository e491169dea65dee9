package dev.tare.process.fairness;

import static java.util.stream.Collectors.groupingBy;

import dev.tare.core.text.Lists;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.observe.Access;
import dev.tare.process.revision.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rule that no side may run an installed copy of the project in place of its own. */
final class InstalledCopyRule {
    private static final List<String> SYSTEM = List.of(
            "/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib", "/usr/libexec", "/etc/alternatives", "/nix/store");
    private static final String PYTHON_PACKAGES = "-packages/";

    private final List<Side> sides;
    private final SideDifferences differences;
    private final ReferencedFiles named;

    InstalledCopyRule(List<Side> sides, SideDifferences differences, ReferencedFiles named) {
        this.sides = sides;
        this.differences = differences;
        this.named = named;
    }

    Optional<Objection> objection(Observation observation) throws IOException {
        Side side = observation.side();
        Map<String, List<Path>> outside = observation.use().files().keySet().stream()
                .filter(file -> !side.owns(file) && !observation.use().wrote(file) && Files.isRegularFile(file))
                .collect(groupingBy(file -> String.valueOf(file.getFileName())));
        for (String name : side.files()) {
            for (Path file : outside.getOrDefault(name.substring(name.lastIndexOf('/') + 1), List.of())) {
                if (!observation.lookedAt(name)
                        && (isCopyOfProgram(observation, name, file) || isCopyOfSource(name, file))) {
                    return Optional.of(Objection.toSharing(
                            side.quoted() + " uses " + file + ", an installed copy, and not its own "
                                    + side.asTyped(name),
                            "reach the side's own file by a relative path, such as ./" + side.asTyped(name)
                                    + (name.endsWith(".py") ? " or --env PYTHONPATH=src" : "")));
                }
            }
        }
        return usesNoOwnCode(observation).map(program -> {
            List<String> changed =
                    differences.code().stream().map(side::asTyped).toList();
            return Objection.toSharing(
                    side.quoted() + " runs " + program + " and none of its own code, so the change to "
                            + Lists.some(changed, 3) + " would not be measured",
                    "make the program with --build, and reach it by a relative path");
        });
    }

    /** If the side's own code went unused, the outside program that ran instead. The system's tools do not count. */
    private Optional<Path> usesNoOwnCode(Observation observation) {
        Side side = observation.side();
        if (!observation.use().complete()
                || !differences.codeWentUnused()
                || observation.consumed().stream().anyMatch(name -> FileKind.mayRun(side.file(name)))) {
            return Optional.empty();
        }
        return observation.use().files().keySet().stream()
                .filter(file -> observation.use().did(Access.EXECUTE, file)
                        && !side.owns(file)
                        && SYSTEM.stream().noneMatch(file::startsWith))
                .findFirst();
    }

    private boolean isCopyOfProgram(Observation observation, String name, Path file) {
        Path own = observation.file(name);
        return observation.use().did(Access.EXECUTE, file)
                && Files.isRegularFile(own)
                && Files.isExecutable(own)
                && (!observation.has(name)
                        || differences.names.contains(name)
                        || named.programsByName().contains(String.valueOf(file.getFileName())))
                && !FilePlacement.isSameFile(own, file)
                && !name.contains("node_modules/");
    }

    private boolean isCopyOfSource(String name, Path file) throws IOException {
        if (!differences.names.contains(name) || differences.kind(name) != FileKind.CODE || Files.size(file) == 0) {
            return false;
        }
        String path = file.toString();
        int packages = path.lastIndexOf(PYTHON_PACKAGES);
        if (packages >= 0 && ("/" + name).endsWith("/" + path.substring(packages + PYTHON_PACKAGES.length()))) {
            return true;
        }
        for (Side side : sides) {
            if (side.snapshot().hasBytesOf(name, file)) {
                return true;
            }
        }
        return false;
    }
}
