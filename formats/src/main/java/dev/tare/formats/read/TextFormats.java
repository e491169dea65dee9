package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Finds the first line that identifies a format, whatever log surrounds it, and calls that format's reader. */
final class TextFormats {
    /** Every format can be recognised from this many bytes of a line. */
    private static final int BYTES_PER_LINE = 2000;

    private record Format(Pattern signature, BiConsumer<LineCursor, BenchmarkCollector> reader) {}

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
            String raw = text.string(text.start, Math.min(text.end, text.start + BYTES_PER_LINE));
            String line = LineCursor.undecorated(raw);
            blank &= line.isBlank();
            for (Format format : readJson ? List.<Format>of() : FORMATS) {
                if (format.signature().matcher(line).lookingAt() && tried.add(format)) {
                    boolean isPlain = line.equals(raw) && !text.contains("\u001b[", 1);
                    format.reader().accept(isPlain ? text.again() : text.undecorated(), found);
                    if (!found.isEmpty()) {
                        return;
                    }
                }
            }
            if (JSON.matcher(raw).lookingAt()) {
                // This JSON may be a program's own logging, so its faults count only if no result follows.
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
        if (new String(bytes, 0, Math.min(bytes.length, BYTES_PER_LINE), ISO_8859_1).indexOf(0) >= 0) {
            return "it is binary, or UTF-16 without a byte-order mark";
        }
        return "no line of it is a result of tare, Go, JMH, hyperfine, Google Benchmark, pytest-benchmark, BenchmarkDotNet, libtest or pyperf";
    }
}
