package dev.tare.html;

import java.util.List;
import java.util.stream.Stream;

/** A finding that stands above the plots, such as a gate or a failure. The details may be quoted output. */
record Notice(Tone tone, String headline, List<String> details) {
    private static final int MOST_LISTED = 20;

    /** The first few lines, and how many there are besides. */
    static List<String> abridged(List<String> lines) {
        return lines.size() <= MOST_LISTED
                ? lines
                : Stream.concat(
                                lines.stream().limit(MOST_LISTED),
                                Stream.of("and " + (lines.size() - MOST_LISTED) + " more"))
                        .toList();
    }

    /** The first line of the text is the headline. */
    static Notice of(Tone tone, String text) {
        List<String> lines = text.lines().toList();
        return new Notice(
                tone,
                lines.getFirst(),
                lines.stream().skip(1).map(String::strip).toList());
    }
}
