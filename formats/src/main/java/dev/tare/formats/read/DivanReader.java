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

/** Divan's tree. A benchmark's name is its path from the root, and its range is from its fastest to slowest sample. */
final class DivanReader {
    static final String SIGNATURE = "[\\w-]++\\s+fastest\\s+\\S+ slowest\\s+\\S+ median";

    /** The bar between columns is taken from the header, since Windows consoles garble it. */
    private static final Pattern HEADER = Pattern.compile("(\\s*+)(\\S+)\\s+fastest\\s+(\\S+) slowest\\s+\\S+ median");

    /** The bars of the levels above, a branch, and a name that ends before two blanks. */
    private static final Pattern NODE = Pattern.compile("([│ ]*+)[?\\P{ASCII}]{2,6} (\\S.*?)(?: {2}|$)");

    private static final String TIME = Printed.WITH_UNIT + "\\s*+│ ";
    private static final Pattern FIGURES =
            Pattern.compile("(?<![\\d.])" + TIME + TIME + TIME + TIME + "(\\d+)\\s*+│ \\d");
    private static final Pattern EMPTY_COLUMNS = Pattern.compile("(?:│\\s*+){5}$");
    private static final int INDENT = 3;

    /** Divan prints four significant digits, but leaves out zeros at the end. */
    private static final int DIGITS = 4;

    private final BenchmarkCollector found;
    private final CargoLog cargo;
    private final List<String> path = new ArrayList<>();
    private String bar = "│";
    private int margin;

    /** Whether the path ends in a benchmark whose figures are still to come, after its own output. */
    private boolean running;

    private DivanReader(BenchmarkCollector found) {
        this.found = found;
        cargo = new CargoLog(found);
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        DivanReader reader = new DivanReader(found);
        while (text.nextUnclaimed()) {
            reader.line(text);
        }
        if (reader.running) {
            found.notes.cutShort(text.number);
        }
    }

    private void line(LineCursor text) {
        Matcher header = HEADER.matcher(text.head());
        if (header.lookingAt()) {
            margin = header.group(1).length();
            bar = header.group(3);
            path.clear();
            path.add(header.group(2));
            running = false;
            return;
        }
        String line = text.head().replace(bar, "│");
        if (cargo.takes(line) || path.isEmpty()) {
            return;
        }
        Matcher node = NODE.matcher(line);
        Matcher figures = FIGURES.matcher(line);
        boolean hasFigures = figures.find();
        if (node.lookingAt() && (hasFigures || !running || line.contains("─"))) {
            int depth = (node.group(1).length() - margin) / INDENT + 1;
            running = depth >= 1 && depth <= path.size();
            if (running) {
                path.subList(depth, path.size()).clear();
                path.add(node.group(2));
                running = !EMPTY_COLUMNS.matcher(line).find();
            }
        }
        if (hasFigures && running && Printed.seconds(figures, 5).exists()) {
            add(figures);
            text.claim();
        } else if (hasFigures) {
            found.notes.unread(text, "expected a branch of the tree, a name and four times");
        } else if (running && line.contains(" panicked at ")) {
            benchmark().drop(Status.FAILED, "it panicked");
        } else {
            return;
        }
        running = false;
    }

    private void add(Matcher figures) {
        double median = Printed.of(figures.group(5)).value();
        double step = Math.pow(10, Math.floor(Math.log10(Math.max(1, median))) + 1 - DIGITS);
        boolean hasRange = !figures.group(9).equals("1");
        benchmark()
                .add(
                        Metric.TIME,
                        Unit.SECONDS,
                        new Printed(median, step).times(TimeUnits.seconds(figures.group(6))),
                        hasRange ? Printed.seconds(figures, 1).value() : Double.NaN,
                        Printed.seconds(figures, 3).value());
    }

    private BenchmarkEntry benchmark() {
        return cargo.benchmark(Identity.ofPath(String.join("/", path), '=', Map.of()));
    }
}
