package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.formats.go.GoUnits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Go's benchmark format. Files run to millions of lines, so results are parsed in place, as bytes. */
final class GoReader {
    static final String SIGNATURE = "goos: \\w+\\s*$|--- FAIL: Benchmark"
            + "|Benchmark\\S*+(?:\\s++\\d++\\s++(?:[-+.\\d]|NaN)\\S*+\\s++[^\\s\\d]|(?<=\\d) *+\\t)";

    private static final byte[] PREFIX = "Benchmark".getBytes(UTF_8);
    private static final Pattern FAILURE = Pattern.compile("--- FAIL: Benchmark(\\S*)");
    private static final Pattern INSTRUMENTED = Pattern.compile("coverage: [\\d.]+% of statements|WARNING: DATA RACE");
    private static final Pattern LIKE_A_RESULT = Pattern.compile("\\d\\s++(?:[\\d.,]++|NaN) ns/op");

    /** A name that is stuck to output without a line break. After a blank or a sign, it is more likely quoted. */
    private static final Pattern STUCK_NAME =
            Pattern.compile("(?:[\\p{L}\\d!)\\]]|\\.\\.)Benchmark(\\P{Ll}\\S*+) *+\\t");

    private static final Pattern PACKAGE_DONE = Pattern.compile("ok\\s++(\\S++)\\s++[\\d.]++s");
    private static final String FAILED = "go test reported FAIL";
    private static final String PANIC = "panic: ";
    private static final int MOST_WORDS_BEFORE = 100;
    private static final int MOST_EXPECTED = 1000;

    private final LineCursor text;
    private final IntUnaryOperator lineInFile;
    private final BenchmarkCollector found;
    private final GoConfig config;
    private final GoFields fields = new GoFields();
    private final Map<String, WrittenUnit> units = new HashMap<>();
    private final Map<Map<String, String>, Map<String, Series>> sections = new HashMap<>();
    private final Map<Map.Entry<String, Map<String, String>>, String> failures = new LinkedHashMap<>();

    /** The benchmarks that have run since go test last reported a package as done. */
    private final List<Series> ofPackage = new ArrayList<>();

    private @Nullable Map<String, Series> section;
    private @Nullable Series last;
    private String processors = "";

    /** As many as the previous benchmark had, since -count is the same for all. */
    private int expectedSamples;

    /** A benchmark whose name has been printed, but whose figures its own output has pushed to a later line. */
    private @Nullable String pending;

    /** A benchmark with the units of its latest line, which the next line nearly always repeats. */
    private static final class Series {
        final byte[] name;
        final BenchmarkEntry entry;
        final int ignoredConfig;
        final List<Column> columns = new ArrayList<>(3);

        @Nullable
        String finishedIn;

        Series(String name, BenchmarkEntry entry, int ignoredConfig) {
            this.name = name.getBytes(UTF_8);
            this.entry = entry;
            this.ignoredConfig = ignoredConfig;
        }
    }

    private record Column(WrittenUnit unit, Metric.Builder samples) {}

    /**
     * A unit as the file spells it.
     *
     * @param isRounded false for counts of bytes and allocations, which are whole numbers by nature
     */
    private record WrittenUnit(ByteBuffer bytes, GoUnits.Conversion meaning, boolean isRounded) {}

    private GoReader(LineCursor text, IntUnaryOperator lineInFile, BenchmarkCollector found) {
        this.text = text;
        this.lineInFile = lineInFile;
        this.found = found;
        config = new GoConfig(found);
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        read(text, line -> line, found);
    }

    /** For text that was taken out of another file, whose line numbers the notes must give. */
    static void read(LineCursor text, IntUnaryOperator lineInFile, BenchmarkCollector found) {
        GoReader reader = new GoReader(text, lineInFile, found);
        while (text.nextUnclaimed()) {
            reader.line();
        }
        if (reader.pending != null) {
            found.notes.cutShort(lineInFile.applyAsInt(text.number));
        }
        reader.markFailures();
    }

    private void line() {
        fields.split(text);
        if (fields.count == 0) {
            return;
        }
        if (text.isCutOff() && fields.count > 2 && isHalfAUnit(fields.string(fields.count - 1, 0))) {
            found.notes.cutShort(lineInFile.applyAsInt(text.number));
        } else if (!fields.startsWith(0, PREFIX)) {
            otherLine(text.line().stripTrailing());
        } else if (!fields.isResultFrom(1)) {
            interruptedLine(fields.string(0, PREFIX.length), text.line());
        } else {
            result(
                    last != null && fields.is(0, PREFIX.length, last.name)
                            ? last
                            : series(fields.string(0, PREFIX.length)),
                    1);
        }
    }

    /** A line that starts with a benchmark's name, and goes on with something other than its figures. */
    private void interruptedLine(String name, String line) {
        if ((name.isEmpty() ? fields.count > 1 && !line.contains("/op") : Character.isLowerCase(name.charAt(0)))
                || resultAfterOutput(name, line)) {
            return; // "Benchmarking 3 cases" is a log line
        }
        if (line.contains("--- FAIL: ") || line.contains(PANIC)) {
            fail(name, line);
        } else if (line.contains("--- SKIP: ")) {
            pending = null;
        } else if (fields.count > 2 && fields.isCount(1) && line.contains("/op")) {
            unread("expected a number and a unit, in pairs, after the count of iterations");
        } else if (pending == null || fields.count == 1 || line.contains("\t")) {
            pending = name;
        }
    }

    /** Reads the figures at the end of the line, if it has any. The benchmark's own output may stand before them. */
    private boolean resultAfterOutput(String name, String line) {
        boolean hasUnit = line.contains("/op");
        for (int first = Math.max(0, fields.count - MOST_WORDS_BEFORE); first < fields.count; first++) {
            // Without a usual unit, only Go's tab tells figures from a log line such as "3 5 retries".
            if ((hasUnit || (first == 0 && line.contains("\t"))) && fields.isResultFrom(first)) {
                result(series(name), first);
                return true;
            }
        }
        return false;
    }

    private void otherLine(String line) {
        Matcher stuck = STUCK_NAME.matcher(line);
        Matcher failure = FAILURE.matcher(line);
        Matcher done = PACKAGE_DONE.matcher(line);
        boolean namesBenchmark = line.contains("Benchmark");
        if (namesBenchmark && stuck.find()) {
            interruptedLine(stuck.group(1), line);
        } else if (pending != null
                && !namesBenchmark
                && (fields.isCount(0) || line.contains("\t"))
                && resultAfterOutput(pending, line)) {
            return;
        } else if (INSTRUMENTED.matcher(line).find()) {
            found.instrumented(line.contains("RACE") ? "-race" : "-cover");
        } else if (line.startsWith(PANIC) && pending != null) {
            fail(pending, line);
        } else if (line.startsWith("Unit ") || line.startsWith("Unit\t")) {
            declare(line.split("\\s+", -1));
        } else if (failure.find()) {
            fail(failure.group(1), line);
        } else if (done.lookingAt()) {
            finishPackage(done.group(1));
        } else if (line.equals("PASS") || line.startsWith("FAIL") || line.contains("--- SKIP: ")) {
            pending = null;
        } else if (LIKE_A_RESULT.matcher(line).find()) {
            unread("expected the name of a benchmark at the start of the line");
        } else if (config.takes(line)) {
            section = null;
            last = null;
        }
    }

    /** The field at {@code first} is the count of iterations; values and units follow. */
    private void result(Series series, int first) {
        text.claim();
        if (last != null && !last.equals(series) && !last.columns.isEmpty()) {
            expectedSamples =
                    Math.min(MOST_EXPECTED, last.columns.getFirst().samples().size());
        }
        last = series;
        pending = null;
        if (fields.isZero(first)) {
            series.entry.drop(Status.FAILED, "it ran no iterations");
            return;
        }
        for (int field = first + 1, index = 0; field < fields.count; field += 2) {
            double value = fields.value(field);
            if (!Double.isFinite(value)) {
                notFinite(series, fields.string(field + 1, 0));
                continue;
            }
            Column column = index < series.columns.size() ? series.columns.get(index) : null;
            if (column == null || !fields.is(field + 1, 0, column.unit().bytes().array())) {
                column = column(series, fields.string(field + 1, 0));
                series.columns.subList(index, series.columns.size()).clear();
                series.columns.add(column);
            }
            double factor = column.unit().meaning().factor();
            column.samples().add(value * factor);
            if (column.unit().isRounded() && value != 0) { // Go prints 0 only for zero itself
                column.samples().rounded(fields.step(field) * factor);
            }
            index++;
        }
    }

    private void notFinite(Series series, String unit) {
        if (GoUnits.of(unit).metric().equals(Metric.TIME)) {
            series.entry.drop(Status.FAILED, "its time is not a number");
        } else {
            found.notes.unread(
                    lineInFile.applyAsInt(text.number), "a figure is NaN or infinite, and only the others count");
        }
    }

    private boolean isHalfAUnit(String unit) {
        return !units.containsKey(unit)
                && Stream.concat(units.keySet().stream(), Stream.of("ns/op", "B/op", "allocs/op", "MB/s"))
                        .anyMatch(known -> known.startsWith(unit) && !known.equals(unit));
    }

    private Column column(Series series, String unit) {
        WrittenUnit spelling = units.computeIfAbsent(unit, written -> {
            GoUnits.Conversion meaning = GoUnits.of(written);
            boolean isCount = meaning.metric().equals(Metric.ALLOC_BYTES)
                    || meaning.metric().equals(Metric.ALLOCS);
            return new WrittenUnit(ByteBuffer.wrap(written.getBytes(UTF_8)), meaning, !isCount);
        });
        Metric.Builder samples = series.entry.metric(
                spelling.meaning().metric(), spelling.meaning().unit());
        samples.expect(expectedSamples);
        return new Column(spelling, samples);
    }

    private Series series(String name) {
        if (section == null) {
            section = sections.computeIfAbsent(config.current(), key -> new HashMap<>());
        }
        processors = name.substring(Identity.endOfPath(name));
        Series series = section.computeIfAbsent(
                name,
                key -> new Series(
                        name, found.benchmark(Identity.ofPath(name, '=', config.current())), config.ignoredState()));
        if (series.ignoredConfig != config.ignoredState()) {
            series.entry.remark(ReadingNotes.Remark.REPEATED);
        }
        if (!config.current().containsKey("pkg")) {
            ofPackage.add(series);
        }
        return series;
    }

    /** Old versions of Go name a package only after its results, by when equal names have been pooled. */
    private void finishPackage(String name) {
        for (Series series : ofPackage) {
            if (series.finishedIn != null && !series.finishedIn.equals(name)) {
                series.entry.remark(ReadingNotes.Remark.REPEATED);
            }
            series.finishedIn = name;
        }
        ofPackage.clear();
        last = null;
        pending = null;
    }

    private void unread(String cause) {
        int line = lineInFile.applyAsInt(text.number);
        if (text.isCutOff()) {
            found.notes.cutShort(line);
        } else {
            found.notes.unread(line, cause);
        }
        pending = null;
    }

    private void fail(String name, String line) {
        int panic = line.indexOf(PANIC);
        failures.putIfAbsent(
                Map.entry(name, config.current()),
                panic < 0 ? FAILED : found.quoting("panic", line.substring(panic + PANIC.length())));
        pending = null;
    }

    /** Go omits the {@code -8} from a benchmark that fails at once, and repeats a failure for each parent. */
    private void markFailures() {
        NavigableSet<String> names = new TreeSet<>();
        failures.keySet().forEach(failure -> names.add(failure.getKey()));
        failures.forEach((failure, reason) -> {
            String name = failure.getKey();
            String child = names.ceiling(name + "/");
            if (child == null || !child.startsWith(name + "/")) {
                found.benchmark(Identity.ofPath(
                                name.endsWith(processors) ? name : name + processors, '=', failure.getValue()))
                        .drop(Status.FAILED, reason);
            }
        });
    }

    private void declare(String[] words) {
        String metric = GoUnits.of(words[1]).metric();
        for (String word : words) {
            switch (word) {
                case "assume=exact" -> found.declare(metric, unit -> new Unit(unit.symbol(), unit.better(), true));
                case "better=higher" ->
                    found.declare(metric, unit -> new Unit(unit.symbol(), Unit.Better.HIGHER, unit.exact()));
                case "better=lower" ->
                    found.declare(metric, unit -> new Unit(unit.symbol(), Unit.Better.LOWER, unit.exact()));
                default -> {}
            }
        }
    }
}
