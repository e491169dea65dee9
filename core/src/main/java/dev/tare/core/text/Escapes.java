package dev.tare.core.text;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Keeps users' text from becoming syntax where it is written. */
public final class Escapes {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    private Escapes() {}

    /** One line that cannot move a terminal's cursor or reverse the text around it. */
    public static String line(String text) {
        return escaped(text, "");
    }

    /** Whether a terminal may act on this character instead of showing it. */
    public static boolean isControl(int c) {
        return c < ' ' || (c >= 0x7f && (c <= 0x9f || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069)));
    }

    private static String escaped(String text, String keptControls) {
        int plain = 0;
        while (plain < text.length() && !isControl(text.charAt(plain))) {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isControl(c) || keptControls.indexOf(c) >= 0) {
                safe.append(c);
            } else if (c == '\n' || c == '\r' || c == '\t') {
                safe.append(c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
            } else {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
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

    /** An RFC 4180 field that a spreadsheet will not run as a formula. Of controls, it keeps \n and \t. */
    public static String csvField(String text) {
        String start = text.stripLeading();
        boolean formula = !start.isEmpty()
                && "=+-@".indexOf(start.charAt(0)) >= 0
                && !NUMBER.matcher(text).matches();
        String field = (formula ? "'" : "") + escaped(text, "\n\t");
        return field.chars().anyMatch(c -> "\",\r\n;\t".indexOf(c) >= 0)
                ? '"' + field.replace("\"", "\"\"") + '"'
                : field;
    }
}
