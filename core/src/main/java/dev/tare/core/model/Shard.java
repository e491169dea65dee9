package dev.tare.core.model;

/**
 * One of the parts into which a run is split, so that each can have a machine of its own.
 *
 * @param index from 1 to the count
 */
public record Shard(int index, int count) {
    public static final int MOST = 10_000;

    /** A run that is not split. */
    public static final Shard WHOLE = new Shard(1, 1);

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
