package dev.tare.report;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Numbers the notes of one table in the order in which they are first met. */
final class Footnotes {
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private final Map<String, String> marks = new LinkedHashMap<>();
    private final boolean unicode;

    Footnotes(boolean unicode) {
        this.unicode = unicode;
    }

    String marks(List<String> notes) {
        return notes.isEmpty()
                ? ""
                : notes.size() == 1
                        ? mark(notes.getFirst())
                        : notes.stream().map(this::mark).collect(joining(" "));
    }

    /** Each mark with its note. */
    void forEach(BiConsumer<String, String> action) {
        marks.forEach((note, mark) -> action.accept(mark, note));
    }

    private String mark(String note) {
        return marks.computeIfAbsent(note, any -> {
            String number = String.valueOf(marks.size() + 1);
            return unicode
                    ? number.chars()
                            .mapToObj(digit -> String.valueOf(SUPERSCRIPTS.charAt(digit - '0')))
                            .collect(joining())
                    : "[" + number + "]";
        });
    }
}
