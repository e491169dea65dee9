package dev.tare.html;

import dev.tare.core.model.Verdict;
import java.util.Locale;

/** How a finding is marked. Each has a shape as well as a colour, and both only repeat what the words say. */
enum Tone {
    BAD("square"),
    MIXED("triangle"),
    GOOD("diamond"),
    UNKNOWN("ring"),
    SAME("circle");

    final String shape;

    Tone(String shape) {
        this.shape = shape;
    }

    /** The page takes the side of a matrix's author, who is the baseline there. */
    static Tone of(Verdict verdict, boolean candidateIsCompetitor) {
        return switch (verdict) {
            case BETTER -> candidateIsCompetitor ? BAD : GOOD;
            case WORSE -> candidateIsCompetitor ? GOOD : BAD;
            case SAME -> SAME;
            case MIXED -> MIXED;
            case INCONCLUSIVE -> UNKNOWN;
        };
    }

    String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}
