package dev.tare.engine;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.ALLOW_DIFFERENT;
import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.OVERLAY;
import static dev.tare.core.experiment.Settings.REBUILD;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.model.UsageException;
import dev.tare.process.git.GitRepository;
import dev.tare.process.revision.Side;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A version of the code to build a side from. The commit is null for the working tree. */
public record Revision(String label, @Nullable String commit) {
    /** Those that the experiment is held against, and then the working tree. */
    public static List<Revision> of(Experiment experiment, GitRepository repository) {
        return Stream.concat(
                        experiment.get(AGAINST).stream().map(name -> new Revision(name, repository.resolve(name))),
                        Stream.of(new Revision(Side.WORKING_TREE, null)))
                .toList();
    }

    /** Refuses settings for sides where there are none. Builds that differ by a parameter need no revision. */
    public static void check(Experiment experiment, boolean buildsDiffer) {
        List<String> names = experiment.get(AGAINST);
        if (names.isEmpty()
                && experiment.has(BUILD, OVERLAY, REBUILD, ALLOW_SHARED, ALLOW_DIFFERENT)
                && !(buildsDiffer && experiment.has(BUILD))) {
            throw new UsageException(
                    "--build, --overlay, --rebuild, --allow-shared and --allow-different need --against",
                    "without revisions, build first; tare run also has --setup, and can compare builds by a parameter");
        }
        if (Set.copyOf(names).size() < names.size()) {
            throw new UsageException("--against needs different revisions");
        }
    }
}
