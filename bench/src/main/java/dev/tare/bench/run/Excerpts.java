package dev.tare.bench.run;

import java.util.HexFormat;

/** Shortens and escapes the user's text, so that it fits into a one-line message. */
final class Excerpts {
    private static final int EXCERPT = 20;
    private static final int LONGEST = 200;

    private Excerpts() {}

    /** A few characters of {@code text} from {@code start} on, in quotes. */
    static String excerpt(String text, int start) {
        int end = Math.min(text.length(), start + EXCERPT);
        return '"' + escape(text.substring(start, end)) + (end < text.length() ? "\"..." : "\"");
    }

    /** One short line, since a library's exception may quote its whole input. */
    static String shortened(String text) {
        return text.length() <= LONGEST ? escape(text) : escape(text.substring(0, LONGEST)) + "...";
    }

    /** Spells out what a terminal would hide or obey, including half a surrogate pair. */
    private static String escape(String text) {
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(point -> {
            switch (point) {
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> out.append(isHidden(point) ? spelled(point) : Character.toString(point));
            }
        });
        return out.toString();
    }

    private static boolean isHidden(int point) {
        int type = Character.getType(point);
        return Character.isBmpCodePoint(point)
                && (type == Character.CONTROL || type == Character.SURROGATE || type == Character.FORMAT);
    }

    private static String spelled(int point) {
        return "\\u" + HexFormat.of().toHexDigits((char) point);
    }
}
