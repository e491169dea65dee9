package dev.tare.evidence.bundle;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Escapes;
import dev.tare.core.text.Lists;
import java.util.List;

/** One thing that verifying a bundle has shown, as a sentence. Any further lines are details. */
public record BundleFinding(Kind kind, String text) {
    private static final int MOST_LISTED = 10;

    /** Only a fault fails the verification. */
    public enum Kind {
        OK,
        NOTE,
        FAULT
    }

    static BundleFinding ok(String text) {
        return new BundleFinding(Kind.OK, text);
    }

    static BundleFinding note(String text) {
        return new BundleFinding(Kind.NOTE, text);
    }

    static BundleFinding fault(String text) {
        return new BundleFinding(Kind.FAULT, text);
    }

    /** All is well if nothing is wrong. Otherwise the fault lists what is. */
    static BundleFinding of(List<String> wrong, String ok, String fault) {
        return wrong.isEmpty() ? ok(ok) : fault(fault + listing(wrong));
    }

    /** The first few items, each on a line of its own after a colon. */
    public static String listing(List<String> items) {
        return listing(items, MOST_LISTED);
    }

    static String listing(List<String> items, int most) {
        return Lists.abridged(items, most, "").stream().map(Escapes::line).collect(joining("\n", ":\n", ""));
    }
}
