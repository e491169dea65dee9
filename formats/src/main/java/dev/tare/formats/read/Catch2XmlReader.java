package dev.tare.formats.read;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What Catch2's XML reporter writes, in nanoseconds. It puts each tag on a line of its own, and reading it by lines
 * copes with a log around it and with a run that crashed.
 */
final class Catch2XmlReader {
    static final String SIGNATURE = "<BenchmarkResults name=\"";

    private static final Pattern TAG = Pattern.compile("<(/?)(TestCase|Section|BenchmarkResults|mean|failed)[ >]");

    private Catch2XmlReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        List<String> sections = new ArrayList<>();
        String running = null;
        while (text.nextUnclaimed()) {
            String line = text.head();
            Matcher tag = TAG.matcher(line);
            if (!tag.find()) {
                continue;
            }
            switch (tag.group(1) + tag.group(2)) {
                case "TestCase", "Section" -> sections.add(attribute(line, "name"));
                case "/TestCase" -> sections.clear();
                case "/Section" ->
                    sections.subList(Math.max(0, sections.size() - 1), sections.size())
                            .clear();
                case "BenchmarkResults" -> running = attribute(line, "name");
                case "mean", "failed" -> {
                    if (running != null && line.stripTrailing().endsWith("/>")) {
                        outcome(
                                line,
                                found.benchmark(Catch2ConsoleReader.identity(running, String.join(" ", sections))),
                                found);
                        running = null;
                    } else {
                        found.notes.unread(text, "expected a whole tag, within BenchmarkResults");
                    }
                }
                default -> {}
            }
        }
        if (running != null || !sections.isEmpty()) {
            found.notes.cutShort(text.number);
        }
    }

    private static void outcome(String tag, BenchmarkEntry entry, BenchmarkCollector found) {
        if (tag.contains("<failed")) {
            entry.drop(Status.FAILED, found.quoting("Catch2 reported a failure", attribute(tag, "message")));
        } else {
            entry.add(
                    Metric.TIME,
                    Unit.SECONDS,
                    seconds(tag, "value"),
                    seconds(tag, "lowerBound").value(),
                    seconds(tag, "upperBound").value());
        }
    }

    /** Figures have six significant digits, less the zeros at the end, so an exponent says nothing of precision. */
    private static Printed seconds(String tag, String attribute) {
        Printed nanos = Printed.of(attribute(tag, attribute));
        return new Printed(nanos.value(), Math.min(nanos.step(), Math.max(1, nanos.value() * 1e-5))).times(1e-9);
    }

    private static String attribute(String tag, String name) {
        int start = tag.indexOf(" " + name + "=\"");
        int from = start + name.length() + 3;
        int end = start < 0 ? -1 : tag.indexOf('"', from);
        return end < 0 ? "" : Markup.unescaped(tag.substring(from, end));
    }
}
