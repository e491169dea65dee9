package dev.tare.core.text;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Keeps users' text from becoming syntax where it is written. */
public final class Escapes {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    private Escapes() {}

    /** One line that cannot move a terminal's cursor or reverse the text around it. */
    public static String line(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r' || c == '\t') {
                safe.append(c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
            } else if (isControl(c)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** A code span that stays within its cell of a GitHub table. */
    public static String markdownCode(String text) {
        String line = line(text).replace("|", "\\|");
        String fence = "`";
        while (line.contains(fence)) {
            fence += "`";
        }
        String gap = fence.length() > 1 || line.isEmpty() ? " " : "";
        return fence + gap + line + gap + fence;
    }

    /** A sentence in which nothing is markup, a link or a mention. */
    public static String markdownText(String text) {
        return line(text).replaceAll("[\\\\`*_\\[\\]<>|~#&!$:]", "\\\\$0").replace("@", "@\u200b");
    }

    /** An RFC 4180 field that a spreadsheet will not run as a formula. */
    public static String csvField(String text) {
        String start = text.stripLeading();
        boolean formula = !start.isEmpty()
                && "=+-@".indexOf(start.charAt(0)) >= 0
                && !NUMBER.matcher(text).matches();
        String shown = text.chars().anyMatch(c -> isControl(c) && "\t\r\n".indexOf(c) < 0) ? line(text) : text;
        String field = formula ? "'" + shown : shown;
        return field.chars().anyMatch(c -> "\",\r\n;\t".indexOf(c) >= 0)
                ? '"' + field.replace("\"", "\"\"") + '"'
                : field;
    }

    /** Whether a character can steer a terminal, break a line or change the direction of text. */
    public static boolean isControl(int c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
