package dev.tare.examples.textedit;

import com.google.googlejavaformat.java.JavaOutput;
import com.google.googlejavaformat.java.Replacement;
import dev.tare.examples.textedit.Data.Batch;
import java.util.List;

/** How the matrix calls google-java-format, whose whole API for this is one method. */
record JavaFormat(String source, List<Replacement> edits) {
    static JavaFormat edits(Batch batch) {
        return new JavaFormat(
                batch.source(),
                batch.edits().stream()
                        .map(edit -> Replacement.create(edit.start(), edit.end(), edit.text()))
                        .toList());
    }

    String apply() {
        return JavaOutput.applyReplacements(source, edits);
    }
}
