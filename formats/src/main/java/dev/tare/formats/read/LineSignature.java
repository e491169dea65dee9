package dev.tare.formats.read;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognises a line that only one format has.
 *
 * @param words each such line has one of these. Looking for them first spares a long log most of the pattern's cost.
 */
record LineSignature(Pattern pattern, List<String> words) {
    /** The pattern matches from the line's first character that is not blank. */
    static LineSignature of(String pattern, String... words) {
        return new LineSignature(Pattern.compile("\\s*+(?:" + pattern + ")"), List.of(words));
    }

    boolean mayBeIn(String line) {
        for (String word : words) {
            if (line.contains(word)) {
                return true;
            }
        }
        return false;
    }

    boolean starts(String line) {
        return mayBeIn(line) && startsAt(line, 0);
    }

    boolean startsAt(String line, int index) {
        return pattern.matcher(line).region(index, line.length()).lookingAt();
    }
}
