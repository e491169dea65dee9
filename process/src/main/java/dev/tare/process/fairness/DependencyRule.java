package dev.tare.process.fairness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.process.files.FileKind;
import dev.tare.process.git.Snapshot;
import dev.tare.process.revision.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rule that sides with different lists of dependencies may not share one installation of the libraries. */
final class DependencyRule {
    private static final Pattern NODE_LISTS = Pattern.compile("package(-lock)?\\.json|yarn\\.lock|pnpm-lock\\.yaml");
    private static final Pattern PYTHON_LISTS = Pattern.compile("requirements\\.txt|(uv|poetry|pdm|Pipfile)\\.lock");

    /** The parts of npm's files that choose libraries. The rest holds the project's own version and scripts. */
    private static final Pattern CHOICES = Pattern.compile("\"dependencies\"\\s*:\\s*\\{[^}]*}|\"integrity\".*");

    private DependencyRule() {}

    static Optional<Objection> objection(
            Observation observation, List<Side> sides, SideDifferences differences, List<String> overlaid) {
        Side side = observation.side();
        for (String name : differences.names) {
            String list = name.substring(name.lastIndexOf('/') + 1);
            String folder = NODE_LISTS.matcher(list).matches()
                    ? "/node_modules/"
                    : PYTHON_LISTS.matcher(list).matches() ? "-packages/" : null;
            if (folder != null
                    && sides.stream()
                                    .map(other -> choices(other.file(name)))
                                    .distinct()
                                    .count()
                            > 1) {
                Optional<Path> shared = Stream.concat(
                                observation.use().consumed().stream(), side.buildUse().consumed().stream())
                        .filter(file -> file.toString().contains(folder)
                                && !file.toString().contains("/_distutils_hack/")
                                && FileKind.isProgram(file))
                        .filter(file -> side.nameOf(file)
                                .map(own -> Snapshot.isAtOrBelow(own, overlaid))
                                .orElse(folder.equals("-packages/")))
                        .findFirst();
                if (shared.isPresent()) {
                    return Optional.of(Objection.toSharing(
                            "the sides ask for different libraries in " + side.asTyped(name)
                                    + ", but would all run the same installed ones, such as "
                                    + side.nameOf(shared.get())
                                            .orElse(shared.get().toString()),
                            "let --build install each side's own libraries, instead of using an overlay"));
                }
            }
        }
        return Optional.empty();
    }

    private static List<String> choices(Path list) {
        try {
            String text = new String(Files.readAllBytes(list), UTF_8);
            return list.toString().endsWith(".json")
                    ? CHOICES.matcher(text).results().map(MatchResult::group).toList()
                    : List.of(text);
        } catch (IOException absent) {
            return List.of();
        }
    }
}
