package dev.tare.examples.textedit;

import com.google.errorprone.fixes.Replacement;
import com.google.errorprone.fixes.Replacements;
import com.google.errorprone.fixes.Replacements.CoalescePolicy;
import dev.tare.examples.textedit.Data.Batch;
import java.util.List;
import java.util.Set;

/**
 * How the matrix calls Error Prone. {@code Replacements} orders and checks edits, and leaves applying them to its
 * caller. That loop is here, and copies as our engine does: one append per piece, into a buffer of the final size.
 */
final class ErrorProneFixes {
    private ErrorProneFixes() {}

    record Edits(String source, List<Replacement> edits) {
        Ordered order() {
            Replacements replacements = new Replacements();
            int length = source.length();
            for (Replacement edit : edits) {
                replacements.add(edit, CoalescePolicy.EXISTING_FIRST);
                length += edit.replaceWith().length() - edit.length();
            }
            return new Ordered(source, replacements.ascending(), length);
        }

        String apply() {
            return order().apply();
        }
    }

    record Ordered(String source, Set<Replacement> ascending, int length) {
        String apply() {
            return applyTo(new StringBuilder(length)).toString();
        }

        StringBuilder applyTo(StringBuilder buffer) {
            buffer.setLength(0);
            int kept = 0;
            for (Replacement edit : ascending) {
                buffer.append(source, kept, edit.startPosition()).append(edit.replaceWith());
                kept = edit.endPosition();
            }
            return buffer.append(source, kept, source.length());
        }
    }

    static Edits edits(Batch batch) {
        return new Edits(
                batch.source(),
                batch.edits().stream()
                        .map(edit -> Replacement.create(edit.start(), edit.end(), edit.text()))
                        .toList());
    }

    static Ordered ordered(Batch batch) {
        return edits(batch).order();
    }
}
