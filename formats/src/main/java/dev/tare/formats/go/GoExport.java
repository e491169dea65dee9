package dev.tare.formats.go;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Escapes;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A result in Go's benchmark format. Each line is one independent value, so a JMH fork is one line. Revisions and
 * files become the key {@code variant}, for {@code benchstat -col variant}.
 */
public final class GoExport {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]");
    private static final MathContext DIGITS = new MathContext(15);

    private final Writer out;
    private final Set<String> declared = new HashSet<>();
    private final Set<List<Object>> written = new HashSet<>();
    private Map<String, String> config = Map.of();

    private GoExport(Writer out) {
        this.out = out;
    }

    public static void write(Result result, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
        GoExport export = new GoExport(out);
        boolean hasVariants = result.benchmarks().stream()
                        .filter(benchmark -> !benchmark.id().isOwnVariant())
                        .map(benchmark -> benchmark.id().variant())
                        .distinct()
                        .count()
                > 1;
        Environment.Machine machine = result.environment().machine();
        for (Benchmark benchmark : result.benchmarks()) {
            Map<String, String> keys = new LinkedHashMap<>();
            if (machine != null && machine.cpu() != null) {
                keys.put("cpu", machine.cpu());
            }
            keys.putAll(benchmark.id().withoutNotes().config());
            if (hasVariants) {
                keys.put("variant", benchmark.id().variant());
            }
            export.configure(keys);
            export.benchmark(benchmark);
        }
        out.flush();
    }

    private void configure(Map<String, String> keys) throws IOException {
        for (String key : Stream.concat(config.keySet().stream(), keys.keySet().stream())
                .distinct()
                .toList()) {
            if (!Objects.equals(config.get(key), keys.get(key))) {
                out.write(Escapes.line(key + ": " + keys.getOrDefault(key, "")).stripTrailing() + "\n");
            }
        }
        config = keys;
    }

    private void benchmark(Benchmark benchmark) throws IOException {
        String name = "Benchmark" + word(benchmark.id().fullName());
        if (!written.add(List.of(name, config))) { // two benchmarks of one name would be pooled
            name += "#" + (written.size() + 1);
            written.add(List.of(name, config));
        }
        if (!benchmark.isOk()) {
            out.write("--- FAIL: " + name + "\n");
            return;
        }
        List<StringBuilder> lines = new ArrayList<>();
        for (Map.Entry<String, Metric> entry : benchmark.metrics().entrySet()) {
            Metric metric = entry.getValue();
            String label = word(metric.unit().label(entry.getKey()));
            String unit = label.equals("sec/op") ? "ns/op" : label.equals("B/s") ? "MB/s" : label;
            GoUnits.Conversion meaning = GoUnits.of(unit);
            declare(unit, metric.unit(), meaning.unit());
            double[] values =
                    metric.reported() != null ? new double[] {metric.median()} : metric.perRound(Sorted::mean);
            for (int i = 0; i < values.length; i++) {
                if (i == lines.size()) {
                    lines.add(new StringBuilder(name).append("\t1"));
                }
                lines.get(i)
                        .append('\t')
                        .append(BigDecimal.valueOf(values[i] / meaning.factor())
                                .round(DIGITS)
                                .stripTrailingZeros()
                                .toPlainString())
                        .append(' ')
                        .append(unit);
            }
        }
        for (StringBuilder line : lines) {
            out.append(line).append('\n');
        }
    }

    private void declare(String written, Unit unit, Unit assumed) throws IOException {
        boolean direction = unit.better() != assumed.better() && unit.better() != Unit.Better.UNKNOWN;
        if ((direction || unit.exact()) && declared.add(written)) {
            out.write("Unit " + written
                    + (direction ? " better=" + unit.better().name().toLowerCase(Locale.ROOT) : "")
                    + (unit.exact() ? " assume=exact" : "") + "\n");
        }
    }

    private static String word(String text) {
        return Escapes.line(SPACE.matcher(text).replaceAll("_"));
    }
}
