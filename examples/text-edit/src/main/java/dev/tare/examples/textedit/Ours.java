package dev.tare.examples.textedit;

import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.Composed;
import dev.tare.examples.textedit.Data.Composition;
import dev.tare.examples.textedit.Data.ExactBatch;
import dev.tare.examples.textedit.Data.Lookup;
import dev.tare.examples.textedit.engine.Applied;
import dev.tare.examples.textedit.engine.Encoding;
import dev.tare.examples.textedit.engine.LineIndex;
import dev.tare.examples.textedit.engine.Plan;
import dev.tare.examples.textedit.engine.Position;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;

/** How the matrix calls our engine. */
final class Ours {
    private Ours() {}

    static Plan plan(Batch batch) {
        return Plan.of(batch.source(), batch.edits());
    }

    static Applied apply(Batch batch) {
        return plan(batch).apply();
    }

    static Applied applyExact(ExactBatch batch) {
        return Plan.exact(batch.source(), batch.edits(), batch.limit()).apply();
    }

    static Plan rendered(Batch batch) {
        Plan plan = plan(batch);
        plan.rendered();
        return plan;
    }

    record Sink(Plan plan, CharArrayWriter out) {
        Sink(Plan plan) {
            this(plan, new CharArrayWriter());
        }

        CharArrayWriter write() throws IOException {
            out.reset();
            plan.writeTo(out);
            return out;
        }
    }

    static int lengthOfChunks(Plan plan) {
        int[] length = {0};
        plan.chunks((text, start, end) -> length[0] += end - start);
        return length[0];
    }

    static Supplier<int[]> mapper(Lookup lookup, Encoding encoding) {
        LineIndex lines = new LineIndex(lookup.source());
        int[] offsets = lookup.offsetArray();
        return () -> {
            int[] trips = new int[3 * offsets.length];
            for (int i = 0; i < offsets.length; i++) {
                Position position = lines.position(offsets[i], encoding);
                trips[3 * i] = position.line();
                trips[3 * i + 1] = position.character();
                trips[3 * i + 2] = lines.offset(position, encoding);
            }
            return trips;
        };
    }

    /** Prepares both plans. The outer call merges and projects; the inner one only reads the result. */
    static Supplier<Supplier<Composed>> composer(Composition job) {
        Plan left = plan(job.left());
        Plan right = plan(job.right());
        int[] offsets = job.lookup().offsetArray();
        return () -> {
            Plan merged = left.merge(right);
            int[] projected = new int[offsets.length];
            Arrays.setAll(projected, i -> merged.project(offsets[i]));
            return () -> new Composed(
                    merged.rendered(), Arrays.stream(projected).boxed().toList());
        };
    }
}
