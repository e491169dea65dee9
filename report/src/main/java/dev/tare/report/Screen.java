package dev.tare.report;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.regex.Pattern;

/**
 * What the reader's terminal can show.
 *
 * @param columns {@link #UNLIMITED} for a pipe or a file
 */
public record Screen(int columns, boolean colour, boolean unicode) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private static final String BARS = "▁▂▃▄▅▆▇█";
    private static final String ASCII_BARS = "..::==##";
    private static final Pattern PAINT = Pattern.compile("\u001b\\[\\d+m");

    /** ANSI styles. Each only repeats what the words say, so nothing is lost without colour. */
    public enum Ink {
        BOLD(1),
        DIM(2),
        RED(31),
        GREEN(32),
        YELLOW(33),
        CYAN(36);

        private final int code;

        Ink(int code) {
            this.code = code;
        }
    }

    public String paint(Ink ink, String text) {
        return colour ? "\u001b[" + ink.code + "m" + text + "\u001b[0m" : text;
    }

    /** The text in characters that this terminal has. */
    public String spell(String text) {
        if (unicode) {
            return text;
        }
        String spelled = text.replace("±", "+/-")
                .replace("–", "-")
                .replace("µ", "u")
                .replace("×", "x")
                .replace("∞", "inf")
                .replace('│', '|');
        for (int height = 0; height < BARS.length(); height++) {
            spelled = spelled.replace(BARS.charAt(height), ASCII_BARS.charAt(height));
        }
        return new String(spelled.getBytes(US_ASCII), US_ASCII);
    }

    /** The columns that the text takes up: none for paint and accents, two for East Asian letters and emoji. */
    static int width(String text) {
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) < 0x300) {
            plain++;
        }
        if (plain == text.length()) {
            return plain;
        }
        String bare = text.indexOf('\u001b') < 0 ? text : PAINT.matcher(text).replaceAll("");
        return bare.codePoints().map(Screen::width).sum();
    }

    /** Breaks a paragraph between words. Lines after the first start with the indent. */
    public String wrap(String paragraph, String indent) {
        String text = spell(paragraph);
        if (columns == UNLIMITED) {
            return text + "\n";
        }
        StringBuilder wrapped = new StringBuilder();
        int used = -1;
        for (String word : text.split(" ", -1)) {
            if (used > indent.length() && used + 1 + width(word) > columns) {
                wrapped.append('\n').append(indent);
                used = indent.length();
            } else if (used++ >= 0) {
                wrapped.append(' ');
            }
            wrapped.append(word);
            used += width(word);
        }
        return wrapped.append('\n').toString();
    }

    private static int width(int c) {
        if (c < 0x300) {
            return 1;
        }
        if (Character.getType(c) == Character.NON_SPACING_MARK || Character.getType(c) == Character.FORMAT) {
            return 0;
        }
        boolean wide = (c >= 0x2e80 && c <= 0xd7a3)
                || (c >= 0xff01 && c <= 0xff60)
                || Character.isIdeographic(c)
                || Character.isEmojiPresentation(c);
        return wide ? 2 : 1;
    }
}
