package dev.tare.report;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Bisection;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Escapes;
import java.util.List;
import java.util.Locale;

/** A bisection in words. */
public final class BisectionText {
    private static final int MOST_LISTED = 20;

    private BisectionText() {}

    public static String step(Bisection.Step step, Screen screen) {
        return screen.wrap(
                commit(step.commit()) + ": " + step.finding().name().toLowerCase(Locale.ROOT) + " ("
                        + Escapes.line(step.detail()) + ")",
                "  ");
    }

    public static String conclusion(Bisection bisection, List<Comparison> comparisons, Screen screen) {
        List<Bisection.Commit> suspects = bisection.suspects();
        if (suspects.isEmpty()) {
            return screen.wrap("Nothing to bisect: the bad end was not shown to be slower than the good one.", "  ");
        }
        if (suspects.size() == 1) {
            boolean confirmed = comparisons.stream().anyMatch(comparison -> comparison.verdict() == Verdict.WORSE);
            return screen.wrap(
                            screen.paint(
                                            Screen.Ink.BOLD,
                                            confirmed ? "First slow commit:" : "The slowdown passes halfway at:")
                                    + " " + suspects.getFirst().id() + " "
                                    + Escapes.line(suspects.getFirst().subject()),
                            "  ")
                    + (confirmed
                            ? ""
                            : screen.wrap(
                                    "That commit was not shown to be slower than the one before it, so the slowdown may be spread over many.",
                                    "  "));
        }
        return screen.wrap(
                        "The first slow commit is one of these " + suspects.size() + ", which could not be told apart:",
                        "  ")
                + suspects.stream()
                        .limit(MOST_LISTED)
                        .map(suspect -> screen.wrap("  " + commit(suspect), "    "))
                        .collect(joining())
                + (suspects.size() > MOST_LISTED ? "  and " + (suspects.size() - MOST_LISTED) + " more\n" : "");
    }

    private static String commit(Bisection.Commit commit) {
        return commit.shortId() + " " + Escapes.line(commit.subject());
    }
}
