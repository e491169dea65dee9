package dev.tare.formats.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** JMH's {@code -rf csv} and {@code -rf scsv}, also as a spreadsheet saves them again. They hold summaries only. */
final class JmhCsvReader {
    static final Pattern HEADER = Pattern.compile("\"?Benchmark\"? ?([,;\\t]) ?\"?Mode\"? ?[,;\\t]");

    private static final String PARAMETER = "Param: ";
    private static final Set<String> MODES = Set.of("thrpt", "avgt", "sample", "ss");

    private JmhCsvReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        found.format(JmhScore.FORMAT, JmhScore.REPLICATES);
        Matcher start = HEADER.matcher("");
        boolean more = true;
        while (more && !start.reset(text.line()).lookingAt()) {
            more = text.nextLine();
        }
        if (!more) {
            return;
        }
        List<String> header = List.of();
        int line = text.number;
        try (MappingIterator<List<String>> rows = CsvMapper.shared()
                .readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator(start.group(1).charAt(0)))
                .withFeatures(CsvReadFeature.WRAP_AS_ARRAY, CsvReadFeature.TRIM_SPACES)
                .readValues(text.string(text.start, text.bytes.length))) {
            for (; rows.hasNextValue(); line++) {
                List<String> row = rows.nextValue();
                if (row.size() > 1 && row.getFirst().equals("Benchmark")) {
                    header = row;
                } else if (row.size() > 1 && MODES.contains(row.get(1))) {
                    row(header, row, line, found);
                } else if (row.size() == header.size()
                        && row.stream().anyMatch(field -> field.contains("/op") || field.startsWith("ops/"))) {
                    throw MalformedFileException.atLine(line, "'" + row.get(1) + "' is not one of JMH's modes");
                }
            }
        } catch (JacksonException e) {
            throw MalformedFileException.atLine(line, "a quoted field is broken, as if the file were truncated");
        }
    }

    private static void row(List<String> header, List<String> row, int line, BenchmarkCollector found) {
        if (row.size() != header.size()) {
            throw MalformedFileException.atLine(
                    line,
                    "this row has " + row.size() + " fields and the header " + header.size()
                            + (row.size() < header.size()
                                    ? ", as if the file were truncated"
                                    : "; a decimal comma needs quotes"));
        }
        Map<String, String> fields = new HashMap<>();
        Map<String, String> parameters = new HashMap<>();
        for (int i = 0; i < header.size(); i++) {
            fields.put(header.get(i).startsWith("Score Error") ? "Error" : header.get(i), row.get(i));
            if (header.get(i).startsWith(PARAMETER) && !row.get(i).isEmpty()) {
                parameters.put(header.get(i).substring(PARAMETER.length()), row.get(i));
            }
        }
        String score = fields.getOrDefault("Score", "");
        String unit = fields.getOrDefault("Unit", "");
        if (unit.isEmpty() || (Double.isNaN(JmhScore.number(score)) && !score.equals("NaN"))) {
            throw MalformedFileException.atLine(
                    line, "expected a plain number and a unit, not '" + score + "' and '" + unit + "'");
        }
        JmhScore.addRow(
                row.getFirst(),
                JmhScore.config(row.get(1), fields.getOrDefault("Threads", "")),
                parameters,
                JmhScore.number(score),
                JmhScore.number(fields.getOrDefault("Error", "")),
                unit,
                found);
    }
}
