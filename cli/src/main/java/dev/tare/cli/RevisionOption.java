package dev.tare.cli;

import dev.tare.core.model.UsageException;
import dev.tare.process.git.GitRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The revisions that the working tree is compared with. */
@HelpSection(HelpSection.Heading.REVISIONS)
final class RevisionOption {
    @Option(
            names = "--against",
            paramLabel = "REVISION",
            description = "Compare the working tree with this git revision. Repeatable; the first is the baseline.")
    List<String> names = new ArrayList<>();

    /** Where builds alone can make the sides differ, they need no revision. */
    void check(BuildOptions building, boolean buildsDiffer) {
        if (names.isEmpty() && building.isGiven() && !(buildsDiffer && building.build != null)) {
            throw new UsageException(
                    "--build, --overlay, --rebuild, --allow-shared and --allow-different need --against",
                    "without revisions, build first; tare run also has --setup, and can compare builds by a parameter");
        }
        if (Set.copyOf(names).size() < names.size()) {
            throw new UsageException("--against needs different revisions");
        }
    }

    /** With the working tree last. */
    List<CommandSides.Revision> resolve(GitRepository repository) {
        return Stream.concat(
                        names.stream().map(name -> new CommandSides.Revision(name, repository.resolve(name))),
                        Stream.of(CommandSides.Revision.WORKING_TREE))
                .toList();
    }
}
