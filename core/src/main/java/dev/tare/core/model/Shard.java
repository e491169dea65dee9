package dev.tare.core.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of the parts into which a run is split, so that each can have a machine of its own.
 *
 * @param index from 1 to the count
 */
public record Shard(int index, int count) {
    public static final int MOST = 10_000;

    /** A run that is not split. */
    public static final Shard WHOLE = new Shard(1, 1);

    /** Reads {@code I/N}, or throws {@link UsageException}. */
    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text);
        if (!parts.matches()) {
            throw new UsageException("'" + text + "' is not of the form I/N, such as 1/4");
        }
        Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        if (shard.count < 1 || shard.count > MOST) {
            throw new UsageException("in '" + text + "', N must be from 1 to " + MOST);
        }
        if (shard.index < 1 || shard.index > shard.count) {
            throw new UsageException("in '" + text + "', I must be from 1 to " + shard.count);
        }
        return shard;
    }

    /** What this shard is called when the counting starts so many shards later. */
    public Shard countedFrom(int later) {
        return new Shard(Math.floorMod(index - 1 - later, count) + 1, count);
    }

    public boolean isFirst() {
        return index == 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
