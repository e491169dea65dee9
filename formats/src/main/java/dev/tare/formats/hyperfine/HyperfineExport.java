package dev.tare.formats.hyperfine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.file.Json;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.MarkdownWriter;
import dev.tare.report.document.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The exports of hyperfine 1.20. As there, a command that failed has no entry. */
public enum HyperfineExport {
    JSON,
    CSV,
    MARKDOWN,
    ASCIIDOC,
    ORGMODE;

    /**
     * How the three markup tables are laid out.
     *
     * @param unit null to choose by the first command
     * @param hasReference whether Relative is measured from the first command, rather than from the fastest
     */
    public record Layout(@Nullable Scale unit, boolean sortByMean, boolean hasReference) {}

    public void write(Result result, Layout layout, OutputStream stream) throws IOException {
        List<HyperfineEntry> entries = result.benchmarks().stream()
                .filter(benchmark -> benchmark.isOk() && benchmark.time() != null)
                .map(HyperfineEntry::new)
                .toList();
        Layout actual = new Layout(
                layout.unit(),
                layout.sortByMean(),
                layout.hasReference() && result.benchmarks().getFirst().isOk());
        Table table = HyperfineTable.of(entries, actual);
        switch (this) {
            case JSON -> Json.document(stream, json -> json.objects("results", entries, entry -> json(entry, json)));
            case CSV -> stream.write(csv(entries).getBytes(UTF_8));
            case MARKDOWN -> stream.write(new MarkdownWriter(3).write(table).getBytes(UTF_8));
            case ASCIIDOC -> stream.write(HyperfineTable.asciidoc(table).getBytes(UTF_8));
            case ORGMODE -> stream.write(HyperfineTable.orgmode(table).getBytes(UTF_8));
        }
    }

    private static void json(HyperfineEntry entry, Json json) {
        Benchmark benchmark = entry.benchmark();
        Metric memory = benchmark.metrics().get(Metric.PEAK_RSS);
        json.field("command", entry.name());
        entry.figures().forEach(json::field);
        json.field("times", entry.time().samples());
        json.optional("memory_usage_byte", memory == null ? null : memory.samples());
        json.field("exit_codes", benchmark.exitCodes());
        Map<String, String> parameters = benchmark.id().labels();
        json.optional("parameters", parameters.isEmpty() ? null : new TreeMap<>(parameters));
    }

    private static String csv(List<HyperfineEntry> entries) {
        Set<String> parameters = new TreeSet<>();
        entries.forEach(
                entry -> parameters.addAll(entry.benchmark().id().labels().keySet()));
        StringBuilder csv = new StringBuilder("command,mean,stddev,median,user,system,min,max");
        parameters.forEach(name -> csv.append(',').append(Escapes.csvField("parameter_" + name)));
        for (HyperfineEntry entry : entries) {
            Identity id = entry.benchmark().id();
            csv.append('\n').append(Escapes.csvField(entry.name()));
            // hyperfine's CSV has 0 for the deviation of one run, and scripts expect a number there.
            entry.figures()
                    .forEach((name, value) -> csv.append(',')
                            .append(value != null ? Numbers.plain(value) : name.equals("stddev") ? "0" : ""));
            parameters.forEach(
                    name -> csv.append(',').append(Escapes.csvField(id.labels().getOrDefault(name, ""))));
        }
        return csv.append('\n').toString();
    }
}
