package dev.tare.core.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Long lists, cut to what a reader will take in. */
public final class Lists {
    private Lists() {}

    /** Such as "a, b and c" or, beyond the most to name, "a, b and 5 more". There must be at least one. */
    public static String some(Collection<String> names, int most) {
        List<String> parts = new ArrayList<>(names.stream().limit(most).toList());
        if (names.size() > most) {
            parts.add(names.size() - most + " more");
        }
        String last = parts.remove(parts.size() - 1);
        return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
    }

    /** The first few lines, and then a line such as "and 5 more" that ends with the hint. */
    public static List<String> abridged(List<String> lines, int most, String hint) {
        List<String> first = new ArrayList<>(lines.subList(0, Math.min(most, lines.size())));
        if (lines.size() > most) {
            first.add("and " + (lines.size() - most) + " more" + hint);
        }
        return first;
    }
}
