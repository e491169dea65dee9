package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Criterion prints: for each benchmark, an estimate between the ends of its confidence interval. */
final class CriterionConsoleReader {
    /** The last form is what is left where runs of blanks were lost in pasting. */
    static final String SIGNATURE =
            "Benchmarking .*: Warming up for |.{0,24}time: {3}\\[|.*time: \\[[\\d.]+ \\S+ [\\d.]+ ";

    private static final Pattern TIME = Pattern.compile(
            "time:\\s++\\[" + Printed.WITH_UNIT + "\\s++" + Printed.WITH_UNIT + "\\s++" + Printed.WITH_UNIT + "]");

    /** On a terminal no line break follows the last of these messages, so the result may be stuck to it. */
    private static final Pattern PROGRESS =
            Pattern.compile(".*Benchmarking (.*): (?:Analyzing|(?:Warming up for|Collecting \\d+ samples) .*)");

    /** The other lines about a benchmark. Changes against Criterion's own baseline are in percent. */
    private static final Pattern DETAIL = Pattern.compile(
            "\\s*+(?:thrpt:|change:|time:\\s++\\[\\S+%|Found \\d+ outliers"
                    + "|\\d+ \\([\\d.]+%\\) |Performance has |Change within noise|No change in performance|Warning: Unable)");

    private final BenchmarkCollector found;
    private final CargoLog cargo;
    private final Set<String> finished = new HashSet<>();
    private String started = "";
    private String previous = "";

    private CriterionConsoleReader(BenchmarkCollector found) {
        this.found = found;
        cargo = new CargoLog(found);
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        CriterionConsoleReader reader = new CriterionConsoleReader(found);
        while (text.nextUnclaimed()) {
            reader.line(text);
        }
        // Progress goes to standard error, which may stand after all of the results.
        if (!reader.started.isEmpty() && !reader.finished.contains(reader.started)) {
            found.notes.cutShort(text.number);
        }
    }

    private void line(LineCursor text) {
        String line = text.head();
        Matcher progress = PROGRESS.matcher(line);
        if (line.contains("Benchmarking ") && progress.lookingAt()) {
            started = progress.group(1).strip();
            line = line.substring(progress.end());
        }
        Matcher time = TIME.matcher(line);
        if (time.find()) {
            result(line.substring(0, time.start()).strip(), time, text);
            previous = "";
        } else if (DETAIL.matcher(line).lookingAt() || cargo.takes(line)) {
            previous = "";
        } else if (line.contains("time:   [")) {
            found.notes.unread(text, "expected three times in the brackets");
            previous = "";
        } else if (line.contains("' panicked at ") || line.contains(") panicked at ")) {
            if (!started.isEmpty() && finished.add(started)) {
                benchmark(started).drop(Status.FAILED, "it panicked");
            }
        } else if (!line.isBlank()) {
            previous = line.strip();
        }
    }

    private void result(String beside, Matcher time, LineCursor text) {
        String name = beside.isEmpty() ? previous : beside; // a long name has a line of its own
        if (!started.isEmpty() && !finished.contains(started) && name.endsWith(started)) {
            name = started; // the benchmark's own output had no line break
        }
        if (name.isEmpty()) {
            found.notes.unread(text.number, "the name of the benchmark is missing");
            return;
        }
        finished.add(name);
        text.claim();
        Printed seconds = Printed.seconds(time, 3);
        if (seconds.exists()) {
            benchmark(name)
                    .add(
                            Metric.TIME,
                            Unit.SECONDS,
                            seconds,
                            Printed.seconds(time, 1).value(),
                            Printed.seconds(time, 5).value());
        } else { // a measurement of the user's own, such as cycles
            String unit = time.group(4) + "/op";
            boolean oneUnit =
                    time.group(2).equals(time.group(4)) && time.group(6).equals(time.group(4));
            benchmark(name)
                    .add(
                            unit,
                            Unit.inferred(unit),
                            Printed.of(time.group(3)),
                            oneUnit ? Printed.of(time.group(1)).value() : Double.NaN,
                            Printed.of(time.group(5)).value());
        }
    }

    private BenchmarkEntry benchmark(String name) {
        return cargo.benchmark(Identity.ofPath(name, '=', Map.of()));
    }
}
