package dev.tare.examples.textedit;

import dev.tare.examples.textedit.engine.Edit;
import dev.tare.examples.textedit.engine.ExactEdit;
import java.util.List;

/** What the contracts take and give, as plain data that the correctness check can hash. */
final class Data {
    record Batch(String source, List<Edit> edits) {}

    record ExactBatch(String source, List<ExactEdit> edits, int limit) {}

    /** Offsets to map to positions and back. */
    record Lookup(String source, List<Integer> offsets) {
        int[] offsetArray() {
            return offsets.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** Two sets of edits to merge, and offsets to project through the result. */
    record Composition(Batch left, Batch right, Lookup lookup) {}

    record Composed(String text, List<Integer> projected) {}

    enum Outcome {
        APPLIED,
        REJECTED
    }

    private Data() {}
}
