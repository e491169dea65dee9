package dev.tare.evidence.suite;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Guesses which name was meant. */
final class Spelling {
    private Spelling() {}

    /** A name that holds the typed one, or that it holds, comes first. There must be at least one. */
    static String nearest(String typed, Collection<String> names) {
        String plain = typed.toLowerCase(Locale.ROOT).replace('_', '-');
        return Collections.min(
                names,
                Comparator.comparing((String name) ->
                                edits(plain, name) > 2 && !name.contains(plain) && !plain.contains(name))
                        .thenComparingInt(name -> edits(plain, name)));
    }

    /** Levenshtein's distance. */
    private static int edits(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[to.length()];
    }
}
