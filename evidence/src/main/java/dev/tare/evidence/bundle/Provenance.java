package dev.tare.evidence.bundle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Settings;
import dev.tare.core.file.FirstReleaseCommandLines;
import dev.tare.core.host.Git;
import dev.tare.core.judge.Recheck;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import dev.tare.evidence.suite.Declaration;
import dev.tare.evidence.suite.EarlierGates;
import dev.tare.evidence.suite.GateBaseline;
import dev.tare.evidence.suite.PlannedEntry;
import dev.tare.evidence.suite.Privacy;
import dev.tare.evidence.suite.RemovedEntry;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.process.git.GitHistory;
import dev.tare.process.git.GitRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds a bundle against git: its commit, what that declared, the commit that added it, and what has changed since. */
final class Provenance {
    private final Path folder;
    private final Result result;
    private final Suite suite;
    private final Suite.Binding binding;
    private final String commit;
    private final List<BundleFinding> findings = new ArrayList<>();

    Provenance(Path folder, Result result) throws IOException {
        this.folder = folder.toRealPath();
        this.result = result;
        this.suite = requireNonNull(result.suite());
        this.binding = requireNonNull(suite.binding());
        this.commit = Bundle.commit(result.environment());
    }

    /** A bundle that was sent by itself is checked against the repository that the user stands in. */
    List<BundleFinding> check(Path here) throws IOException {
        List<GitRepository> repositories = Stream.of(folder, here)
                .filter(place -> Git.root(place).isPresent())
                .map(GitRepository::around)
                .toList();
        Optional<GitRepository> found = repositories.stream()
                .filter(repository -> new GitHistory(repository).has(commit))
                .findFirst();
        if (repositories.isEmpty()) {
            return List.of(BundleFinding.fault("Commit " + commit
                    + " cannot be checked outside a git repository. Run this in a clone of the project."));
        }
        if (found.isPresent()) {
            check(found.get());
        } else {
            findings.add(BundleFinding.fault("Commit " + commit
                    + " is not in this repository. It may have been rebased or squashed away, or never pushed."));
        }
        if (found.orElse(repositories.getFirst()).isShallow()) {
            findings.add(
                    BundleFinding.note(
                            "This clone is shallow, so commits may be missing from it. Get the rest with: git fetch --unshallow --tags"));
        }
        return findings;
    }

    /** The author's repository still has commits that no clone would get, and must not pass where a stranger's fails. */
    private void checkReach(GitHistory history) {
        Set<String> needed = new LinkedHashSet<>(List.of(commit));
        result.parts().forEach(entry -> needed.addAll(RepeatCommand.baselines(entry)));
        for (String id : needed.stream().filter(history::has).toList()) {
            if (!history.isReachable(id)) {
                findings.add(
                        BundleFinding.fault(
                                "No branch or tag leads to commit " + Bundle.shortId(id)
                                        + ", as after a rebase, so a fresh clone could not verify this. Record it again, or tag that commit and push the tag."));
            } else if (history.isUnpushed(id)) {
                findings.add(
                        BundleFinding.note(
                                "Commit " + Bundle.shortId(id)
                                        + " is on no branch of a remote. Others can verify this only once you have pushed it, and merged it without a rebase or squash."));
            }
        }
    }

    private void check(GitRepository repository) throws IOException {
        GitHistory history = new GitHistory(repository);
        checkReach(history);
        checkDeclarations(history);
        findings.add(new RecordedCommitsCheck(result, history).check());
        Path root = repository.root();
        Optional<String> prefix = Optional.of(folder)
                .filter(inner -> inner.startsWith(root))
                .map(inner -> inner.equals(root) ? "" : root.relativize(inner) + "/");
        findings.addAll(new AddingCommitCheck(folder, result, history).check(prefix));
        checkAge(history, prefix);
    }

    private void checkDeclarations(GitHistory history) throws IOException {
        String where = binding.file() + " of commit " + commit;
        try {
            SuiteFile file = SuiteFile.parse(history.read(commit, binding.file())
                    .orElseThrow(() -> new UsageException("there is no such file")));
            SuitePlan plan = new EarlierGates(baselines(file, history), history, binding.file())
                    .plan(
                            file,
                            binding.names(),
                            file.select(binding.names()).stream()
                                    .map(entry -> PlannedEntry.measuring(entry, against(entry)))
                                    .toList());
            List<PlannedEntry> steps = plan.steps();
            List<String> declared = steps.stream().map(PlannedEntry::name).toList();
            List<String> removed = recordedAsRemoved(file, steps.size());
            List<String> recorded = suite.entries().stream()
                    .limit(suite.entries().size() - removed.size())
                    .map(Suite.Entry::name)
                    .toList();
            List<String> wrong = new ArrayList<>();
            plan.removed().stream()
                    .filter(entry -> !removed.contains(entry.name()))
                    .forEach(entry -> wrong.add("'" + entry.name() + "' has a gate in '" + entry.baseline()
                            + "' and is gone, but is not recorded as a failed gate"));
            if (recorded.equals(declared)) {
                IntStream.range(0, steps.size())
                        .forEach(i -> departure(suite.entries().get(i).result(), steps.get(i))
                                .ifPresent(how -> wrong.add("'" + recorded.get(i) + "' " + how)));
            } else {
                wrong.add("it has the entries " + recorded + ", and not " + declared);
            }
            findings.add(
                    wrong.isEmpty()
                            ? BundleFinding.ok("These entries, with their gates, are declared in " + where + ".")
                            : BundleFinding.fault(
                                    "The result does not follow " + where + BundleFinding.listing(wrong)));
            List<String> left = file.entries().stream()
                    .map(Declaration::name)
                    .filter(name -> !declared.contains(name))
                    .toList();
            if (!left.isEmpty()) {
                findings.add(BundleFinding.note("Declared there too, but not run" + BundleFinding.listing(left)));
            }
            steps.forEach(step -> step.caveats()
                    .forEach(caveat -> findings.add(BundleFinding.note("'" + step.name() + "': " + caveat))));
        } catch (UsageException e) {
            findings.add(BundleFinding.fault("The result does not follow " + where + ": " + e.getMessage()));
        }
    }

    /** The commits are those that were recorded, since a branch has moved on. */
    private List<GateBaseline> baselines(SuiteFile file, GitHistory history) {
        if (!binding.against().isEmpty()) {
            return binding.commits().stream()
                    .limit(1)
                    .map(id -> GateBaseline.given(binding.against().getFirst(), id))
                    .toList();
        }
        return GateBaseline.declared(
                file,
                history,
                declared -> suite.entries().stream()
                        .filter(entry -> entry.name().equals(declared.name()))
                        .flatMap(entry -> RepeatCommand.baselines(entry.result()).stream())
                        .findFirst()
                        .filter(history::has));
    }

    /**
     * The names of the entries after the measured ones, if all are failed gates that the file does not declare. They
     * are not looked up in the baseline, whose branch may be unknown here: nobody gains by inventing a failed gate.
     */
    private List<String> recordedAsRemoved(SuiteFile file, int measured) {
        List<Suite.Entry> rest = suite.entries().stream().skip(measured).toList();
        List<String> names = rest.stream().map(Suite.Entry::name).toList();
        return rest.stream().allMatch(RemovedEntry::couldBe)
                        && file.entries().stream().map(Declaration::name).noneMatch(names::contains)
                ? names
                : List.of();
    }

    /** What was asked for in place of the revisions that an entry declares: for all entries, or with --pin for this one. */
    private List<String> against(Declaration declared) {
        List<String> given = suite.entries().stream()
                .filter(entry -> entry.name().equals(declared.name()))
                .flatMap(entry -> RepeatCommand.revisions(entry.result()).stream())
                .toList();
        boolean pinned = binding.against().isEmpty()
                && declared.experiment().has(Settings.AGAINST)
                && given.stream().allMatch(revision -> revision.matches("\\p{XDigit}{40,64}"));
        return pinned ? given : binding.against();
    }

    private Optional<String> departure(Result entry, PlannedEntry step) {
        Rule declared = step.rule();
        Rule used = entry.rule();
        if (!declared.equals(used.shared(declared.sharedBy(), declared.fixedCount()))) {
            return Optional.of("was judged with " + describe(used) + ", but is declared with " + describe(declared));
        }
        if (step.leavesGateOut() && !entry.isGateLeftOut()) {
            return Optional.of("has a gate without a baseline, which can only be undecided");
        }
        if (entry.isGateLeftOut() && !step.leavesGateOut()) {
            return Optional.of("has a gate that was not applied, although it has a baseline");
        }
        if (used.fixedCount() && !step.mayBeCounted()) {
            return Optional.of("was judged as if its number of rounds had been set beforehand");
        }
        Experiment asked = entry.environment().experiment();
        if (asked == null || !FirstReleaseCommandLines.spell(entry.environment().commandLine(), asked)) {
            return Optional.of("has another command or build than is declared");
        }
        List<String> words = new ArrayList<>(step.recorded().commandLine());
        step.build().ifPresent(words::add);
        List<String> recorded = new ArrayList<>(asked.commandLine());
        entry.sources().stream()
                .filter(source -> source.label().equals(Source.WHAT_RAN))
                .flatMap(source -> Stream.ofNullable(source.facts().get(Source.BUILD)))
                .forEach(recorded::add);
        boolean same = words.size() == recorded.size()
                && IntStream.range(0, words.size()).allMatch(i -> Privacy.couldBe(recorded.get(i), words.get(i)));
        return same
                ? DeclaredWorkCheck.departure(entry, Recheck.withGroups(entry), step.experiment())
                : Optional.of("has another command or build than is declared");
    }

    private static String describe(Rule rule) {
        return (rule.limit() == null ? "no gate" : "a gate of " + Numbers.percent(rule.limit())) + " ("
                + rule.metrics().stream().map(metric -> metric + ", ").collect(joining())
                + rule.statistic().name().toLowerCase(Locale.ROOT) + ", threshold " + Numbers.percent(rule.threshold())
                + ", alpha " + Numbers.percent(rule.alpha()) + ")";
    }

    private void checkAge(GitHistory history, Optional<String> prefix) {
        List<String> changed = Stream.concat(
                        history.head().stream().flatMap(head -> history.changed(commit, head).stream()),
                        history.uncommitted().stream().map(GitHistory.Uncommitted::path))
                .filter(path -> !Bundle.owns(path)
                        && prefix.filter(own -> Bundle.isPart(path, own)).isEmpty())
                .distinct()
                .toList();
        findings.add(
                changed.isEmpty()
                        ? BundleFinding.ok("The source is still that of " + Bundle.shortId(commit)
                                + ", so the evidence is current.")
                        : BundleFinding.note("The evidence is historical: the source has changed since "
                                + Bundle.shortId(commit) + ", in " + Numbers.count(changed.size(), "file")
                                + BundleFinding.listing(changed)));
    }
}
