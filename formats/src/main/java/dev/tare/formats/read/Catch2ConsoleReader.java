package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tables of Catch2's console reporter. A benchmark has a row with its name and counts, a row with its mean between
 * the ends of an interval, and a row with its standard deviation. Its own output can follow the name or the counts.
 */
final class Catch2ConsoleReader {
    static final String SIGNATURE = "benchmark name\\s+(?:samples\\s+iterations|iters\\s+elapsed ns)\\s";

    /** Without analysis, and before version 2.9, the mean is on the first row and has no interval. */
    private static final Pattern HEADER =
            Pattern.compile("(\\s*benchmark name\\s+)(?:samples\\s+iterations|iters\\s+elapsed ns)\\s+(mean|average)?");

    private static final Pattern COUNTS =
            Pattern.compile("(?<!\\S)\\d++\\s++\\d++\\s++(\\d[\\d.e+-]*+) ([num]?s|m)(?!\\S)");
    private static final Pattern MEAN = Pattern.compile(
            "(?<!\\S)" + Printed.WITH_UNIT + "\\s++" + Printed.WITH_UNIT + "\\s++" + Printed.WITH_UNIT + "\\s*+$");
    private static final String FAILURE = "Benchmark failed (";

    /** How far the title of the second column is indented in a table without analysis. */
    private static final int TITLE_INDENT = 5;

    private static final int MOST_TITLE_LINES = 20;

    private enum Awaiting {
        TABLE,
        NAME,
        COUNTS,
        MEAN,
        DEVIATION
    }

    private final BenchmarkCollector found;
    private final List<String> name = new ArrayList<>();

    /** The lines since the last rule, and those before it. A test's title stands between two rules. */
    private List<String> block = new ArrayList<>();

    private List<String> previousBlock = List.of();
    private String test = "";
    private int nameWidth;
    private boolean meanBesideCounts;
    private Awaiting awaiting = Awaiting.TABLE;

    /** Whether lines still end in Catch2's padding, which tells a part of a long name from the test's own output. */
    private final boolean padded;

    private Catch2ConsoleReader(BenchmarkCollector found, boolean padded) {
        this.found = found;
        this.padded = padded;
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        boolean padded = false;
        for (LineCursor lines = text.again(); !padded && lines.nextLine(); ) {
            padded = lines.head().endsWith("s ") && COUNTS.matcher(lines.head()).find();
        }
        Catch2ConsoleReader reader = new Catch2ConsoleReader(found, padded);
        while (text.nextUnclaimed()) {
            reader.line(text);
        }
        if (reader.awaiting == Awaiting.COUNTS
                || reader.awaiting == Awaiting.MEAN
                || (padded && !reader.name.isEmpty())) {
            found.notes.cutShort(text.number);
        }
    }

    /** Benchmarks of different tests often share a name, so the test and its sections are a parameter. */
    static Identity identity(String benchmark, String test) {
        return Identity.withLabels(benchmark, test.isEmpty() ? Map.of() : Map.of("test", test), Map.of());
    }

    private void line(LineCursor text) {
        String line = text.head();
        String bare = line.strip();
        Matcher header = HEADER.matcher(line);
        if (bare.startsWith("-----") || bare.startsWith("=====")) {
            previousBlock = block;
            block = new ArrayList<>();
            if (awaiting == Awaiting.MEAN) {
                found.notes.unread(text.number, "a benchmark has no row with its mean");
            }
            expect(nameWidth == 0 || bare.startsWith("=") ? Awaiting.TABLE : Awaiting.NAME);
        } else if (bare.startsWith(".....") && awaiting != Awaiting.COUNTS && awaiting != Awaiting.MEAN) {
            test = String.join(" ", previousBlock);
            expect(Awaiting.TABLE);
        } else if (header.lookingAt()) {
            meanBesideCounts = header.group(2) != null;
            nameWidth = header.end(1) - (meanBesideCounts ? TITLE_INDENT : 0);
            expect(Awaiting.NAME);
        } else {
            if (!bare.isEmpty() && block.size() < MOST_TITLE_LINES) {
                block.add(bare);
            }
            row(line, text);
        }
    }

    private void row(String line, LineCursor text) {
        Matcher counts = COUNTS.matcher(line);
        Matcher mean = MEAN.matcher(line);
        int failure = line.indexOf(FAILURE);
        if (awaiting == Awaiting.TABLE) {
            if (mean.find()) {
                found.notes.unread(text, "the header of its table is missing");
            }
        } else if (failure >= 0) {
            namePart(line.substring(0, failure), true);
            benchmark().drop(Status.FAILED, found.quoting("Catch2 reported a failure", line.substring(failure)));
            expect(Awaiting.NAME);
        } else if (awaiting != Awaiting.MEAN && counts.find()) {
            counts(line, counts, text);
        } else if (!mean.find()) {
            namePart(line, false);
        } else if (awaiting == Awaiting.MEAN) {
            benchmark()
                    .add(
                            Metric.TIME,
                            Unit.SECONDS,
                            Printed.seconds(mean, 1),
                            Printed.seconds(mean, 3).value(),
                            Printed.seconds(mean, 5).value());
            expect(Awaiting.DEVIATION);
        } else {
            if (awaiting != Awaiting.DEVIATION) {
                found.notes.unread(text, "the row with the benchmark's name and counts is missing");
            }
            expect(Awaiting.NAME);
        }
    }

    private void counts(String line, Matcher counts, LineCursor text) {
        namePart(line.substring(0, counts.start()), true);
        if (name.isEmpty()) {
            found.notes.unread(text, "the name of the benchmark is missing");
            expect(Awaiting.NAME);
        } else if (meanBesideCounts) {
            benchmark().add(Metric.TIME, Unit.SECONDS, Printed.seconds(counts, 1), Double.NaN);
            expect(Awaiting.NAME);
        } else {
            awaiting = Awaiting.MEAN;
        }
    }

    /** A name that is too long for its column is wrapped, and the counts follow its last part. */
    private void namePart(String line, boolean isLast) {
        if (awaiting == Awaiting.COUNTS || awaiting == Awaiting.MEAN) {
            return;
        }
        boolean fillsColumn = nameWidth > 2 && line.startsWith("  ", nameWidth - 2);
        String part = (fillsColumn ? line.substring(0, nameWidth) : line).strip();
        if (part.isEmpty() || !(isLast || fillsColumn || (!padded && line.length() < nameWidth))) {
            if (!isLast) {
                name.clear();
            }
            return;
        }
        name.add(part);
        awaiting = fillsColumn && !line.substring(nameWidth).isBlank() ? Awaiting.COUNTS : Awaiting.NAME;
    }

    private void expect(Awaiting next) {
        awaiting = next;
        name.clear();
    }

    private BenchmarkEntry benchmark() {
        return found.benchmark(identity(String.join(" ", name), test));
    }
}
