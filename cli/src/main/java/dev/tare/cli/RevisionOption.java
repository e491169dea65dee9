package dev.tare.cli;

import dev.tare.core.model.UsageException;
import dev.tare.process.command.Job;
import dev.tare.process.command.Runner;
import dev.tare.process.revision.Repository;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.Workshop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The revisions that the working tree is compared with. */
final class RevisionOption {
    @Option(
            names = "--against",
            paramLabel = "REVISION",
            description = "Compare the working tree with this git revision. Repeatable; the first is the baseline.")
    List<String> names = new ArrayList<>();

    void check(BuildOptions building) {
        if (names.isEmpty() && building.isGiven()) {
            throw new UsageException(
                    "--build, --overlay, --rebuild and --allow-shared need --against",
                    "without revisions, build first; tare run also has --setup");
        }
        if (Set.copyOf(names).size() < names.size()) {
            throw new UsageException("--against needs different revisions");
        }
    }

    /** Null when there are none. */
    @Nullable
    Workshop open(BuildOptions building, List<Job> jobs, Runner runner, Console console, ViewOptions view) {
        return names.isEmpty()
                ? null
                : building.open(
                        Repository.around(Path.of("").toAbsolutePath()),
                        jobs,
                        runner,
                        console,
                        view.style == Style.NONE);
    }

    /** Built and inspected, with the working tree last. */
    List<Side> sides(Workshop workshop, Runner runner) throws IOException {
        List<String> commits =
                names.stream().map(workshop.repository()::resolve).toList();
        List<Side> sides = new ArrayList<>();
        for (int i = 0; i < commits.size(); i++) {
            sides.add(workshop.revision(names.get(i), commits.get(i)));
        }
        sides.add(workshop.workingTree());
        List<Side> inspected = workshop.inspect(sides);
        inspected.stream()
                .skip(1)
                .forEach(side -> side.likenessTo(inspected.getFirst()).ifPresent(runner::note));
        return inspected;
    }
}
