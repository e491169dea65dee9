package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.formats.go.GoUnits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Go's benchmark format. Files run to millions of lines, so results are parsed in place, as bytes. */
final class GoReader {
    private static final byte[] PREFIX = "Benchmark".getBytes(UTF_8);
    private static final Pattern CONFIG = Pattern.compile("(\\p{Ll}[^\\s\\p{Lu}:]*):(?:[ \\t]+(.*))?");
    private static final Pattern FAILURE = Pattern.compile("--- FAIL: Benchmark(\\S*)");
    private static final Pattern INSTRUMENTED = Pattern.compile("coverage: [\\d.]+% of statements|WARNING: DATA RACE");

    /** Log lines that have the shape of configuration. */
    private static final Set<String> NOT_CONFIG = Set.of(
            "panic", "signal", "go", "error", "warning", "warn", "info", "debug", "fatal", "coverage", "testing");

    private static final String FAILED = "go test reported FAIL";
    private static final int MOST_WORDS_BEFORE = 100;

    private final BenchmarkCollector found;
    private final Map<String, WrittenUnit> units = new HashMap<>();
    private final Map<Map<String, String>, Map<String, Series>> sections = new HashMap<>();
    private final GoFields fields = new GoFields();
    private Map<String, String> config = Map.of();
    private @Nullable Map<String, Series> section;
    private @Nullable Series last;
    private final Map<Map.Entry<String, Map<String, String>>, String> failures = new LinkedHashMap<>();
    private String processors = "";

    /** A benchmark whose name has been printed, but whose figures its own output has pushed to a later line. */
    private @Nullable String pending;

    /** A benchmark with the units of its latest line, which the next line nearly always repeats. */
    private static final class Series {
        final byte[] name;
        final BenchmarkCollector.Entry entry;
        final List<Column> columns = new ArrayList<>(3);

        Series(String name, BenchmarkCollector.Entry entry) {
            this.name = name.getBytes(UTF_8);
            this.entry = entry;
        }
    }

    private record Column(WrittenUnit unit, Metric.Builder samples) {}

    /** A unit as the file spells it. */
    private record WrittenUnit(ByteBuffer bytes, GoUnits.Conversion meaning) {}

    GoReader(BenchmarkCollector found) {
        this.found = found;
        found.format("Go");
    }

    void read(LineCursor text) {
        while (text.nextLine()) {
            fields.split(text);
            if (fields.count > 0 && fields.startsWith(0, PREFIX)) {
                benchmarkLine(text);
            } else if (pending != null && fields.isResultFrom(0)) {
                result(series(pending), text, 0);
            } else if (fields.count > 0) {
                otherLine(text.line().stripTrailing());
            }
        }
        markFailures();
    }

    private void benchmarkLine(LineCursor text) {
        if (fields.isResultFrom(1)) {
            result(
                    last != null && fields.is(0, PREFIX.length, last.name)
                            ? last
                            : series(fields.string(0, PREFIX.length)),
                    text,
                    1);
            return;
        }
        String name = fields.string(0, PREFIX.length);
        String line = text.line();
        if (!name.isEmpty() && Character.isLowerCase(name.charAt(0))) {
            return; // a log line such as "Benchmarking 3 cases"
        }
        for (int first = 2; first < Math.min(fields.count, MOST_WORDS_BEFORE) && line.contains("/op"); first++) {
            if (fields.isResultFrom(first)) { // the benchmark's output had no line break
                result(series(name), text, first);
                return;
            }
        }
        if (line.contains("--- FAIL: ") || line.contains("panic: ")) {
            failures.put(
                    Map.entry(name, config),
                    line.contains("panic: ") ? line.substring(line.indexOf("panic: ")) : FAILED);
        } else if (text.isCutOff() && (last != null || fields.count > 1)) {
            throw MalformedFileException.atLine(
                    text.number, "the last result stops early, as if the file were truncated");
        } else if (fields.count > 2 && fields.isCount(1) && line.contains("/op")) {
            throw MalformedFileException.atLine(
                    text.number, "expected a number and a unit, in pairs, after the count of iterations: " + line);
        } else if (pending == null || fields.count == 1 || line.contains("\t")) {
            pending = name;
        }
    }

    /** Go omits the {@code -8} from a benchmark that fails at once, and repeats a failure for each parent. */
    private void markFailures() {
        failures.forEach((failure, reason) -> {
            String name = failure.getKey();
            if (failures.keySet().stream().noneMatch(other -> other.getKey().startsWith(name + "/"))) {
                found.benchmark(Identity.ofPath(
                                name.endsWith(processors) ? name : name + processors, '=', failure.getValue()))
                        .drop(Status.FAILED, reason);
            }
        });
    }

    /** The field at {@code first} is the count of iterations; values and units follow. */
    private void result(Series series, LineCursor text, int first) {
        for (int field = first + 1, index = 0; field < fields.count; field += 2) {
            double value = fields.value(field);
            if (!Double.isFinite(value)) {
                continue;
            }
            Column column = index < series.columns.size() ? series.columns.get(index) : null;
            if (column == null || !fields.is(field + 1, 0, column.unit().bytes().array())) {
                column = column(series, text, field + 1);
                series.columns.subList(index, series.columns.size()).clear();
                series.columns.add(column);
            }
            column.samples().add(value * column.unit().meaning().factor());
            index++;
        }
        last = series;
        pending = null;
    }

    private Column column(Series series, LineCursor text, int field) {
        String unit = fields.string(field, 0);
        if (text.isCutOff()
                && field == fields.count - 1
                && !units.containsKey(unit)
                && Stream.concat(units.keySet().stream(), Stream.of("ns/op", "B/op", "allocs/op", "MB/s"))
                        .anyMatch(known -> known.startsWith(unit) && !known.equals(unit))) {
            throw MalformedFileException.atLine(
                    text.number, "the last unit stops early, as if the file were truncated");
        }
        WrittenUnit spelling = units.computeIfAbsent(
                unit, written -> new WrittenUnit(ByteBuffer.wrap(written.getBytes(UTF_8)), GoUnits.of(written)));
        return new Column(
                spelling,
                series.entry.metric(
                        spelling.meaning().metric(), spelling.meaning().unit()));
    }

    private Series series(String name) {
        if (section == null) {
            section = sections.computeIfAbsent(config, key -> new HashMap<>());
        }
        processors = name.substring(Identity.endOfPath(name));
        return section.computeIfAbsent(
                name, key -> new Series(name, found.benchmark(Identity.ofPath(name, '=', config))));
    }

    private void otherLine(String line) {
        Matcher keyValue = CONFIG.matcher(line);
        Matcher failure = FAILURE.matcher(line);
        Matcher instrumented = INSTRUMENTED.matcher(line);
        if (instrumented.find()) {
            found.instrumented(line.contains("RACE") ? "-race" : "-cover");
        } else if (line.startsWith("panic: ") && pending != null) {
            failures.put(Map.entry(pending, config), line);
        } else if (keyValue.matches() && !NOT_CONFIG.contains(keyValue.group(1))) {
            configure(keyValue.group(1), requireNonNullElse(keyValue.group(2), ""));
        } else if (line.startsWith("Unit ") || line.startsWith("Unit\t")) {
            declare(line.split("\\s+", -1));
        } else if (failure.find()) {
            failures.putIfAbsent(Map.entry(failure.group(1), config), FAILED);
            pending = null;
        }
    }

    private void configure(String key, String value) {
        if (value.equals(config.getOrDefault(key, ""))) {
            return;
        }
        Map<String, String> changed = new LinkedHashMap<>(config);
        changed.compute(key, (same, old) -> value.isEmpty() ? null : value);
        config = Collections.unmodifiableMap(changed);
        section = null;
        last = null;
        switch (key) {
            case "cpu" -> found.fact(Source.CPU, value);
            case "goos", "goarch" -> found.fact(key, value);
            case "goversion", "go-version", "toolchain" -> found.fact(Source.TOOLCHAIN, value);
            default -> {}
        }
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
