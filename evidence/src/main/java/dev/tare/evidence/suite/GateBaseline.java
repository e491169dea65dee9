package dev.tare.evidence.suite;

import static java.util.stream.Collectors.toSet;

import dev.tare.core.experiment.Settings;
import dev.tare.process.git.GitHistory;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A revision whose {@code tare.toml} has gates that a suite must account for.
 *
 * @param counts which of the entries that it declares are meant
 */
public record GateBaseline(String name, String commit, Predicate<Declaration> counts) {
    static final String HEAD = "HEAD";

    /** One that was asked for takes the place of all that entries declare, so every entry of it counts. */
    public static GateBaseline given(String name, String commit) {
        return new GateBaseline(name, commit, entry -> true);
    }

    /**
     * The revisions that the file's entries name as their baselines. An entry of such a revision counts only if its
     * own baseline is still in use. A tag or a commit id is left out, since it would keep a removed entry for ever.
     * The function finds the commit of an entry's baseline, where that is known.
     */
    public static List<GateBaseline> declared(
            SuiteFile file, GitHistory history, Function<Declaration, Optional<String>> commitOf) {
        Set<String> inUse =
                file.entries().stream().flatMap(entry -> nameIn(entry).stream()).collect(toSet());
        Predicate<Declaration> counts =
                entry -> nameIn(entry).filter(inUse::contains).isPresent();
        return file.entries().stream()
                .flatMap(entry -> nameIn(entry)
                        .filter(name -> moves(name, history))
                        .flatMap(name -> commitOf.apply(entry).map(commit -> new GateBaseline(name, commit, counts)))
                        .stream())
                .distinct()
                .toList();
    }

    /** Shows a removal that is not committed yet, of an entry whose own baseline still exists. */
    public static Optional<GateBaseline> head(GitHistory history) {
        return history.head()
                .map(commit -> new GateBaseline(
                        HEAD,
                        commit,
                        entry -> nameIn(entry).flatMap(history::resolve).isPresent()));
    }

    /** The first revision that an entry declares, which its gate holds the others against. */
    public static Optional<String> nameIn(Declaration entry) {
        return entry.experiment().get(Settings.AGAINST).stream().findFirst();
    }

    /** Whether it starts from HEAD or a branch. A clone may know a branch only as its remote's. */
    private static boolean moves(String revision, GitHistory history) {
        String start = revision.replaceFirst("([~^]|@\\{).*", "").replaceFirst("^(refs/)?(heads|remotes)/", "");
        return start.matches("@?|(FETCH_|ORIG_)?HEAD")
                || Stream.of("heads/" + start, "remotes/" + start, "remotes/origin/" + start)
                        .anyMatch(ref -> history.resolve("refs/" + ref).isPresent());
    }
}
