package dev.tare.formats.read;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** What the user must know about how a file was read. Notes reach shared results, so none quotes the file's log. */
final class ReadingNotes {
    private static final int MOST_LISTED = 5;
    private static final String TRUNCATED = "the last result stops early, as if the file were truncated";

    /** What can be said of some of a file's benchmarks. Their names follow the sentence. */
    enum Remark {
        CONTRADICTED("The samples disagree with the file's own summary, which is used instead, for"),
        REPEATED("The file has several runs of one name, and they are pooled, for"),
        SEPARATED("One name stands for runs under different conditions, which the key job tells apart, for"),
        FEW_DIGITS("So few digits are printed that rounding can hide a change of several percent, for");

        private final String sentence;

        Remark(String sentence) {
            this.sentence = sentence;
        }
    }

    private final boolean numbersLines;
    private final Set<String> sentences = new LinkedHashSet<>();
    private final NavigableMap<Integer, String> unread = new TreeMap<>();
    private final Map<Remark, Set<String>> remarks = new EnumMap<>(Remark.class);
    private int cutAt;

    /** Line numbers are of no use for a log that is not kept. */
    ReadingNotes(boolean numbersLines) {
        this.numbersLines = numbersLines;
    }

    void add(String sentence) {
        sentences.add(sentence);
    }

    void add(Remark remark, String benchmark) {
        remarks.computeIfAbsent(remark, any -> new LinkedHashSet<>()).add(benchmark);
    }

    /** The current line looks like a result, and was not read. */
    void unread(LineCursor text, String cause) {
        if (text.isCutOff()) {
            cutShort(text.number);
        } else {
            unread(text.number, cause);
        }
    }

    void unread(int line, String cause) {
        unread.putIfAbsent(line, cause);
    }

    /** The file ends on this line, within a benchmark or before its tool had finished. */
    void cutShort(int line) {
        cutAt = line;
    }

    /** For a file that gave nothing: refuses it with the reason, if a reason is known. */
    void throwFirstProblem() {
        if (!unread.isEmpty()) {
            throw MalformedFileException.atLine(
                    unread.firstKey(), unread.firstEntry().getValue());
        }
        if (cutAt > 0) {
            throw MalformedFileException.atLine(cutAt, TRUNCATED);
        }
    }

    List<String> sentences() {
        List<String> all = new ArrayList<>(sentences);
        if (!unread.isEmpty()) {
            String lines = !numbersLines
                    ? "Some lines look like results but were"
                    : unread.size() == 1
                            ? "Line " + unread.firstKey() + " looks like a result but was"
                            : "Lines " + listed(unread.keySet()) + " look like results but were";
            all.add(lines + " not read: " + unread.firstEntry().getValue() + ".");
        }
        if (cutAt > 0) {
            all.add("The log is cut short, so its last benchmark may be incomplete and later ones missing.");
        }
        remarks.forEach((remark, names) -> all.add(remark.sentence + " " + listed(names) + "."));
        return all;
    }

    private static String listed(Set<?> items) {
        return items.stream().limit(MOST_LISTED).map(String::valueOf).collect(joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
