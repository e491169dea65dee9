package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads Rust's {@code cargo bench}, as text or JSON lines. It gives only a median and the range of the samples. */
final class LibtestReader {
    static final String SIGNATURE =
            "running \\d+ (?:test|bench)|(?:test .* \\.\\.\\. )?bench:\\s+\\d|\\{ ?\"type\": ?\"(?:suite|bench)\"";

    private static final Pattern TEST = Pattern.compile("\\s*+test (.*?\\S)\\s++\\.\\.\\.(.*)");
    private static final String NUMBER = "((?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?)";
    private static final Pattern BENCH = Pattern.compile(
            "bench:\\s+" + NUMBER + " (\\S+/\\S+) \\(\\+/- " + NUMBER + "\\)(?: = " + NUMBER + " MB/s)?");
    private static final Unit RATE = Unit.inferred("B/s");

    private final BenchmarkCollector found;
    private final CargoLog cargo;

    /** The test whose outcome is still to come. Its own output may come first. */
    private @Nullable String running;

    private LibtestReader(BenchmarkCollector found) {
        this.found = found;
        cargo = new CargoLog(found);
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        LibtestReader reader = new LibtestReader(found);
        while (text.nextUnclaimed()) {
            reader.line(text);
        }
        if (reader.running != null) {
            found.notes.cutShort(text.number);
        }
    }

    private void line(LineCursor text) {
        String line = text.head();
        Matcher test = TEST.matcher(line);
        if (test.matches()) {
            running = test.group(1);
            line = test.group(2);
        }
        Matcher bench = BENCH.matcher(line);
        String outcome = line.strip();
        if (running != null && bench.find()) {
            Printed rate = bench.group(4) == null ? Printed.NONE : Printed.grouped(bench.group(4));
            add(
                    running,
                    Printed.grouped(bench.group(1)),
                    Printed.grouped(bench.group(3)),
                    bench.group(2).replace("/iter", "/op"),
                    rate);
            running = null;
            text.claim();
        } else if (running != null && outcome.equals("FAILED")) {
            cargo.benchmark(Identity.named(running)).drop(Status.FAILED, "libtest reported FAILED");
            running = null;
        } else if (outcome.equals("ok") || outcome.startsWith("ignored") || outcome.startsWith("test result: ")) {
            running = null;
        } else if (outcome.startsWith("{")) {
            event(text);
        } else if (line.contains("/iter (+/- ") || (running != null && outcome.startsWith("bench:"))) {
            found.notes.unread(text, "expected a time such as 1,234.5 ns/iter (+/- 12), after the name of a test");
            running = null;
        } else {
            cargo.takes(line);
        }
    }

    private void event(LineCursor text) {
        JsonNode event = JsonDocument.of(text.line());
        String name = text(event.path("name"));
        if (text(event.path("type")).equals("bench") && event.has("deviation")) {
            add(
                    name,
                    Printed.of(text(event.path("median"))),
                    Printed.of(text(event.path("deviation"))),
                    "ns/op",
                    Printed.of(text(event.path("mib_per_second"))));
            text.claim();
        } else if (text(event.path("type")).equals("test")
                && text(event.path("event")).equals("failed")) {
            cargo.benchmark(Identity.named(name)).drop(Status.FAILED, "libtest reported a failure");
        } else if (text.head().contains("\"bench\"")) {
            found.notes.unread(text, "expected an event with a median and a deviation");
        }
    }

    private void add(String name, Printed median, Printed spread, String unit, Printed megabytesPerSecond) {
        BenchmarkEntry entry = cargo.benchmark(Identity.named(name));
        double seconds = TimeUnits.seconds(unit.replace("/op", ""));
        if (Double.isNaN(seconds)) {
            entry.add(unit, Unit.inferred(unit), median, spread.value());
        } else {
            entry.add(Metric.TIME, Unit.SECONDS, median.times(seconds), spread.value() * seconds);
        }
        entry.add(Metric.THROUGHPUT, RATE, megabytesPerSecond.times(1e6), Double.NaN);
    }
}
