package dev.tare.evidence.bundle;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.process.git.GitHistory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Holds the commits of each entry and of the repeat command against each other, and against the repository. */
final class RecordedCommitsCheck {
    private final Result result;
    private final String commit;
    private final GitHistory history;
    private final List<String> wrong = new ArrayList<>();
    private final List<String> seen = new ArrayList<>();

    RecordedCommitsCheck(Result result, GitHistory history) {
        this.result = result;
        this.commit = Bundle.commit(result.environment());
        this.history = history;
    }

    BundleFinding check() {
        Suite suite = requireNonNull(result.suite());
        Suite.Binding binding = requireNonNull(suite.binding());
        List<String> asked = binding.commits();
        if (asked.size() != binding.against().size()
                || !binding.command()
                        .equals(RepeatCommand.command(
                                commit, binding.file(), binding.names(), asked, suite.entries()))) {
            wrong.add("its command would not repeat this run");
        }
        suite.entries().forEach(entry -> check("'" + entry.name() + "' ", entry.result(), asked));
        if (!wrong.isEmpty()) {
            return BundleFinding.fault("The result's commits do not add up" + BundleFinding.listing(wrong));
        }
        return BundleFinding.ok("The entries and the repeat command name that commit"
                + (seen.isEmpty() ? "." : ", and baselines that exist" + BundleFinding.listing(seen)));
    }

    private void check(String name, Result entry, List<String> asked) {
        if (!Objects.equals(entry.environment().checkout(), result.environment().checkout())) {
            wrong.add(name + "is not recorded for the clean commit " + commit);
        }
        List<String> revisions = RepeatCommand.revisions(entry);
        List<String> sides = RepeatCommand.sides(entry);
        if (sides.isEmpty()
                && (revisions.isEmpty() || entry.benchmarks().stream().noneMatch(Benchmark::isOk))) {
            return;
        }
        List<String> baselines = RepeatCommand.baselines(entry);
        List<String> expected = Stream.concat((asked.isEmpty() ? baselines : asked).stream(), Stream.of(commit))
                .flatMap(id -> Collections.nCopies(sides.size() / (revisions.size() + 1), id).stream())
                .toList();
        if (baselines.isEmpty() || !sides.equals(expected)) {
            wrong.add(name + "has sides from other commits than the run was for");
            return;
        }
        for (int i = 0; i < baselines.size(); i++) {
            String revision = revisions.get(i);
            String baseline = baselines.get(i);
            if (!history.has(baseline)) {
                wrong.add(name + "has the baseline " + baseline + ", which is not in this repository");
            } else if (!couldName(revision, baseline)) {
                wrong.add(name + "has the baseline " + baseline + ", which is not " + revision);
            }
            seen.add(name + "against " + revision
                    + (revision.equals(baseline) ? "" : ", which was " + Bundle.shortId(baseline)));
        }
    }

    /** A branch or a tag may have moved since, but not an id or a step back from the commit. */
    private boolean couldName(String revision, String baseline) {
        if (revision.matches("HEAD[~^\\d]*")) {
            return history.resolve(commit + revision.substring("HEAD".length()))
                    .filter(baseline::equals)
                    .isPresent();
        }
        return !revision.matches("\\p{XDigit}{7,}")
                || history.resolve(revision)
                        .filter(id -> id.startsWith(revision.toLowerCase(Locale.ROOT)))
                        .map(baseline::equals)
                        .orElse(true);
    }
}
