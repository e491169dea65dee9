package dev.tare.evidence.bundle;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Escapes;
import java.util.List;

/** One thing that verifying a bundle has shown, as a sentence. Any further lines are details. */
public record Finding(Kind kind, String text) {
    private static final int MOST_LISTED = 10;

    /** Only a fault fails the verification. */
    public enum Kind {
        OK,
        NOTE,
        FAULT
    }

    static Finding ok(String text) {
        return new Finding(Kind.OK, text);
    }

    static Finding note(String text) {
        return new Finding(Kind.NOTE, text);
    }

    static Finding fault(String text) {
        return new Finding(Kind.FAULT, text);
    }

    /** The first few items, each on a line of its own after a colon. */
    public static String listing(List<String> items) {
        return items.stream().limit(MOST_LISTED).map(Escapes::line).collect(joining("\n", ":\n", ""))
                + (items.size() > MOST_LISTED ? "\nand " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
