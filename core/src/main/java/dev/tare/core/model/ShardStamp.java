package dev.tare.core.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a shard says of itself, so that it is only ever merged with the rest of its own run.
 *
 * @param host tells the hosts of one run apart without naming them; null where that is not known
 * @param options the hash of the options and declarations
 * @param work the hash of the list of the whole's benchmarks; null for a suite, and for an entry that is not split
 * @param changes the hash of the uncommitted changes to tracked files, if there are any
 * @param untracked the same with the untracked files that may be inputs, if there are any of those
 * @param entries the names of a whole suite's entries; empty for anything else
 */
public record ShardStamp(
        Shard shard,
        @Nullable String host,
        String options,
        @Nullable String work,
        @Nullable String changes,
        @Nullable String untracked,
        List<String> entries,
        boolean smoke,
        Instant ended,
        boolean interrupted) {
    public ShardStamp {
        entries = List.copyOf(entries);
    }

    /** For an entry that this shard ran. One that is split keeps the work that its tool found. */
    public ShardStamp forEntry(@Nullable ShardStamp ofTool) {
        return new ShardStamp(
                shard,
                host,
                options,
                ofTool == null ? null : ofTool.work,
                changes,
                untracked,
                List.of(),
                smoke,
                ended,
                interrupted);
    }

    public boolean isDirty() {
        return changes != null || untracked != null;
    }

    /** Such as "2/3 on host 5f0c1a9e". */
    public String place() {
        return shard + (host == null ? "" : " on host " + host);
    }
}
