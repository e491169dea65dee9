package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** pyperf's JSON. Each run is a process; a benchmark inherits the file's metadata. */
final class PyperfReader {
    private PyperfReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        for (JsonNode benchmark : root.path("benchmarks")) {
            Map<String, String> metadata = JsonDocument.texts(root.path("metadata"));
            metadata.putAll(JsonDocument.texts(benchmark.path("common_metadata"))); // before format 1.0
            metadata.putAll(JsonDocument.texts(benchmark.path("metadata")));
            found.fact(Source.CPU, metadata.getOrDefault("cpu_model_name", ""));
            found.fact(Source.OS, metadata.getOrDefault("platform", ""));
            found.fact(
                    Source.TOOLCHAIN,
                    metadata.getOrDefault("python_implementation", "") + " "
                            + metadata.getOrDefault("python_version", ""));
            if (metadata.getOrDefault("python_config_args", "").contains("--with-pydebug")) {
                found.debugBuild("--with-pydebug");
            }
            String name = metadata.getOrDefault("name", text(benchmark.at("/runs/0/metadata/name")));
            if (name.isEmpty()) {
                throw new MalformedFileException("a benchmark has no \"name\"");
            }
            BenchmarkEntry entry = found.benchmark(Identity.named(name));
            for (JsonNode run : benchmark.path("runs")) {
                BenchmarkEntry.ForkSamples process = switch (metadata.getOrDefault("unit", "second")) {
                    case "second" -> entry.fork(Metric.TIME, Unit.SECONDS);
                    case "byte" -> entry.fork("memory", Unit.BYTES);
                    default -> entry.fork("count", Unit.inferred(""));
                };
                run.path(run.has("values") ? "values" : "samples")
                        .forEach(value -> process.add(sample(value, name), 1));
            }
        }
    }
}
