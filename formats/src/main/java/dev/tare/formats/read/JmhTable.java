package dev.tare.formats.read;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The table with which JMH closes a run. It holds summaries only. */
final class JmhTable {
    static final Pattern HEADER = Pattern.compile("\\s*Benchmark\\s(.*\\s)?Mode\\s(.*\\s)?Score\\s");
    static final String TOO_SMALL = "JMH printed only its order of magnitude; use -rf json, or a smaller unit with -tu";

    private static final Pattern PARAMETER = Pattern.compile("\\((\\S+)\\)");
    private static final Pattern MODE = Pattern.compile("\\s(thrpt|avgt|sample|ss)(?=\\s+[^a-z\\s]|\\s*$)");

    /** A count, a score that may be only "≈ 10⁻⁴", an error after some mangling of ±, and a unit. */
    private static final Pattern FIGURES = Pattern.compile(
            "\\s+(?:\\d+\\s+)?(?:([^\\d\\s]{1,3} (?:10\\S+|0))|(NaN|-?\\d+[.,]\\d+))(?:\\s+(?:[^\\d\\s]{1,3}\\s*)?(NaN|\\d+[.,]\\d+))?\\s+([^\\d\\s].*?)\\s*");

    private final List<String> names = new ArrayList<>();

    /** Where each parameter's column ends. Values are aligned right, and may hold blanks. */
    private final List<Integer> ends = new ArrayList<>();

    JmhTable(String header) {
        for (Matcher parameter = PARAMETER.matcher(header); parameter.find(); ) {
            names.add(parameter.group(1));
            ends.add(parameter.end());
        }
    }

    /** Returns whether the current line was a row. */
    boolean row(LineCursor text, BenchmarkCollector found) {
        String line = text.line();
        Matcher mode = MODE.matcher(line);
        if (!mode.find()) {
            return false;
        }
        String[] left = line.substring(0, mode.start()).strip().split("\\s+", -1);
        Matcher figures = FIGURES.matcher(line.substring(mode.end()));
        boolean primary = !left[0].contains(":");
        if (!figures.matches() || (primary && !JmhScore.isPrimaryUnit(figures.group(4)))) {
            throw MalformedFileException.atLine(
                    text.number,
                    "expected a score and a unit after the mode"
                            + (text.isCutOff() ? ", as if the file were truncated" : ""));
        }
        Map<String, String> parameters = new HashMap<>();
        for (int i = 0, from = line.indexOf(left[0]) + left[0].length(); i < names.size(); from = ends.get(i++)) {
            boolean oneWordEach = left.length == names.size() + 1;
            if (!oneWordEach && (from > ends.get(i) || ends.get(i) > mode.start())) {
                throw MalformedFileException.atLine(
                        text.number, "the parameters do not line up with the table's header");
            }
            String value = oneWordEach ? left[i + 1] : line.substring(from, ends.get(i));
            parameters.put(names.get(i), value.strip());
        }
        parameters.values().removeIf("N/A"::equals);
        if (figures.group(1) != null && primary) {
            found.benchmark(JmhScore.identity(left[0], JmhScore.config(mode.group(1), ""), parameters))
                    .drop(Status.UNSUPPORTED, TOO_SMALL);
        } else {
            JmhScore.addRow(
                    left[0],
                    JmhScore.config(mode.group(1), ""),
                    parameters,
                    figures.group(1) != null ? 0 : JmhScore.number(figures.group(2)),
                    JmhScore.number(requireNonNullElse(figures.group(3), "")),
                    figures.group(4),
                    found);
        }
        return true;
    }
}
