package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines that identify a format, whatever log surrounds them, and calls that format's reader. A log may hold
 * several tools' results, as that of {@code cargo bench} does.
 */
final class TextFormats {
    /** A format of lines. */
    private record Format(Tool tool, LineSignature signature, BiConsumer<LineCursor, BenchmarkCollector> reader) {}

    private static final List<Format> FORMATS = List.of(
            new Format(
                    Tool.GO,
                    LineSignature.of(GoJsonReader.SIGNATURE, "\"Action\"", "\"ImportPath\""),
                    GoJsonReader::read),
            new Format(Tool.GO, LineSignature.of(GoReader.SIGNATURE, "Benchmark", "goos: "), GoReader::read),
            new Format(Tool.JMH, LineSignature.of(JmhCsvReader.SIGNATURE, "Benchmark"), JmhCsvReader::read),
            new Format(
                    Tool.JMH,
                    LineSignature.of(JmhLogReader.SIGNATURE, "Benchmark", "JMH", "s/op", "ops/"),
                    JmhLogReader::read),
            new Format(
                    Tool.LIBTEST,
                    LineSignature.of(LibtestReader.SIGNATURE, "running ", "bench", "\"suite\""),
                    LibtestReader::read),
            new Format(
                    Tool.CRITERION,
                    LineSignature.of(CriterionConsoleReader.SIGNATURE, "Warming up", "time: "),
                    CriterionConsoleReader::read),
            new Format(Tool.DIVAN, LineSignature.of(DivanReader.SIGNATURE, "fastest"), DivanReader::read),
            new Format(
                    Tool.GOOGLE_BENCHMARK,
                    LineSignature.of(GoogleBenchmarkConsoleReader.SIGNATURE, "Iterations"),
                    GoogleBenchmarkConsoleReader::read),
            new Format(
                    Tool.CATCH2,
                    LineSignature.of(Catch2ConsoleReader.SIGNATURE, "benchmark name"),
                    Catch2ConsoleReader::read),
            new Format(Tool.CATCH2, LineSignature.of(Catch2XmlReader.SIGNATURE, "<Benchmark"), Catch2XmlReader::read),
            new Format(Tool.VITEST, LineSignature.of(VitestConsoleReader.SIGNATURE, "hz"), VitestConsoleReader::read),
            new Format(
                    Tool.TINYBENCH,
                    LineSignature.of(TinybenchTableReader.SIGNATURE, "Task "),
                    TinybenchTableReader::read),
            new Format(
                    Tool.BENCHMARK_DOT_NET,
                    LineSignature.of(BenchmarkDotNetMarkdownReader.SIGNATURE, "Method"),
                    BenchmarkDotNetMarkdownReader::read),
            new Format(
                    Tool.BENCHMARK_DOT_NET,
                    LineSignature.of(BenchmarkDotNetCsvReader.SIGNATURE, "Method", "Target_"),
                    BenchmarkDotNetCsvReader::read));

    /** The start of a document, and not of a log line such as "[12:00] ready". */
    private static final LineSignature JSON = LineSignature.of("\\{\\s*+(?:\"|$)|\\[\\s*+(?:\\{|]\\s*$|$)", "{", "[");

    private static final List<LineSignature> SIGNATURES = Stream.concat(
                    FORMATS.stream().map(Format::signature), Stream.of(JSON))
            .toList();

    /** Where a file stops within "ms", what is left would be read as minutes. */
    private static final Pattern HALF_A_UNIT = Pattern.compile("(?s).*(\\d |/)m");

    private static final int BYTES_TO_TELL_BINARY = 2000;

    private final BenchmarkCollector found;
    private final Set<Format> tried = new HashSet<>();

    /** The tools whose results came as lines. Their other formats in the same file would only repeat those results. */
    private final Set<Tool> readAsLines = new HashSet<>();

    private @Nullable Tool firstRecognised;
    private @Nullable MalformedFileException jsonProblem;

    private TextFormats(BenchmarkCollector found) {
        this.found = found;
    }

    static void read(LineCursor raw, BenchmarkCollector found) {
        LineCursor text = LogDecorations.removed(withoutHalfAUnit(raw), SIGNATURES, found.notes);
        TextFormats formats = new TextFormats(found);
        boolean blank = true;
        boolean reports = false;
        while (text.nextUnclaimed()) {
            String head = text.head();
            blank &= head.isBlank();
            reports |= text.line().contains(TareJsonReader.MARK);
            formats.readFrom(text, head);
        }
        if (reports) {
            TareJsonReader.read(text.again(), found);
        } else if (found.isEmpty()) {
            formats.explainNothing(blank ? "it is empty" : unknown(text.bytes));
        }
    }

    private static LineCursor withoutHalfAUnit(LineCursor text) {
        int length = text.bytes.length;
        return HALF_A_UNIT.matcher(text.string(Math.max(0, length - 3), length)).matches()
                ? new LineCursor(Arrays.copyOf(text.bytes, length - 1))
                : text;
    }

    private void readFrom(LineCursor text, String head) {
        for (Format format : FORMATS) {
            if (!text.isClaimed()
                    && !tried.contains(format)
                    && format.signature().starts(head)) {
                tried.add(format);
                if (found.hasTool(format.tool().title)) {
                    repeats(format.tool(), text.number);
                } else if (gives(format.tool(), () -> format.reader().accept(text.again(), found))) {
                    readAsLines.add(format.tool());
                }
            }
        }
        if (!text.isClaimed() && JSON.starts(head)) {
            readJson(JsonDocument.at(text));
        }
    }

    /** The JSON may be a program's own logging, so its faults count only if the file has no result. */
    private void readJson(JsonDocument document) {
        MalformedFileException broken = document.problem();
        JsonFormats.Format format = broken == null ? JsonFormats.of(document.root()) : null;
        if (format != null && readAsLines.contains(format.tool())) {
            repeats(format.tool(), document.line());
        } else if (format != null) {
            gives(format.tool(), () -> format.reader().accept(document.root(), found));
        } else if (document.isCutOff() && !found.isEmpty()) {
            found.notes.cutShort(document.line());
        } else if (jsonProblem == null && document.isPlausible()) {
            jsonProblem = broken != null
                    ? broken
                    : MalformedFileException.atLine(
                            document.line(),
                            "this JSON is not the result of a tool that tare knows; " + TareJsonReader.HINT);
        }
    }

    /** Runs a reader, and returns whether it found a new benchmark. A log line can look like the start of a format. */
    private boolean gives(Tool tool, Runnable reader) {
        int before = found.size();
        reader.run();
        if (firstRecognised == null) {
            firstRecognised = tool;
        }
        if (found.size() > before) {
            found.tool(tool.title, tool.replicates);
        }
        return found.size() > before;
    }

    private void repeats(Tool tool, int line) {
        found.notes.unread(line, "the file has already given results of " + tool.title + " in another format");
    }

    private void explainNothing(String unknown) {
        found.notes.throwFirstProblem();
        if (jsonProblem != null) {
            throw jsonProblem;
        }
        throw new MalformedFileException(
                firstRecognised == null
                        ? unknown
                        : "no results in this " + firstRecognised.title + " output; " + TareJsonReader.HINT);
    }

    private static String unknown(byte[] bytes) {
        if (bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
            return "it is compressed with gzip; unpack it first";
        }
        if (new String(bytes, 0, Math.min(bytes.length, BYTES_TO_TELL_BINARY), ISO_8859_1).indexOf(0) >= 0) {
            return "it is binary, or UTF-16 without a byte-order mark";
        }
        return "no line of it is a result in a format that tare knows from "
                + Stream.of(Tool.values()).map(tool -> tool.title).collect(joining(", ")) + "; " + TareJsonReader.HINT;
    }
}
