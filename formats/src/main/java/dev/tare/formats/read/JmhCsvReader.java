package dev.tare.formats.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** JMH's {@code -rf csv} and {@code -rf scsv}. They hold summaries only. */
final class JmhCsvReader {
    static final String SIGNATURE = "\"?Benchmark\"? ?[,;\\t] ?\"?Mode\"? ?[,;\\t] ?\"?(?:Threads|Samples|Score)";

    private static final String PARAMETER = "Param: ";

    private final LineCursor text;
    private final BenchmarkCollector found;
    private List<String> header = List.of();

    private JmhCsvReader(LineCursor text, BenchmarkCollector found) {
        this.text = text;
        this.found = found;
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        CsvRows.read(text, Pattern.compile(SIGNATURE), found.notes, new JmhCsvReader(text, found)::row);
    }

    private void row(List<String> row) {
        if (row.size() > 1 && row.getFirst().equals("Benchmark")) {
            header = row.stream() // the first versions called the score the mean
                    .map(title ->
                            title.replaceFirst("^(Score|Mean) Error.*", "Error").replaceFirst("^Mean$", "Score"))
                    .toList();
            text.claim();
        } else if (row.size() > 1 && JmhScore.MODES.contains(row.get(1))) {
            if (row.size() == header.size()) {
                result(row);
            } else if (text.isCutOff() && row.size() < header.size()) {
                found.notes.cutShort(text.number);
            } else {
                throw MalformedFileException.atLine(text.number, CsvRows.misfit(header, row));
            }
            text.claim();
        } else if (row.size() == header.size()
                && row.stream().anyMatch(field -> field.contains("/op") || field.startsWith("ops/"))) {
            throw MalformedFileException.atLine(text.number, "the second field is not one of JMH's modes");
        }
    }

    private void result(List<String> row) {
        Map<String, String> parameters = new HashMap<>();
        for (int i = 0; i < header.size(); i++) {
            if (header.get(i).startsWith(PARAMETER) && !row.get(i).isEmpty()) {
                parameters.put(header.get(i).substring(PARAMETER.length()), row.get(i));
            }
        }
        Printed score = Printed.of(field(row, "Score"));
        String unit = field(row, "Unit");
        boolean isSecondary = row.getFirst().contains(":");
        if ((isSecondary ? unit.isEmpty() : !JmhScore.isPrimaryUnit(unit))
                || (!score.exists() && !field(row, "Score").equals("NaN"))) {
            if (!text.isCutOff()) {
                throw MalformedFileException.atLine(text.number, "expected a plain number as the score, and a unit");
            }
            found.notes.cutShort(text.number);
            return;
        }
        JmhRow result = JmhRow.of(
                row.getFirst(),
                JmhScore.config(row.get(1), field(row, "Threads")),
                parameters,
                score,
                Printed.of(field(row, "Error")).value(),
                unit);
        result.addTo(found.benchmark(result.id()));
    }

    private String field(List<String> row, String title) {
        int column = header.indexOf(title);
        return column < 0 ? "" : row.get(column);
    }
}
