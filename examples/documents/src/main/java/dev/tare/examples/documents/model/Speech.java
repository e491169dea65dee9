package dev.tare.examples.documents.model;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Prepares a page's text for a speech synthesiser. */
public final class Speech {
    private static final Pattern INVISIBLE = Pattern.compile("[\\x{AD}\\x{200B}\\x{FEFF}]");
    private static final Pattern GAP = Pattern.compile("[\\p{Z}\\p{Cc}\\x{FFFC}]+");
    private static final Pattern REPEATED_MARK = Pattern.compile("(\\p{Punct})\\1{3,}");

    private Speech() {}

    /** Composes accents, drops invisible marks, makes every gap one space, and cuts rules of punctuation to three marks. */
    public static String normalize(String text) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("");
        String spaced = GAP.matcher(visible).replaceAll(" ").strip();
        return REPEATED_MARK.matcher(spaced).replaceAll("$1$1$1");
    }
}
