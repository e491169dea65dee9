package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads Rust's {@code cargo bench}, as text or JSON lines. It gives only a median and the range of the samples. */
final class LibtestReader {
    private static final Pattern TEST = Pattern.compile("\\s*test (.+?)\\s+\\.\\.\\.(.*)");
    private static final String NUMBER = "((?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?)";
    private static final Pattern BENCH = Pattern.compile(
            "bench:\\s+" + NUMBER + " (\\S+)/iter \\(\\+/- " + NUMBER + "\\)(?: = " + NUMBER + " MB/s)?\\s*$");

    private LibtestReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        found.format("libtest");
        String name = null;
        String target = "";
        Map<String, String> targets = new HashMap<>();
        while (text.nextLine()) {
            String line = text.line();
            Matcher test = TEST.matcher(line);
            if (test.matches()) {
                // Two bench targets may each have a benchmark of this name.
                targets.putIfAbsent(test.group(1), target);
                name = target.equals(targets.get(test.group(1))) ? test.group(1) : test.group(1) + " (" + target + ")";
                line = test.group(2);
            }
            Matcher bench = BENCH.matcher(line);
            if (line.startsWith("{")) {
                event(JsonDocument.of(text.line()), found);
            } else if (line.strip().startsWith("Running ")) {
                target = line.strip()
                        .replaceFirst("Running (unittests )?", "")
                        .replaceFirst(" \\(.*|-\\p{XDigit}{16}.*", "");
            } else if (line.contains("[unoptimized")) {
                found.debugBuild("cargo says unoptimized");
            } else if (name != null && bench.find()) { // the benchmark's own output may have come between
                double rate = bench.group(4) == null ? Double.NaN : plain(bench.group(4));
                add(found, name, plain(bench.group(1)), plain(bench.group(3)), bench.group(2), rate);
                name = null;
            } else if (name != null && line.strip().equals("FAILED")) {
                found.benchmark(Identity.named(name)).drop(Status.FAILED, "libtest reported FAILED");
                name = null;
            } else if (name != null && line.stripLeading().startsWith("bench:")) {
                throw MalformedFileException.atLine(
                        text.number,
                        "expected a time such as 1,234.5 ns/iter (+/- 12)"
                                + (text.isCutOff() ? ", but the file stops as if truncated" : ""));
            }
        }
    }

    private static void event(JsonNode event, BenchmarkCollector found) {
        String name = text(event.path("name"));
        if (text(event.path("type")).equals("bench")) {
            double rate = number(event.path("mib_per_second"));
            add(found, name, number(event.path("median")), number(event.path("deviation")), "ns", rate);
        } else if (text(event.path("type")).equals("test")
                && text(event.path("event")).equals("failed")) {
            found.benchmark(Identity.named(name)).drop(Status.FAILED, "libtest reported a failure");
        }
    }

    private static void add(
            BenchmarkCollector found,
            String name,
            double median,
            double spread,
            String unit,
            double megabytesPerSecond) {
        BenchmarkCollector.Entry entry = found.benchmark(Identity.named(name));
        double seconds = TimeUnits.seconds(unit);
        // The figures are rounded, so the spread is at least one unit of the last digit.
        double plusOrMinus = median == Math.rint(median) ? Math.max(spread, 1) : Math.max(spread, 0.01);
        if (Double.isNaN(seconds)) {
            entry.add(unit + "/op", Unit.inferred(unit + "/op"), Estimate.around(median, plusOrMinus));
        } else {
            entry.addTime(median * seconds, plusOrMinus * seconds);
        }
        entry.add(Metric.THROUGHPUT, Unit.inferred("B/s"), new Estimate(megabytesPerSecond * 1e6, null));
    }

    private static double plain(String grouped) {
        return Double.parseDouble(grouped.replace(",", ""));
    }
}
