package dev.tare.core.rounds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides whether each timed run needs an untimed one before it. Every subject starts out running twice in a row, and
 * all go on doing so until each has shown that its first run is no slower than its second. Treating them alike keeps
 * the settling runs themselves from favouring a side.
 */
final class Settling {
    /** A first run counts as slower beyond this factor. */
    private static final double SLOWER = 1.02;

    // A sequential test. Noise makes up to half of first runs slower; a score that drifts down needs over 60%.
    private static final int FINE = 3;
    private static final int NOT_FINE = -2;
    private static final int CLEARED = 3 * FINE;
    private static final int CONVICTED = 6 * NOT_FINE;

    private final Map<SubjectSamples, Integer> scores = new HashMap<>();
    private final boolean allowed;
    private boolean insisted;

    Settling(boolean allowed) {
        this.allowed = allowed;
    }

    boolean isNeeded(List<SubjectSamples> subjects) {
        return allowed
                && subjects.size() > 1
                && (insisted || subjects.stream().anyMatch(subject -> score(subject) < CLEARED));
    }

    void saw(SubjectSamples subject, double firstSeconds, double secondSeconds) {
        if (score(subject) < CLEARED) {
            scores.merge(subject, firstSeconds > SLOWER * secondSeconds ? NOT_FINE : FINE, Integer::sum);
        }
    }

    /** Settles from now on. False when that is not allowed or has been tried. */
    boolean insist() {
        if (!allowed || insisted) {
            return false;
        }
        insisted = true;
        return true;
    }

    /** Whether settling went on because first runs were slower, and not merely because it was too early to tell. */
    boolean foundCarryOver() {
        return insisted || scores.values().stream().anyMatch(score -> score <= CONVICTED);
    }

    private int score(SubjectSamples subject) {
        return scores.getOrDefault(subject, 0);
    }
}
