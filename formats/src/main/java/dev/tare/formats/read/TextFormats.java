package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Finds the first line that gives a format away, whatever log surrounds it, and hands the text to that reader. */
final class TextFormats {
    /** No line that tells a format needs more. */
    private static final int GLANCE = 2000;

    private record Format(Pattern sign, BiConsumer<LineCursor, BenchmarkCollector> reader) {}

    private static final List<Format> FORMATS = List.of(
            new Format(Pattern.compile("\\{\"(Time|Action)\": ?\"|\\{\"ImportPath\":"), GoJsonReader::read),
            new Format(
                    Pattern.compile(
                            "goos: \\w+\\s*$|\\s*Benchmark\\S*\\s+\\d+\\s+[-+.\\d]\\S*\\s+\\S|\\s*--- FAIL: Benchmark"),
                    (text, found) -> new GoReader(found).read(text)),
            new Format(JmhCsvReader.HEADER, JmhCsvReader::read),
            new Format(
                    Pattern.compile("\\s*# (JMH|Benchmark mode: )|" + JmhTable.HEADER),
                    (text, found) -> new JmhLogReader(found).read(text)),
            new Format(
                    Pattern.compile(
                            "running \\d+ (test|bench)|\\s*test .* \\.\\.\\. bench:|\\{ ?\"type\": ?\"(suite|bench)\""),
                    LibtestReader::read),
            new Format(Pattern.compile("Benchmark\\s+Time\\s+CPU\\s+Iterations"), GoogleBenchmarkReader::readConsole));

    /** The start of a document, and not of a log line such as "[12:00] ready". */
    private static final Pattern JSON = Pattern.compile("\\s*(\\{\\s*(\"|$)|\\[\\s*(\\{|]\\s*$|$))");

    private TextFormats() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        boolean reports = text.contains(TareJsonReader.MARK, Integer.MAX_VALUE);
        try {
            readFormat(text, found);
        } catch (MalformedFileException noFormat) {
            if (!reports || !found.isEmpty()) {
                throw noFormat;
            }
        }
        if (reports) {
            TareJsonReader.read(text.undecorated(), found);
        }
    }

    private static void readFormat(LineCursor text, BenchmarkCollector found) {
        MalformedFileException problem = null;
        boolean blank = true;
        boolean readJson = false;
        Set<Format> tried = new HashSet<>(); // a log line can look like the start of a format
        while (text.nextLine()) {
            String raw = text.string(text.start, Math.min(text.end, text.start + GLANCE));
            String line = LineCursor.undecorated(raw);
            blank &= line.isBlank();
            for (Format format : readJson ? List.<Format>of() : FORMATS) {
                if (format.sign().matcher(line).lookingAt() && tried.add(format)) {
                    format.reader()
                            .accept(
                                    line.equals(raw) && !text.contains("\u001b[", 1)
                                            ? text.again()
                                            : text.undecorated(),
                                    found);
                    if (!found.isEmpty()) {
                        return;
                    }
                }
            }
            if (JSON.matcher(raw).lookingAt()) {
                // It may be a program's own logging, so what is wrong with it counts only if nothing better follows.
                JsonDocument document = JsonDocument.at(text);
                MalformedFileException broken = document.problem();
                if (broken != null && readJson && document.isCutOff()) {
                    throw broken;
                }
                boolean known = broken == null && JsonFormats.read(document.root(), found);
                readJson |= known;
                if (problem == null && !known) {
                    problem = broken != null
                            ? broken
                            : MalformedFileException.atLine(
                                    document.line(), "this JSON is not the result of a tool that tare knows");
                }
            }
        }
        if (!readJson && (tried.isEmpty() || problem != null)) {
            throw problem != null ? problem : new MalformedFileException(blank ? "it is empty" : unknown(text.bytes));
        }
    }

    private static String unknown(byte[] bytes) {
        if (bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
            return "it is compressed with gzip; unpack it first";
        }
        if (new String(bytes, 0, Math.min(bytes.length, GLANCE), ISO_8859_1).indexOf(0) >= 0) {
            return "it is binary, or UTF-16 without a byte-order mark";
        }
        return "no line of it is a result of tare, Go, JMH, hyperfine, Google Benchmark, pytest-benchmark, BenchmarkDotNet, libtest or pyperf";
    }
}
