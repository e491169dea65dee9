package dev.tare.formats.read;

import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The times in Google Benchmark's console output. */
final class GoogleBenchmarkConsoleReader {
    static final String SIGNATURE = "Benchmark\\s+Time(?:\\(ns\\))?\\s+CPU(?:\\(ns\\))?\\s+Iterations";

    private static final Pattern HEADER = Pattern.compile("\\s*+" + SIGNATURE);
    private static final String NUMBER = "(\\d[\\d.,e+-]*+)";
    private static final Pattern FIGURES =
            Pattern.compile("(?<=\\S)\\s++" + NUMBER + " ([num]?s)\\s++" + NUMBER + " ([num]?s)\\s++\\d++(?!\\S)");

    /** The first versions gave the unit in the header. */
    private static final Pattern BARE_FIGURES =
            Pattern.compile("(?<=\\S)\\s++(\\d++)()\\s++(\\d++)()\\s++\\d++(?!\\S)");

    private static final Pattern ERROR = Pattern.compile("(?<=\\S)\\s++(ERROR OCCURRED|SKIPPED): (.*)");
    private static final Pattern LIKE_A_ROW = Pattern.compile("\\d [num]?s\\s{2,}+(?:\\d|$)");
    private static final Pattern RUNNING = Pattern.compile("Running (\\S+)");

    private GoogleBenchmarkConsoleReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        Conditions executable = Conditions.UNKNOWN;
        GoogleBenchmarkRun run = null;
        Pattern layout = FIGURES;
        while (text.nextUnclaimed()) {
            String line = text.head().strip().replaceFirst("^DEBUG: ", "");
            Matcher running = RUNNING.matcher(line);
            Matcher figures = layout.matcher(line);
            Matcher error = ERROR.matcher(line);
            if (HEADER.matcher(line).lookingAt()) {
                if (run != null) {
                    run.finish();
                }
                run = new GoogleBenchmarkRun(found, executable);
                layout = line.contains("(ns)") ? BARE_FIGURES : FIGURES;
            } else if (run != null && figures.find()) {
                Printed cpu = seconds(figures, 3);
                run.row(
                        line.substring(0, figures.start()),
                        true,
                        seconds(figures, 1),
                        entry -> entry.add(GoogleBenchmarkRun.CPU_TIME, Unit.SECONDS, cpu));
                text.claim();
            } else if (run != null && error.find()) {
                boolean skipped = error.group(1).equals("SKIPPED");
                run.drop(
                        line.substring(0, error.start()),
                        skipped ? Status.UNSUPPORTED : Status.FAILED,
                        found.quoting(skipped ? "skipped" : "it reported an error", error.group(2)));
            } else if (running.matches()) {
                executable = GoogleBenchmarkReader.executable(running.group(1));
            } else if (line.contains("Library was built as DEBUG")) {
                found.debugBuild("the library says so");
            } else if (LIKE_A_ROW.matcher(line).find()
                    || (text.isCutOff() && line.matches("\\S++(?<!_BigO)\\s{2,}+\\d[^%]*"))) {
                found.notes.unread(text, "expected a name, two times and a count of iterations, below a header");
            }
        }
        if (run != null) {
            run.finish();
        }
    }

    private static Printed seconds(Matcher figures, int group) {
        return figures.group(group + 1).isEmpty()
                ? Printed.of(figures.group(group)).times(1e-9)
                : Printed.seconds(figures, group);
    }
}
