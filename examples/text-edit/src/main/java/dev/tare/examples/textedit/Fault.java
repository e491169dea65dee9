package dev.tare.examples.textedit;

import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.ExactBatch;
import dev.tare.examples.textedit.Sample.Shape;
import dev.tare.examples.textedit.engine.Edit;
import dev.tare.examples.textedit.engine.ExactEdit;
import dev.tare.examples.textedit.engine.Rejected;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The ways in which a batch is invalid. Each is planted on a line of its own, after 100 valid edits. */
enum Fault {
    OVERLAP(Rejected.Overlap.class),
    INSERT_INSIDE_RANGE(Rejected.Overlap.class),
    OUT_OF_RANGE(Rejected.OutOfRange.class),
    SPLIT_SCALAR(Rejected.SplitScalar.class);

    private static final Sample VALID = new Sample(Script.ASTRAL, Sample.MIB, 100, Shape.MIXED);
    private static final String LAST_LINE = "\nlast line 😀";

    /** What our engine documents. */
    final Class<? extends Rejected> failure;

    Fault(Class<? extends Rejected> failure) {
        this.failure = failure;
    }

    String title() {
        return Sample.word(this);
    }

    Batch batch(Random random) {
        Batch valid = VALID.batch(random);
        String source = valid.source() + LAST_LINE;
        int line = valid.source().length() + 1;
        List<Edit> edits = new ArrayList<>(valid.edits());
        edits.addAll(
                switch (this) {
                    case OVERLAP -> List.of(new Edit(line, line + 4, "a"), new Edit(line + 2, line + 6, "b"));
                    case INSERT_INSIDE_RANGE ->
                        List.of(new Edit(line, line + 4, "a"), new Edit(line + 2, line + 2, "b"));
                    case OUT_OF_RANGE -> List.of(new Edit(line, source.length() + 1, "a"));
                    case SPLIT_SCALAR -> List.of(new Edit(line, source.length() - 1, "a"));
                });
        return new Batch(source, edits);
    }

    /** The last edit expects a text that is not there. */
    static ExactBatch beforeMismatch(Random random) {
        ExactBatch valid = VALID.exact(random);
        List<ExactEdit> edits = new ArrayList<>(valid.edits());
        ExactEdit last = edits.remove(edits.size() - 1);
        edits.add(new ExactEdit(last.start(), last.end(), last.before() + "?", last.text(), last.origin()));
        return new ExactBatch(valid.source(), edits, valid.limit());
    }

    static ExactBatch overLimit(Random random) {
        ExactBatch valid = VALID.exact(random);
        return new ExactBatch(
                valid.source(), valid.edits(), Reference.exact(valid).length() - 1);
    }
}
