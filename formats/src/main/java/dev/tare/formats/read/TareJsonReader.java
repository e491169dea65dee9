package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Reads {@code TARE_JSON {…}} lines anywhere in a log. A test in any language can report figures with them. */
final class TareJsonReader {
    static final String MARK = "TARE_JSON {";

    static final String HINT = "any other harness can print its results as TARE_JSON lines";

    private static final String EXAMPLE =
            "such as TARE_JSON {\"name\": \"parse\", \"metrics\": {\"time\": {\"value\": 1.5, \"unit\": \"ms\"}}}";
    private static final Map<String, Double> BYTES =
            Map.of("B", 1.0, "kB", 1e3, "MB", 1e6, "GB", 1e9, "KiB", 0x1p10, "MiB", 0x1p20, "GiB", 0x1p30);

    private TareJsonReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        if (found.isEmpty()) {
            found.tool("TARE_JSON", "samples");
        }
        while (text.nextLine()) {
            String line = text.line();
            int mark = line.indexOf(MARK);
            // A mark after a quote is part of the printing command itself, echoed by make or a shell.
            if (mark >= 0 && (mark == 0 || "'\"".indexOf(line.charAt(mark - 1)) < 0) && !line.contains("\"Output\":")) {
                JsonNode report = JsonDocument.of(line.substring(mark + MARK.length() - 1));
                if (report.isMissingNode() && text.isCutOff() && !found.isEmpty()) {
                    found.notes.cutShort(text.number);
                } else {
                    report(report, text.number, found);
                }
            }
        }
    }

    private static void report(JsonNode report, int line, BenchmarkCollector found) {
        boolean failed = report.hasNonNull("failure");
        if (report.path("metrics").properties().isEmpty() && !failed) {
            throw MalformedFileException.atLine(line, "expected one line of JSON with \"metrics\", " + EXAMPLE);
        }
        found.fact(Source.TOOLCHAIN, text(report.path("toolchain")));
        Map<String, String> labels = new TreeMap<>(JsonDocument.texts(report.path("labels")));
        Map<String, String> config = new LinkedHashMap<>();
        JsonDocument.texts(report.path("config"))
                .forEach((key, value) -> (found.admitsConfigKey(key) ? config : labels).put(key, value));
        BenchmarkEntry entry = found.benchmark(
                Identity.withLabels(report.has("name") ? text(report.path("name")) : "result", labels, config));
        if (failed) {
            entry.drop(Status.FAILED, text(report.path("failure")));
        }
        report.path("caveats").forEach(caveat -> found.notes.add(text(caveat)));
        report.path("metrics").properties().forEach(property -> {
            JsonNode metric = property.getValue();
            String symbol = text(metric.path("unit"));
            double seconds = TimeUnits.seconds(symbol.replaceFirst("/op$", ""));
            boolean isTime = !Double.isNaN(seconds);
            if (!Double.isFinite(number(metric.path("value")))
                    || (property.getKey().equals(Metric.TIME) && !isTime)) {
                throw MalformedFileException.atLine(
                        line, "\"" + property.getKey() + "\" needs a number and a fitting unit, " + EXAMPLE);
            }
            Unit plain = isTime ? Unit.SECONDS : BYTES.containsKey(symbol) ? Unit.BYTES : Unit.inferred(symbol);
            Unit.Better better = switch (text(metric.path("better"))) {
                case "lower" -> Unit.Better.LOWER;
                case "higher" -> Unit.Better.HIGHER;
                case "unknown" -> Unit.Better.UNKNOWN;
                default -> plain.better();
            };
            entry.add(
                    property.getKey(),
                    new Unit(plain.symbol(), better, text(metric.path("exact")).equals("true")),
                    number(metric.path("value")) * (isTime ? seconds : BYTES.getOrDefault(symbol, 1.0)));
        });
    }
}
