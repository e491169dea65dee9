package dev.tare.examples.textedit;

import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.Composed;
import dev.tare.examples.textedit.Data.Composition;
import dev.tare.examples.textedit.Data.Lookup;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.text.edits.MalformedTreeException;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.RangeMarker;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;

/** How the matrix calls Eclipse Text. Undo records and region updates are off wherever the contract needs none. */
final class EclipseText {
    private EclipseText() {}

    /** Good for one use: an edit can join only one tree. */
    record Edits(String source, List<ReplaceEdit> edits) {
        Tree tree() {
            MultiTextEdit root = new MultiTextEdit();
            edits.forEach(root::addChild);
            return new Tree(source, root);
        }

        String apply() throws BadLocationException {
            return tree().consume().get();
        }
    }

    record Tree(String source, TextEdit root) {
        Document consume() throws BadLocationException {
            Document document = new Document(source);
            root.apply(document, TextEdit.NONE);
            return document;
        }

        /** Applying changes both the tree and the document, so every reuse pays for a copy of each. */
        String replay() throws BadLocationException {
            return new Tree(source, root.copy()).consume().get();
        }
    }

    static Edits edits(Batch batch) {
        return new Edits(
                batch.source(),
                batch.edits().stream()
                        .map(edit -> new ReplaceEdit(edit.start(), edit.end() - edit.start(), edit.text()))
                        .toList());
    }

    static Tree tree(Batch batch) {
        return edits(batch).tree();
    }

    static Callable<int[]> mapper(Lookup lookup) {
        Document document = new Document(lookup.source());
        int[] offsets = lookup.offsetArray();
        return () -> {
            int[] trips = new int[3 * offsets.length];
            for (int i = 0; i < offsets.length; i++) {
                int line = document.getLineOfOffset(offsets[i]);
                int character = offsets[i] - document.getLineOffset(line);
                trips[3 * i] = line + 1;
                trips[3 * i + 1] = character;
                trips[3 * i + 2] = document.getLineOffset(line) + character;
            }
            return trips;
        };
    }

    /** Eclipse projects an offset by moving a marker while it edits a document. */
    static Callable<Supplier<Composed>> composer(Composition job) {
        Tree left = tree(job.left());
        Tree right = tree(job.right());
        int[] offsets = job.lookup().offsetArray();
        return () -> {
            TextEdit merged = left.root().copy();
            merged.addChildren(right.root().copy().removeChildren());
            RangeMarker[] markers = new RangeMarker[offsets.length];
            Arrays.setAll(markers, i -> mark(merged, offsets[i]));
            Document document = new Document(left.source());
            merged.apply(document, TextEdit.UPDATE_REGIONS);
            return () -> new Composed(
                    document.get(),
                    Arrays.stream(markers)
                            .map(marker -> marker.getParent() == null ? -1 : marker.getOffset())
                            .toList());
        };
    }

    private static RangeMarker mark(TextEdit tree, int offset) {
        RangeMarker marker = new RangeMarker(offset, 0);
        try {
            tree.addChild(marker);
        } catch (MalformedTreeException insideARange) {
            // It has no projection, and stays without a parent.
        }
        return marker;
    }
}
