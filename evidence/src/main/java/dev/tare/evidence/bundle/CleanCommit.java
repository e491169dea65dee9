package dev.tare.evidence.bundle;

import static java.util.Objects.requireNonNull;

import dev.tare.core.host.Git;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.process.git.GitHistory;
import dev.tare.process.git.GitRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The clean commit that evidence is about to be recorded for.
 *
 * @param file the path of its declarations, from the top of the repository
 */
public record CleanCommit(GitRepository repository, String commit, String file, SuiteFile declarations) {
    /** Throws {@link UsageException} unless the working tree is that of a commit which has this file. */
    public static CleanCommit of(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (Git.root(folder).isEmpty()) {
            throw new UsageException(
                    "evidence is bound to a commit, and this folder is not in a git repository",
                    "'tare suite' runs the benchmarks without one");
        }
        GitRepository repository = GitRepository.around(folder);
        GitHistory history = new GitHistory(repository);
        // Earlier evidence that is yet to be committed is no change to what is measured.
        List<String> dirty = history.uncommitted().stream()
                .filter(change -> !(change.isNew() && Bundle.owns(change.path())))
                .map(GitHistory.Uncommitted::path)
                .toList();
        if (!dirty.isEmpty()) {
            throw new UsageException(
                    "evidence needs a clean commit, and these files are not committed" + BundleFinding.listing(dirty),
                    "commit, stash or ignore them; 'tare suite' measures the tree as it is");
        }
        String path = repository.root().relativize(file).toString();
        Optional<String> commit = history.head();
        byte[] text = commit.flatMap(head -> history.read(head, path))
                .orElseThrow(() -> new UsageException(
                        path + " is not committed, so no commit declares its gates",
                        "git add --force " + ShellLine.of(List.of(path))));
        return new CleanCommit(repository, commit.orElseThrow(), path, SuiteFile.parse(text));
    }

    /** Finds the revisions' commits now, and ties the entries to them once those have been measured. */
    public Function<List<Suite.Entry>, Suite.Binding> bind(List<String> names, List<String> against) {
        List<String> commits = against.stream().map(repository::resolve).toList();
        return entries -> new Suite.Binding(
                file, names, against, commits, RepeatCommand.command(commit, file, names, commits, entries));
    }
}
