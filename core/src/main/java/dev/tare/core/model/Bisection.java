package dev.tare.core.model;

import java.util.List;

/**
 * The search for the commit that made something slower. The result's own figures are those of the last measurement.
 *
 * @param suspects the commits of which one is the first slow one, oldest first; empty when the ends do not differ
 */
public record Bisection(List<Commit> suspects, List<Step> steps) {
    /** The subject is the first line of its message. */
    public record Commit(String id, String subject) {
        public String shortId() {
            return id.substring(0, 10);
        }
    }

    /** Whether a commit is nearer the good end or the bad one. */
    public enum Finding {
        FAST,
        SLOW,
        SKIPPED
    }

    /** The detail is its change against the good end, or why it was skipped. */
    public record Step(Commit commit, Finding finding, String detail) {}
}
