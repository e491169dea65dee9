package dev.tare.core.model;

import java.util.Collection;
import java.util.List;

/** Whole sentences that a reader should see beside the figures. */
public record Caveat(Kind kind, String text) {
    /** What a caveat is about. */
    public enum Kind {
        /** The conditions of the measurement. */
        NOTE,

        /** The user or a time limit ended the measurement early. */
        CUT_SHORT,

        /** Something could not be compared. The judge makes these, and makes them anew whenever it judges. */
        NOT_COMPARED
    }

    public static List<Caveat> notes(Collection<String> texts) {
        return texts.stream().map(text -> new Caveat(Kind.NOTE, text)).toList();
    }
}
