package dev.tare.evidence.bundle;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Settings;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.text.ShellLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The command that repeats a recording. It names every revision by its commit, since a branch moves on. */
final class RepeatCommand {
    private static final String AGAINST = "--against";

    private RepeatCommand() {}

    /** The commits that were asked for take the place of all that the entries declare. */
    static String command(
            String commit, String file, List<String> names, List<String> against, List<Suite.Entry> entries) {
        List<String> words = new ArrayList<>(List.of("tare", "evidence", "record"));
        against.forEach(baseline -> words.addAll(List.of(AGAINST, baseline)));
        for (Suite.Entry entry : entries) {
            List<String> baselines = baselines(entry.result());
            if (against.isEmpty() && !baselines.isEmpty()) {
                words.addAll(List.of("--pin", entry.name() + "=" + String.join(",", baselines)));
            }
        }
        words.addAll(names);
        Path folder = Path.of(file).getParent();
        return "git checkout " + commit + " && "
                + (folder == null ? "" : ShellLine.of(List.of("cd", "./" + folder)) + " && ")
                + ShellLine.of(words);
    }

    /** The revisions that an entry's tool was given. */
    static List<String> revisions(Result entry) {
        Experiment asked = entry.environment().experiment();
        return asked == null ? List.of() : asked.get(Settings.AGAINST);
    }

    /** The commit of each side: those of the revisions, then the candidate's. A revision of a JVM entry can be several. */
    static List<String> sides(Result entry) {
        return entry.sources().stream()
                .filter(Source::isRevision)
                .map(source -> source.facts().getOrDefault(Source.COMMIT, ""))
                .toList();
    }

    /** The commit of each revision. Empty if the entry has none, or stopped before it had built them. */
    static List<String> baselines(Result entry) {
        List<String> sides = sides(entry);
        int count = revisions(entry).size();
        int each = sides.size() / (count + 1);
        return IntStream.range(0, each == 0 ? 0 : count)
                .mapToObj(i -> sides.get(i * each))
                .toList();
    }
}
