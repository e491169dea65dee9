package dev.tare.examples.documents.model;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where the reader is: an object, and a caret in its text. */
public final class Cursor {
    /** What a reader takes for one character, such as a letter with its accent. */
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private final Document document;
    private final Map<Integer, int[]> caretStops = new HashMap<>();
    private int object;
    private int character;

    public Cursor(Document document, int object) {
        this.document = document;
        this.object = object;
    }

    public void moveTo(int id) {
        object = id;
        character = 0;
    }

    /** Returns the heading that it arrives at. */
    public int moveByHeading(Direction direction) {
        moveTo(document.heading(object, direction));
        return object;
    }

    /** Returns the caret's new offset. It stops at the ends of the object. */
    public int moveByCharacter(Direction direction) {
        int[] stops =
                caretStops.computeIfAbsent(object, id -> stops(document.node(id).text()));
        character =
                direction == Direction.FORWARD ? Math.min(character + 1, stops.length - 1) : Math.max(character - 1, 0);
        return stops[character];
    }

    private static int[] stops(String text) {
        return IntStream.concat(
                        IntStream.of(0), CHARACTER.matcher(text).results().mapToInt(MatchResult::end))
                .toArray();
    }
}
