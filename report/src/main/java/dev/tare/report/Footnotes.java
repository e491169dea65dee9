package dev.tare.report;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Numbers the notes of a table in the order in which they are first met. */
final class Footnotes {
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private final Map<String, String> marks = new LinkedHashMap<>();
    private final boolean unicode;

    Footnotes(boolean unicode) {
        this.unicode = unicode;
    }

    String mark(String note) {
        return marks.computeIfAbsent(note, any -> {
            String number = String.valueOf(marks.size() + 1);
            StringBuilder raised = new StringBuilder();
            number.chars().forEach(digit -> raised.append(SUPERSCRIPTS.charAt(digit - '0')));
            return unicode ? raised.toString() : "[" + number + "]";
        });
    }

    /** Writes each mark with its note, and starts counting anew. */
    String drain(BiFunction<String, String, String> line) {
        StringBuilder lines = new StringBuilder();
        marks.forEach((note, mark) -> lines.append(line.apply(mark, note)));
        marks.clear();
        return lines.toString();
    }
}
