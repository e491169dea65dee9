package dev.tare.report.grid;

import dev.tare.report.document.Inline;
import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The rows of a table, made a batch at a time as they are read, since all rows of a large file would fill the heap. */
final class LazyRows extends AbstractList<List<Inline>> {
    private static final int BATCH = 512;

    private final int size;
    private final IntFunction<List<Inline>> maker;
    private List<List<Inline>> batch = List.of();
    private int first;

    /** The maker is called from several threads. */
    LazyRows(int size, IntFunction<List<Inline>> maker) {
        this.size = size;
        this.maker = maker;
    }

    @Override
    public List<Inline> get(int index) {
        if (index < first || index >= first + batch.size()) {
            first = index;
            batch = IntStream.range(index, Math.min(size, index + BATCH))
                    .parallel()
                    .mapToObj(maker)
                    .toList();
        }
        return batch.get(index - first);
    }

    @Override
    public int size() {
        return size;
    }
}
