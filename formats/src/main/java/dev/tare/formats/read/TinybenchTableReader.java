package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The rows of tinybench's {@code bench.table()}, as {@code console.table} prints them or as JSON. */
final class TinybenchTableReader {
    static final String SIGNATURE = "[│|](?:[^│|]*+[│|])?\\s*+Task [nN]ame\\s*+[│|]";

    private static final Pattern HEADER = Pattern.compile("\\s*+" + SIGNATURE);

    /** The titles that the mean has had. */
    private static final List<String> MEANS =
            List.of("Latency avg (ns)", "Latency average (ns)", "Average time/op (ns)", "Average Time (ns)");

    private static final Pattern NUMBER = Pattern.compile("([\\d,.]++)(?:\\s*+±.*)?");
    private static final Pattern MARGIN = Pattern.compile("([\\d.]+)%");
    private static final Pattern QUOTED = Pattern.compile("(['\"`])(.*)\\1");
    private static final String EXPECTED = "expected a task's name and its mean time in nanoseconds";

    private TinybenchTableReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        List<String> titles = List.of();
        String bar = "";
        while (text.nextUnclaimed()) {
            String line = text.line().strip();
            if (HEADER.matcher(line).lookingAt()) {
                bar = line.substring(0, 1);
                titles = cells(line, bar);
            } else if (line.startsWith("├") || line.chars().noneMatch(Character::isLetterOrDigit)) {
                titles = line.startsWith("└") || line.isEmpty() ? List.of() : titles;
            } else if (!titles.isEmpty() && line.startsWith(bar)) {
                List<String> cells = cells(line, bar);
                Map<String, String> row = new HashMap<>();
                for (int i = 0; cells.size() == titles.size() && i < cells.size(); i++) {
                    row.put(titles.get(i), cells.get(i));
                }
                if (!add(row, found)) {
                    found.notes.unread(text, EXPECTED);
                }
            }
        }
    }

    static void readJson(JsonNode rows, BenchmarkCollector found) {
        for (JsonNode row : rows) {
            if (!row.isNull() && !add(JsonDocument.texts(row), found)) {
                throw new MalformedFileException(EXPECTED);
            }
        }
    }

    private static List<String> cells(String line, String bar) {
        return Stream.of(line.split(Pattern.quote(bar), -1))
                .map(String::strip)
                .map(cell -> {
                    Matcher quoted = QUOTED.matcher(cell);
                    return quoted.matches() ? quoted.group(2) : cell;
                })
                .toList();
    }

    /** Returns whether the row could be read. */
    private static boolean add(Map<String, String> row, BenchmarkCollector found) {
        String name = row.getOrDefault("Task name", row.getOrDefault("Task Name", ""));
        String cell = MEANS.stream()
                .filter(row::containsKey)
                .map(row::get)
                .findFirst()
                .orElse("");
        String error = row.getOrDefault("Error", "");
        Matcher number = NUMBER.matcher(cell);
        if (!name.isEmpty() && (cell.equals("NaN") || (!number.matches() && !error.isEmpty()))) {
            found.benchmark(Identity.named(name)).drop(Status.FAILED, found.quoting("it threw an error", error));
            return true;
        }
        if (name.isEmpty() || !number.matches()) {
            return false;
        }
        Printed mean = Printed.grouped(number.group(1)).times(1e-9);
        Matcher margin = MARGIN.matcher(row.getOrDefault("Margin", cell));
        double share = margin.find() ? Printed.of(margin.group(1)).value() / 100 : Double.NaN;
        found.benchmark(Identity.named(name)).add(Metric.TIME, Unit.SECONDS, mean, mean.value() * share);
        return true;
    }
}
