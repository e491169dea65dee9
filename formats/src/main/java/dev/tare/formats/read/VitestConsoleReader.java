package dev.tare.formats.read;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables that {@code vitest bench} prints, in milliseconds, each below the file and the suites that it is from. */
final class VitestConsoleReader {
    static final String SIGNATURE = "name\\s+hz\\s+min\\s+max\\s+mean\\s";

    private static final Pattern HEADER = Pattern.compile("(\\s*+)" + SIGNATURE);

    /** A mark of success or failure, also as Windows consoles garble it, a title, a count of tests and a duration. */
    private static final Pattern SUITE =
            Pattern.compile("(\\s*+)(?:[✓√❯×]|Γ£ô|âœ“) ++(.+?)(?: \\(\\d+[^()]*\\))?(?: [\\d.]+m?s)?\\s*+");

    /** Eight figures from hz to p999, the relative margin of error, and the number of samples. */
    private static final Pattern FIGURES = Pattern.compile(
            "(?<=\\S)\\s++([\\d,.]++)(?:\\s++[\\d,.]++){2}\\s++([\\d,.]++)(?:\\s++[\\d,.]++){4}\\s++[^\\d\\s]{0,3}([\\d.]++)%\\s++(\\d++)");

    private static final Pattern FILE = Pattern.compile("^[^>]*\\.[cm]?[jt]sx?(?: |$)");
    private static final Pattern BULLET = Pattern.compile("^\\s*+(?:[?\\P{ASCII}]{1,2} )?");
    private static final Pattern MARGIN = Pattern.compile("\\d\\s++±\\S+%");

    private VitestConsoleReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        NavigableMap<Integer, String> suitesByIndent = new TreeMap<>();
        Set<List<String>> seen = new HashSet<>(); // vitest prints some tables twice
        String previous = "";
        while (text.nextUnclaimed()) {
            String line = text.head();
            Matcher figures = FIGURES.matcher(line);
            Matcher suite = SUITE.matcher(line);
            Matcher header = HEADER.matcher(line);
            if (figures.find()) {
                text.claim();
                String name = BULLET.matcher(line.substring(0, figures.start())).replaceFirst("");
                String group = String.join(" > ", suitesByIndent.values());
                // With --compare, a row from the earlier run follows each benchmark.
                boolean isEarlier =
                        line.stripTrailing().endsWith("(baseline)") || (text.isCutOff() && name.equals(previous));
                previous = name;
                if (!isEarlier && seen.add(List.of(group, name, figures.group(1), figures.group(4)))) {
                    add(figures, found.benchmark(TinybenchJsonReader.identity(group, name)));
                }
            } else if (header.lookingAt()) {
                suitesByIndent.tailMap(header.end(1), true).clear();
            } else if (MARGIN.matcher(line).find()
                    || (text.isCutOff() && line.stripLeading().startsWith("·"))) {
                found.notes.unread(text, "expected a name and ten figures");
            } else if (suite.matches()) {
                suite(suite.end(1), suite.group(2).replaceAll("\\s+", " "), suitesByIndent);
            }
        }
    }

    /** Log lines start with such marks too, but vitest's own either name a file or are indented. */
    private static void suite(int indent, String title, NavigableMap<Integer, String> suitesByIndent) {
        boolean isFile = FILE.matcher(title).find();
        if (isFile || indent > 0) {
            suitesByIndent.tailMap(isFile ? 0 : indent, true).clear();
            suitesByIndent.put(indent, title);
        }
    }

    private static void add(Matcher figures, BenchmarkEntry entry) {
        if (figures.group(4).equals("0")) {
            entry.drop(Status.FAILED, "vitest took no samples of it");
            return;
        }
        Printed hertz = Printed.grouped(figures.group(1));
        Printed mean = Printed.grouped(figures.group(2)).times(1e-3);
        // A short mean prints as 0.0001 or 0.0000, whereas the rate keeps its digits. Newer versions average the rate
        // by itself, so its inverse stands for the mean only where the two agree.
        Printed period = new Printed(1 / hertz.value(), hertz.step() / (hertz.value() * hertz.value()));
        Printed time = period.step() < mean.step()
                        && Math.abs(period.value() - mean.value()) <= mean.step() / 2 + period.step()
                ? period
                : mean;
        double margin = figures.group(4).equals("1")
                ? Double.NaN
                : Printed.of(figures.group(3)).value() / 100;
        entry.add(Metric.TIME, Unit.SECONDS, time, time.value() * margin);
    }
}
