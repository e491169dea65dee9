package dev.tare.report.document;

import dev.tare.core.model.Verdict;

/** How words are set off. A highlight only repeats what the words say. Findings come first, in order of urgency. */
public enum Highlight {
    BAD,
    MIXED,
    GOOD,
    UNKNOWN,
    SAME,
    BOLD,
    FAINT,
    NONE;

    public static Highlight of(Verdict verdict) {
        return switch (verdict) {
            case BETTER -> GOOD;
            case WORSE -> BAD;
            case SAME -> SAME;
            case MIXED -> MIXED;
            case INCONCLUSIVE -> UNKNOWN;
        };
    }
}
