package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.formats.timing.TimeSummary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** tare's own result file, and the summary of {@code tare time}. */
final class TareReader {
    private TareReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        Result result = ResultReader.of(root);
        List<JsonNode> environments = root.at("/suite/shards").isEmpty()
                ? List.of(root.path("environment"))
                : root.at("/suite/shards").valueStream().toList();
        for (String key : List.of(Source.CPU, Source.CORES, Source.OS, "kernel", Source.TOOLCHAIN)) {
            found.fact(
                    key,
                    environments.stream()
                            .map(environment -> text(environment.path(key)))
                            .distinct()
                            .sorted()
                            .collect(joining(" and ")));
        }
        Set<List<Object>> earlier = new HashSet<>();
        Map<String, List<Result>> entries = result.suite() == null
                ? Map.of("", List.of(result))
                : result.suite().declared();
        entries.forEach((name, parts) -> {
            List<Benchmark> benchmarks =
                    parts.stream().flatMap(part -> part.benchmarks().stream()).toList();
            List<Identity> ids = toldApart(benchmarks.stream()
                    .map(benchmark -> benchmark.id().withoutNotes())
                    .toList());
            for (int i = 0; i < ids.size(); i++) {
                Identity id = ids.get(i);
                if (earlier.contains(id.key())) { // two entries ran it, each under conditions of its own
                    id = with(id, "job", name);
                }
                copy(benchmarks.get(i), found.benchmark(id));
            }
            ids.forEach(id -> earlier.add(id.key()));
        });
    }

    static void readSummary(JsonNode root, BenchmarkCollector found) {
        found.fact("kernel", text(root.at("/environment/platform")).replaceFirst(" \\S+$", ""));
        String name = required(root, "name");
        BenchmarkEntry entry = found.benchmark(Identity.named(name));
        root.at("/wall_time/samples_s").forEach(time -> entry.add(Metric.TIME, Unit.SECONDS, sample(time, name)));
        root.at("/execution_time/samples_s")
                .forEach(time -> entry.add(TimeSummary.EXECUTION_TIME, Unit.SECONDS, sample(time, name)));
        if (!root.path("failures").isEmpty()) {
            entry.drop(Status.FAILED, Numbers.count(root.path("failures").size(), "run") + " failed");
        }
    }

    private static List<Identity> toldApart(List<Identity> ids) {
        boolean severalVariants = ids.stream()
                        .filter(id -> !id.isOwnVariant())
                        .map(Identity::variant)
                        .distinct()
                        .count()
                > 1;
        Set<String> names = new HashSet<>();
        List<Identity> apart = new ArrayList<>();
        for (Identity id : ids) {
            if (severalVariants) {
                apart.add(with(id, "variant", id.variant()));
            } else if (id.isOwnVariant() && !names.add(id.fullName())) { // a command against itself
                apart.add(Identity.named(id.variant()));
            } else {
                apart.add(id);
            }
        }
        return apart;
    }

    private static Identity with(Identity id, String key, String value) {
        Map<String, String> config = new LinkedHashMap<>(id.config());
        config.put(key, value);
        return id.withConfig(config);
    }

    private static void copy(Benchmark benchmark, BenchmarkEntry entry) {
        if (!benchmark.isOk()) {
            entry.drop(benchmark.status(), requireNonNull(benchmark.reason()));
        }
        entry.exitCodes(benchmark.exitCodes());
        if (benchmark.timeline() != null) {
            entry.timeline(benchmark.timeline());
        }
        benchmark
                .metrics()
                .forEach((name, metric) -> entry.metric(name, metric.unit()).addAll(metric));
    }
}
