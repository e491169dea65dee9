package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads a folder of Criterion's: either one saved baseline, or every {@code new/} folder below it. */
final class CriterionReader {
    private static final String SAMPLES = "sample.json";
    private static final int DEEPEST = 8;

    private CriterionReader() {}

    /** Runs that were saved no later than the given time are left out. */
    static void read(Path folder, FileTime since, BenchmarkCollector found) throws IOException {
        found.tool(Tool.CRITERION.title, Tool.CRITERION.replicates);
        List<Path> runs;
        try (Stream<Path> paths = Files.walk(folder.resolve("."), DEEPEST)) {
            runs = Files.exists(folder.resolve(SAMPLES))
                    ? List.of(folder)
                    : paths.filter(path -> path.endsWith("new/" + SAMPLES))
                            .map(path -> requireNonNull(path.getParent()).normalize())
                            .sorted()
                            .toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        if (runs.isEmpty()) {
            throw new MalformedFileException(
                    "it is a folder, but not Criterion's: there is no new/" + SAMPLES + " in it");
        }
        for (Path run : runs) {
            if (Files.getLastModifiedTime(run.resolve(SAMPLES)).compareTo(since) <= 0) {
                continue;
            }
            JsonNode id = JsonDocument.read(run.resolve("benchmark.json"));
            String name = required(id, "full_id");
            Map<String, String> labels = new LinkedHashMap<>();
            StringBuilder template = new StringBuilder(text(id.path("group_id")));
            for (Map.Entry<String, String> part :
                    List.of(Map.entry("function", "function_id"), Map.entry("value", "value_str"))) {
                if (id.hasNonNull(part.getValue())) {
                    labels.put(part.getKey(), text(id.path(part.getValue())));
                    template.append("/{").append(part.getKey()).append('}');
                }
            }
            BenchmarkEntry entry =
                    found.benchmark(new Identity(name, name, labels, Map.of(), template.toString(), null));

            JsonNode samples = JsonDocument.read(run.resolve(SAMPLES));
            JsonNode iterations = samples.isArray() ? samples.path(0) : samples.path("iters"); // before Criterion 0.3.3
            JsonNode nanos = samples.isArray() ? samples.path(1) : samples.path("times");
            if (iterations.size() != nanos.size()) {
                throw new MalformedFileException(run.resolve(SAMPLES) + " has " + nanos.size() + " times for "
                        + iterations.size() + " counts of iterations");
            }
            for (int i = 0; i < nanos.size(); i++) {
                entry.add(
                        Metric.TIME,
                        Unit.SECONDS,
                        sample(nanos.path(i), name) / sample(iterations.path(i), name) * 1e-9);
            }
        }
    }
}
