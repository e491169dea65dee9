package dev.tare.evidence.shard;

import static dev.tare.core.experiment.Settings.AGAINST;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.model.Environment;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import dev.tare.process.revision.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes sure that shards are all of one run, and all of it. Whatever is not so is a {@link UsageException}. */
final class ShardAgreement {
    private static final int SHORT_HASH = 12;
    private static final String SEVERAL_RUNS =
            "name the files of one run, each once, or give each run a folder of its own with --out";

    private ShardAgreement() {}

    /** For each value of some fact, the files that give it. */
    private static final class Votes {
        private final Map<String, Set<String>> files = new LinkedHashMap<>();

        void add(String value, ShardFile file) {
            files.computeIfAbsent(value, any -> new LinkedHashSet<>())
                    .add(file.path().toString());
        }

        boolean differ() {
            return files.size() > 1;
        }

        void require(String what, String hint) {
            if (differ()) {
                throw new UsageException(
                        "the shards have different " + what + ": "
                                + ShardSearch.some(files.entrySet().stream()
                                        .map(vote -> brief(vote.getKey()) + " in "
                                                + ShardSearch.some(vote.getValue().stream()))),
                        hint);
            }
        }
    }

    /** Returns the finished ones in order. The function completes the hint for one that is missing. */
    static List<ShardFile> complete(List<ShardFile> finished, List<ShardFile> interrupted, UnaryOperator<String> hint) {
        try {
            sameRun(finished);
        } catch (UsageException differing) {
            throw finished.stream().map(ShardFile::index).distinct().count() == finished.size()
                    ? differing
                    : new UsageException(String.valueOf(differing.getMessage()), SEVERAL_RUNS);
        }
        int count = (finished.isEmpty() ? interrupted : finished)
                .getFirst()
                .stamp()
                .shard()
                .count();
        Map<Integer, List<ShardFile>> byIndex =
                finished.stream().collect(groupingBy(ShardFile::index, TreeMap::new, toList()));
        byIndex.forEach((index, files) -> {
            if (files.size() > 1) {
                throw new UsageException(
                        "shard " + index + "/" + count + " is repeated: " + paths(files), SEVERAL_RUNS);
            }
        });
        for (ShardFile file : interrupted) {
            if (!byIndex.containsKey(file.index()) && file.stamp().shard().count() == count) {
                throw new UsageException(
                        "shard " + file.stamp().shard() + " was interrupted: " + file.path(), "run it again");
            }
        }
        if (byIndex.size() < count) {
            boolean one = count - byIndex.size() == 1;
            throw new UsageException(
                    (one ? "shard " : "shards ")
                            + ShardSearch.some(IntStream.rangeClosed(1, count)
                                    .filter(index -> !byIndex.containsKey(index))
                                    .mapToObj(index -> index + "/" + count))
                            + (one ? " is" : " are") + " missing from " + paths(finished),
                    hint.apply("run " + (one ? "it" : "them") + " with the same options and commits"));
        }
        return byIndex.values().stream().map(List::getFirst).toList();
    }

    /** A build need not give the same bytes twice, so within git, only a source file must be the same everywhere. */
    static List<String> sameInputs(List<ShardFile> shards) {
        Map<List<String>, Votes> inputs = new LinkedHashMap<>();
        for (ShardFile file : shards) {
            for (Suite.Entry entry : file.entries()) {
                for (Source side : entry.result().sources()) {
                    side.facts().forEach((key, hash) -> {
                        if (key.startsWith(Source.SHA256)) {
                            inputs.computeIfAbsent(
                                            List.of(entry.name(), side.label(), key.substring(Source.SHA256.length())),
                                            any -> new Votes())
                                    .add(hash, file);
                        }
                    });
                }
            }
        }
        Set<String> caveats = new LinkedHashSet<>();
        inputs.forEach((key, hashes) -> {
            String input = key.getLast();
            if (input.endsWith(".java")
                    || shards.getFirst().result().environment().checkout() == null) {
                hashes.require("versions of " + input, "run every shard on the same files");
            } else if (hashes.differ()) {
                caveats.add(
                        input + " was not byte-identical in all shards. That is as expected only if each built it.");
            }
        });
        return new ArrayList<>(caveats);
    }

    /** What could not be shown to be the same in all. */
    static List<String> doubtsAboutTrees(List<ShardFile> shards) {
        if (shards.size() > 1 && shards.getFirst().result().environment().checkout() == null) {
            return List.of("The shards ran outside git, so no commit shows that they measured the same code.");
        }
        return votes(shards, ShardAgreement::untracked).differ()
                ? List.of("Untracked files changed between the shards of one host."
                        + " That is as expected only if an earlier shard wrote them.")
                : List.of();
    }

    /** A later shard finds whatever the earlier ones built and wrote. */
    private static List<ShardFile> firstOfEachHost(List<ShardFile> files) {
        Set<String> hosts = new HashSet<>();
        List<ShardFile> first = new ArrayList<>();
        for (ShardFile file :
                files.stream().sorted(Comparator.comparing(ShardFile::began)).toList()) {
            String host = file.stamp().host();
            if (host == null || hosts.add(host)) {
                first.add(file);
            }
        }
        return first;
    }

    private static String untracked(ShardFile file) {
        return requireNonNullElse(file.stamp().untracked(), "none");
    }

    private static void sameRun(List<ShardFile> files) {
        votes(files, file -> "N = " + file.stamp().shard().count())
                .require("counts", "give every shard the same N in --shard I/N");
        votes(files, file -> file.result().environment().tareVersion())
                .require("versions of tare", "run every shard with the same one");
        votes(files, ShardAgreement::commit).require("commits", "check out one commit for all of them");
        votes(files, file -> requireNonNullElse(file.stamp().changes(), "none"))
                .require("uncommitted changes", "commit or ignore what 'git status' lists, and run them again");
        Map<String, String> examples = new LinkedHashMap<>();
        files.forEach(file -> examples.putIfAbsent(
                file.stamp().options(), ShellLine.of(file.result().environment().commandLine())));
        votes(files, file -> file.stamp().options())
                .require(
                        "options or declarations",
                        "all need the same options and tare.toml; they were run as: "
                                + ShardSearch.some(examples.values().stream()));
        votes(firstOfEachHost(files), ShardAgreement::untracked)
                .require("untracked files", "commit or ignore what 'git status' lists, and run them again");
        sameEntries(files);
    }

    private static void sameEntries(List<ShardFile> files) {
        Map<String, Votes> revisions = new LinkedHashMap<>();
        Map<String, Votes> work = new LinkedHashMap<>();
        for (ShardFile file : files) {
            revisions.computeIfAbsent(Side.WORKING_TREE, any -> new Votes()).add(commit(file), file);
            for (Suite.Entry entry : file.entries()) {
                // A revision is the same for every entry that names it, whatever else its sides differ in.
                Experiment asked = entry.result().environment().experiment();
                List<Source> sides = entry.result().sources().stream()
                        .filter(Source::isRevision)
                        .toList();
                List<String> names = asked == null
                        ? sides.stream().map(Source::label).toList()
                        : Stream.concat(asked.get(AGAINST).stream(), Stream.of(Side.WORKING_TREE))
                                .toList();
                for (Source side : sides) {
                    String name = names.stream()
                            .filter(side.label()::startsWith)
                            .max(Comparator.comparingInt(String::length))
                            .orElse(side.label());
                    revisions
                            .computeIfAbsent(name, any -> new Votes())
                            .add(String.valueOf(side.facts().get(Source.COMMIT)), file);
                }
                ShardStamp stamp = entry.result().environment().shard();
                if (stamp != null && stamp.work() != null) {
                    work.computeIfAbsent(entry.name(), any -> new Votes()).add(stamp.work(), file);
                }
            }
        }
        revisions.forEach((name, commits) -> commits.require(
                "commits for '" + name + "'", "it moved between them; name a baseline by its commit, not its branch"));
        work.forEach((name, lists) -> lists.require(
                "lists of benchmarks for '" + name + "'",
                "they ran different code, as after a stale build; compare --list on their hosts"));
    }

    private static Votes votes(List<ShardFile> files, Function<ShardFile, String> fact) {
        Votes votes = new Votes();
        files.forEach(file -> votes.add(fact.apply(file), file));
        return votes;
    }

    private static String commit(ShardFile file) {
        Environment.Checkout checkout = file.result().environment().checkout();
        return checkout == null || checkout.commit() == null ? "none" : checkout.commit();
    }

    private static String brief(String value) {
        return value.matches("\\p{XDigit}{40,}") ? value.substring(0, SHORT_HASH) : value;
    }

    static String paths(List<ShardFile> files) {
        return ShardSearch.some(files.stream().map(file -> file.path().toString()));
    }
}
