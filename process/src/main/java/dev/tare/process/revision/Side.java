package dev.tare.process.revision;

import dev.tare.core.model.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A built revision, or the built working tree.
 *
 * @param tree the top of its files
 * @param folder where commands run
 * @param commit null before the first commit
 * @param changes the hash of the uncommitted changes, if there are any
 * @param code the SHA-256 of each file of code that the commands name, by the word that names it; empty until inspected
 */
public record Side(
        String label,
        Path tree,
        Path folder,
        @Nullable String commit,
        @Nullable String changes,
        Map<String, String> code) {
    public static final String WORKING_TREE = "working tree";

    public Source source() {
        Map<String, String> facts = new LinkedHashMap<>();
        if (commit != null) {
            facts.put(Source.COMMIT, commit);
        }
        if (changes != null) {
            facts.put(Source.CHANGES, changes);
        }
        code.forEach((word, hash) -> facts.put(Source.SHA256 + word, hash));
        return new Source(label, "git", facts, "runs");
    }

    /** What to say if this side may not differ from the baseline at all. */
    public Optional<String> likenessTo(Side baseline) {
        String both = "'" + baseline.label + "' and '" + label + "'";
        boolean identical = !code.isEmpty() && code.equals(baseline.code);
        if (changes == null && Objects.equals(commit, baseline.commit)) {
            return Optional.of(both + " are the same commit, with no uncommitted change"
                    + (identical ? ", and their programs are byte-identical." : "."));
        }
        return identical
                ? Optional.of("The programs of " + both + " are byte-identical (" + String.join(", ", code.keySet())
                        + "), so the verdict holds only if those load each side's own files.")
                : Optional.empty();
    }
}
