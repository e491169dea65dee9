package dev.tare.evidence.bundle;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Escapes;
import java.util.List;

/** One thing that verifying a bundle has shown, as a sentence. Any further lines are details. */
public record BundleFinding(Kind kind, String text) {
    private static final int MOST_LISTED = 10;

    /** Only a fault fails the verification. */
    public enum Kind {
        OK,
        NOTE,
        /** Nothing is wrong as far as could be checked, which is less than usual. */
        PARTLY,
        FAULT
    }

    static BundleFinding ok(String text) {
        return new BundleFinding(Kind.OK, text);
    }

    static BundleFinding note(String text) {
        return new BundleFinding(Kind.NOTE, text);
    }

    static BundleFinding partly(String text) {
        return new BundleFinding(Kind.PARTLY, text);
    }

    static BundleFinding fault(String text) {
        return new BundleFinding(Kind.FAULT, text);
    }

    /** The first few items, each on a line of its own after a colon. */
    public static String listing(List<String> items) {
        return listing(items, MOST_LISTED);
    }

    static String listing(List<String> items, int most) {
        return items.stream().limit(most).map(Escapes::line).collect(joining("\n", ":\n", ""))
                + (items.size() > most ? "\nand " + (items.size() - most) + " more" : "");
    }
}
