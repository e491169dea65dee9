package dev.tare.evidence.shard;

import dev.tare.core.judge.AlphaSharing;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.judge.Recheck;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins all shards of a run into a suite. What each host measured stays an entry, so no figure meets another host's. */
public final class Merge {
    private final List<ShardFile> shards;

    /** The shards are as {@link ShardSearch} returns them. */
    public Merge(List<ShardFile> shards) {
        this.shards = shards;
    }

    /** Throws {@link UsageException} for a shard that is not whole, or whose verdicts are not its samples'. */
    public Result into(Environment merging) {
        Set<String> caveats = new LinkedHashSet<>(ShardAgreement.sameInputs(shards));
        caveats.addAll(ShardAgreement.doubtsAboutTrees(shards));
        shards.stream().filter(file -> !file.stamp().smoke()).forEach(Merge::review);
        List<Suite.Entry> entries = entries();
        List<Environment> environments =
                shards.stream().map(file -> file.result().environment()).toList();
        Suite suite = new Suite(
                entries,
                Collections.max(
                        shards.stream().map(file -> file.stamp().ended()).toList()),
                ExitStatus.worst(entries),
                null,
                environments);
        caveats.addAll(suite.caveats(shards.getFirst().stamp().smoke()));
        if (shards.size() > 1) {
            caveats.add("Every comparison was measured within one shard. Figures of different shards may be from"
                    + " different machines, so do not compare them.");
        }
        caveats.addAll(overlaps());
        Environment.Checkout checkout = environments.getFirst().checkout();
        Result merged = Result.EMPTY
                .withEnvironment(new Environment(
                        Collections.min(
                                environments.stream().map(Environment::date).toList()),
                        merging.tareVersion(),
                        merging.commandLine(),
                        checkout == null
                                ? null
                                : new Environment.Checkout(
                                        checkout.commit(),
                                        shards.stream()
                                                .anyMatch(file -> file.stamp().isDirty())),
                        null,
                        null))
                .withSources(versions())
                .noting(caveats)
                .joining(suite);
        suite.declared().values().forEach(AlphaSharing::check);
        return merged;
    }

    /** In the order of their declarations. An entry that was split has one for each shard that had work in it. */
    private List<Suite.Entry> entries() {
        Map<String, Map<ShardFile, Suite.Entry>> ran = new LinkedHashMap<>();
        shards.getFirst().declared().forEach(name -> ran.put(name, new IdentityHashMap<>()));
        for (ShardFile file : shards) {
            for (Suite.Entry entry : file.entries()) {
                ran.computeIfAbsent(entry.name(), any -> new IdentityHashMap<>())
                        .put(file, entry);
            }
        }
        List<Suite.Entry> entries = new ArrayList<>();
        ran.forEach((name, parts) -> {
            boolean isSplit = parts.values().stream().anyMatch(entry -> entry.partOf() != null);
            if (parts.size() != (isSplit ? shards.size() : 1)) {
                throw new UsageException(
                        "a shard is partial: '" + name + "' is in " + parts.size() + " of "
                                + ShardAgreement.paths(shards) + ", and should be in " + (isSplit ? "all" : "one"),
                        "run the shards again");
            }
            for (ShardFile file : shards) {
                Suite.Entry part = parts.get(file);
                if (part != null && !part.isEmpty()) {
                    entries.add(new Suite.Entry(
                            isSplit ? name + ", shard " + file.stamp().shard() : name,
                            ExitStatus.of(part),
                            part.result(),
                            part.partOf()));
                }
            }
        });
        return entries;
    }

    private static void review(ShardFile file) {
        try {
            if (!conclusions(Recheck.of(file.result())).equals(conclusions(file.result()))) {
                throw new UsageException("its verdicts are not those that its samples give");
            }
        } catch (UsageException e) {
            throw new UsageException(
                    file.path() + ": " + e.getMessage(),
                    "merge with the tare that measured it, and if the file was changed, run that shard again");
        }
    }

    private static List<List<?>> conclusions(Result result) {
        return List.of(
                result.comparisons().stream().map(Comparison::verdict).toList(),
                result.gates().stream().map(Gate::standing).toList(),
                result.claims().stream().map(Claim::holds).toList());
    }

    /** What a suite's {@code [versions]} answered: once, or for each shard if they differ. */
    private List<Source> versions() {
        if (shards.getFirst().result().suite() == null) {
            return List.of();
        }
        if (shards.stream().map(file -> file.result().sources()).distinct().count() == 1) {
            return shards.getFirst().result().sources();
        }
        return shards.stream()
                .flatMap(file -> file.result().sources().stream()
                        .map(source -> new Source(
                                source.label() + ", shard " + file.stamp().shard(),
                                source.format(),
                                source.facts(),
                                source.replicate())))
                .toList();
    }

    private List<String> overlaps() {
        Map<String, ShardFile> lastToEnd = new HashMap<>();
        List<String> caveats = new ArrayList<>();
        for (ShardFile file : shards.stream()
                .filter(file -> !file.stamp().smoke())
                .sorted(Comparator.comparing(ShardFile::began))
                .toList()) {
            String host = file.stamp().host();
            ShardFile earlier = host == null ? null : lastToEnd.get(host);
            if (earlier != null && file.began().isBefore(earlier.stamp().ended())) {
                caveats.add("Shards " + earlier.stamp().shard() + " and "
                        + file.stamp().shard()
                        + " ran on one host at the same time, so each may have slowed the other.");
            }
            if (host != null
                    && (earlier == null
                            || file.stamp().ended().isAfter(earlier.stamp().ended()))) {
                lastToEnd.put(host, file);
            }
        }
        return caveats;
    }
}
