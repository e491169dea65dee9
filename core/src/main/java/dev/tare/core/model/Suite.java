package dev.tare.core.model;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measurements that were joined into one result. Each keeps its own rule, rounds and environment, since a verdict
 * means nothing under another's.
 *
 * @param ended with the date of the joined result's environment, its time window
 * @param binding null unless it was recorded as evidence
 * @param shards where it was merged, the environment of each shard
 */
public record Suite(
        List<Entry> entries,
        Instant ended,
        int exitStatus,
        @Nullable Binding binding,
        List<Environment> shards) {
    public Suite {
        entries = List.copyOf(entries);
        shards = List.copyOf(shards);
    }

    public Suite(List<Entry> entries, Instant ended, int exitStatus, @Nullable Binding binding) {
        this(entries, ended, exitStatus, binding, List.of());
    }

    public Suite withEntries(List<Entry> others) {
        return new Suite(others, ended, exitStatus, binding, shards);
    }

    /** By their declared names. An entry that was split among shards has several results. */
    public Map<String, List<Result>> declared() {
        Map<String, List<Result>> declared = new LinkedHashMap<>();
        entries.forEach(entry -> declared.computeIfAbsent(entry.declaredName(), name -> new ArrayList<>())
                .add(entry.result()));
        return declared;
    }

    /** The gate of each declared entry that has one, with the checks of all its shards. */
    public Map<String, Gate> wholeGates() {
        Map<String, Gate> gates = new LinkedHashMap<>();
        for (Entry entry : entries) {
            for (Gate gate : entry.result().gates()) {
                List<Gate.Check> checks = gate.checks().isEmpty()
                        ? List.of(new Gate.Check(entry.name(), gate.standing(), "nothing could be compared"))
                        : gate.checks();
                Gate earlier = gates.get(entry.declaredName());
                gates.put(
                        entry.declaredName(),
                        new Gate(
                                gate.limit(),
                                gate.statistic(),
                                Stream.concat(
                                                Stream.ofNullable(earlier).flatMap(one -> one.checks().stream()),
                                                checks.stream())
                                        .distinct()
                                        .toList(),
                                gate.applied(),
                                gate.metrics()));
            }
        }
        return gates;
    }

    /** What is to be said of how it was judged. */
    public List<String> caveats(boolean smoke) {
        if (smoke) {
            return List.of("This was a smoke test: everything ran once, and nothing was judged.");
        }
        return entries.stream()
                                .filter(entry -> !entry.result().comparisons().isEmpty())
                                .map(Entry::declaredName)
                                .distinct()
                                .count()
                        > 1
                ? List.of("Each entry is judged by itself, with its own chance of a false alarm.")
                : List.of();
    }

    /**
     * One measurement.
     *
     * @param name unique within the suite
     * @param result as if it had been taken alone; its command line is the invocation that was declared
     * @param partOf where this is one shard's part of an entry, the name of that
     */
    public record Entry(
            String name,
            int exitStatus,
            Result result,
            @Nullable String partOf) {
        public Entry(String name, int exitStatus, Result result) {
            this(name, exitStatus, result, null);
        }

        public Entry with(Result other) {
            return new Entry(name, exitStatus, other, partOf);
        }

        public String declaredName() {
            return partOf == null ? name : partOf;
        }

        /** Whether all of its work fell to other shards, and nothing went wrong in finding that out. */
        public boolean isEmpty() {
            return partOf != null && exitStatus == 0 && result.benchmarks().isEmpty();
        }

        public boolean wasInterrupted() {
            return exitStatus == 130 || exitStatus == 143;
        }
    }

    /**
     * What ties evidence to the commit of its environment.
     *
     * @param file the path of the declarations, from the top of the repository
     * @param names the entries that were asked for; empty for all
     * @param against the revisions that were asked for, beyond those declared
     * @param commits those that these revisions named
     * @param command the shell command that repeats the run
     */
    public record Binding(String file, List<String> names, List<String> against, List<String> commits, String command) {
        public Binding {
            names = List.copyOf(names);
            against = List.copyOf(against);
        }
    }
}
