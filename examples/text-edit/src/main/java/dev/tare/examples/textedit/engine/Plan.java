package dev.tare.examples.textedit.engine;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Edits that were checked against a source, and can be applied any number of times. They take effect by start, inserts
 * before ranges, and otherwise in the order given. An insert at either edge of a range is fine; inside, it overlaps.
 */
public final class Plan {
    /** What {@link #project} gives for an offset strictly inside a replaced range. */
    public static final int GONE = -1;

    private static final Comparator<Edit> ORDER =
            Comparator.comparingLong(edit -> 2L * edit.start() + (edit.isInsert() ? 0 : 1));

    /** Receives the output piece by piece, as ranges of strings that already exist. */
    @FunctionalInterface
    public interface Chunks<X extends Exception> {
        void accept(String text, int start, int end) throws X;
    }

    private final String source;
    private final Edit[] edits;

    /** By how much the first i edits lengthen the text. */
    private final int[] growth;

    private @Nullable String rendered;

    private Plan(String source, List<Edit> batch, int limit) {
        this.source = source;
        edits = batch.toArray(Edit[]::new);
        Arrays.sort(edits, ORDER);
        growth = new int[edits.length + 1];
        long grown = 0;
        for (int i = 0; i < edits.length; i++) {
            Edit edit = edits[i];
            if (LineIndex.requireBoundary(source, edit.start()) > LineIndex.requireBoundary(source, edit.end())) {
                throw new Rejected.OutOfRange(edit);
            }
            if (i > 0 && edit.start() < edits[i - 1].end()) {
                throw new Rejected.Overlap(edits[i - 1], edit);
            }
            grown += edit.text().length() - (edit.end() - edit.start());
            growth[i + 1] = (int) grown;
        }
        if (source.length() + grown > limit) {
            throw new Rejected.TooLarge(source.length() + grown, limit);
        }
    }

    public static Plan of(String source, List<Edit> edits) {
        return new Plan(source, edits, Integer.MAX_VALUE);
    }

    /** Also requires of each edit an origin and the text that it replaces, and of the output at most {@code limit} units. */
    public static Plan exact(String source, List<ExactEdit> edits, int limit) {
        LineIndex lines = new LineIndex(source);
        List<Edit> mapped = new ArrayList<>(edits.size());
        for (ExactEdit edit : edits) {
            int start = lines.offset(edit.start(), Encoding.UTF16);
            int end = lines.offset(edit.end(), Encoding.UTF16);
            if (edit.origin().isBlank()) {
                throw new Rejected.Unproven(edit, "has no origin");
            }
            if (end - start != edit.before().length() || !source.startsWith(edit.before(), start)) {
                throw new Rejected.Unproven(edit, "was made for another text");
            }
            mapped.add(new Edit(start, end, edit.text()));
        }
        return new Plan(source, mapped, limit);
    }

    public int size() {
        return edits.length;
    }

    public Applied apply() {
        StringBuilder out = new StringBuilder(source.length() + growth[edits.length]);
        return new Applied(applyTo(out).toString(), edits.length);
    }

    /** Leaves the whole output, and nothing else, in the caller's buffer. */
    public StringBuilder applyTo(StringBuilder buffer) {
        buffer.setLength(0);
        chunks(buffer::append);
        return buffer;
    }

    public void writeTo(Writer out) throws IOException {
        chunks((text, start, end) -> out.write(text, start, end - start));
    }

    public <X extends Exception> void chunks(Chunks<X> out) throws X {
        int kept = 0;
        for (Edit edit : edits) {
            out.accept(source, kept, edit.start());
            out.accept(edit.text(), 0, edit.text().length());
            kept = edit.end();
        }
        out.accept(source, kept, source.length());
    }

    /** The output, which is kept after the first call. No other method reads or fills this cache. */
    public String rendered() {
        if (rendered == null) {
            rendered = apply().text();
        }
        return rendered;
    }

    public boolean isRendered() {
        return rendered != null;
    }

    /** The edits of both plans. Where both insert at one offset, this plan's text goes first. */
    public Plan merge(Plan right) {
        if (!source.equals(right.source)) {
            throw new IllegalArgumentException("the plans are for different texts");
        }
        List<Edit> both = new ArrayList<>(Arrays.asList(edits));
        both.addAll(Arrays.asList(right.edits));
        return of(source, both);
    }

    /** Where an offset of the source is in the output, behind any text inserted there, or {@link #GONE}. */
    public int project(int offset) {
        LineIndex.requireBoundary(source, offset);
        int passed = 0;
        for (int high = edits.length; passed < high; ) {
            int middle = (passed + high) >>> 1;
            if (edits[middle].end() <= offset) {
                passed = middle + 1;
            } else {
                high = middle;
            }
        }
        return passed < edits.length && edits[passed].start() < offset ? GONE : offset + growth[passed];
    }
}
