package dev.tare.formats.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The layout of the table with which JMH closes a run. People also paste it without its header, or as Markdown. */
final class JmhTable {
    /** Before version 1.0 the score was called the mean. */
    static final String HEADER = "\\|?\\s*+Benchmark[\\s|](?:.*[\\s|])?Mode[\\s|](?:.*[\\s|])?(?:Score|Mean)[\\s|]";

    /** A row that is unmistakable without a header. */
    static final String PLAIN_ROW =
            "[\\w.$]++\\s++(?:\\S++\\s++){0,8}?(?:thrpt|avgt|sample|ss)\\s++\\d++\\s++\\d++[.,]\\d++\\s.*(?:s/op|ops/)";

    private static final Pattern PARAMETER = Pattern.compile("\\((\\S+)\\)");
    private static final Pattern MODE = Pattern.compile("\\s(thrpt|avgt|sample|ss)(?=\\s++[^a-z\\s]|\\s*+$)");

    /** Counts, a score that may be only "≈ 10⁻⁴", an error after some mangling of ±, and a unit. */
    private static final Pattern FIGURES = Pattern.compile("\\s++(?:(\\d++)\\s++)?(?:\\d++\\s++){0,2}"
            + "([^\\d\\s]{1,3} (?:10[^\\w\\s.,]\\S*+|0)(?=\\s)|NaN|-?\\d++[.,]\\d++)"
            + "(?:\\s*+(?:[^\\d\\s]{1,3}?\\s*+)??(NaN|\\d++[.,]\\d++))?\\s++([^\\d\\s]\\S*+)");

    private final boolean hasHeader;
    private final boolean hasBars;

    /** The first versions had a column of threads. */
    private final boolean hasThreads;

    private final List<String> names = new ArrayList<>();

    /** Where each parameter's column ends. Values are aligned right, and may hold blanks. */
    private final List<Integer> ends = new ArrayList<>();

    /** The header is empty for rows that were pasted without theirs. */
    JmhTable(String header) {
        hasHeader = !header.isEmpty();
        hasBars = header.contains("|");
        hasThreads = header.contains(" Thr ");
        for (Matcher parameter = PARAMETER.matcher(header.replace('|', ' ')); parameter.find(); ) {
            names.add(parameter.group(1));
            ends.add(parameter.end());
        }
    }

    /** Null if the current line is no row, or is a row that cannot be read; the notes then say so. */
    @Nullable
    JmhRow row(LineCursor text, ReadingNotes notes) {
        String line = hasBars ? text.head().replace('|', ' ') : text.head();
        Matcher mode = MODE.matcher(line);
        Matcher figures = FIGURES.matcher(line);
        boolean hasMode = false;
        while (mode.find()) { // a parameter's value can be a mode's name
            hasMode = true;
            String left = line.substring(0, mode.start());
            if (!left.isBlank()
                    && figures.region(mode.end(), line.length()).lookingAt()
                    && (left.strip().split("\\s", 2)[0].contains(":") || JmhScore.isPrimaryUnit(figures.group(4)))) {
                return row(left, mode.group(1), figures, text.number, notes);
            }
        }
        if (hasMode && (line.contains("/op") || line.contains("ops/") || (hasHeader && text.isCutOff()))) {
            notes.unread(text, "expected a score and a unit after the mode");
        }
        return null;
    }

    private @Nullable JmhRow row(String left, String mode, Matcher figures, int line, ReadingNotes notes) {
        String[] words = left.strip().split("\\s+", -1);
        Map<String, String> parameters = new HashMap<>();
        for (int i = 1; !hasHeader && i < words.length; i++) {
            parameters.put("parameter" + i, words[i]);
        }
        boolean oneWordEach = words.length == names.size() + 1;
        for (int i = 0, from = left.indexOf(words[0]) + words[0].length(); i < names.size(); from = ends.get(i++)) {
            int end = ends.get(i);
            if (!oneWordEach
                    && (from > end || end > left.length() || (end < left.length() && left.charAt(end) != ' '))) {
                notes.unread(line, "the parameters do not line up with the table's header");
                return null;
            }
            parameters.put(
                    names.get(i),
                    oneWordEach ? words[i + 1] : left.substring(from, end).strip());
        }
        parameters.values().removeIf("N/A"::equals);
        return JmhRow.of(
                hasHeader && names.isEmpty() ? String.join(" ", words) : words[0],
                JmhScore.config(mode, hasThreads && figures.group(1) != null ? figures.group(1) : ""),
                parameters,
                JmhScore.printed(figures.group(2)),
                figures.group(3) == null
                        ? Double.NaN
                        : Printed.of(figures.group(3)).value(),
                figures.group(4));
    }
}
