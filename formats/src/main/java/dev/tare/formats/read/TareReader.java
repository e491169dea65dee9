package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.file.ResultWriter;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.formats.timing.TimeSummary;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** tare's own result file, and the summary of {@code tare time}. */
final class TareReader {
    private TareReader() {}

    static void read(JsonNode root, Collector found) {
        found.format("tare");
        if (number(root.path("schema")) != ResultWriter.SCHEMA) {
            throw new Malformed("it has schema " + root.path("schema") + ", which needs a newer tare");
        }
        JsonNode environment = root.path("environment");
        for (String key : List.of(Source.CPU, Source.CORES, Source.OS, "kernel", Source.TOOLCHAIN)) {
            found.fact(key, text(environment.path(key)));
        }
        List<Identity> ids =
                root.path("benchmarks").valueStream().map(TareReader::identity).toList();
        boolean severalVariants = ids.stream()
                        .filter(id -> !id.isOwnVariant())
                        .map(Identity::variant)
                        .distinct()
                        .count()
                > 1;
        Set<String> names = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            Identity id = ids.get(i);
            if (severalVariants) {
                Map<String, String> config = new LinkedHashMap<>(id.config());
                config.put("variant", id.variant());
                id = id.withConfig(config);
            } else if (id.isOwnVariant() && !names.add(id.fullName())) { // a command against itself
                id = Identity.named(id.variant());
            }
            benchmark(root.path("benchmarks").path(i), id.name(), found.benchmark(id));
        }
    }

    static void readSummary(JsonNode root, Collector found) {
        found.format("tare");
        found.fact("kernel", text(root.at("/environment/platform")).replaceFirst(" \\S+$", ""));
        String name = required(root, "name");
        Collector.Entry entry = found.benchmark(Identity.named(name));
        root.at("/wall_time/samples_s").forEach(time -> entry.add(Metric.TIME, Unit.SECONDS, sample(time, name)));
        root.at("/execution_time/samples_s")
                .forEach(time -> entry.add(TimeSummary.EXECUTION_TIME, Unit.SECONDS, sample(time, name)));
        if (!root.path("failures").isEmpty()) {
            entry.drop(Status.FAILED, Numbers.count(root.path("failures").size(), "run") + " failed");
        }
    }

    private static Identity identity(JsonNode benchmark) {
        String name = required(benchmark, "name");
        Map<String, String> labels = JsonDocument.texts(benchmark.path("labels"));
        return new Identity(
                name,
                benchmark.has("variant") ? text(benchmark.path("variant")) : name,
                labels,
                JsonDocument.texts(benchmark.path("config")),
                !benchmark.has("template")
                        ? name
                        : benchmark.path("template").isNull() ? null : text(benchmark.path("template")),
                benchmark.hasNonNull("command") ? text(benchmark.path("command")) : null);
    }

    private static void benchmark(JsonNode benchmark, String name, Collector.Entry entry) {
        String status = text(benchmark.path("status"));
        if (!status.equals("ok") && !status.isEmpty()) {
            entry.drop(named(Status.values(), status, Status.FAILED), text(benchmark.path("reason")));
        }
        entry.exitCodes(benchmark
                .path("exit_codes")
                .valueStream()
                .filter(JsonNode::isInt)
                .map(JsonNode::intValue)
                .toList());
        benchmark.path("metrics").properties().forEach(property -> {
            JsonNode metric = property.getValue();
            String symbol = text(metric.path("unit"));
            Unit unit = new Unit(
                    symbol,
                    named(
                            Unit.Better.values(),
                            text(metric.path("better")),
                            Unit.inferred(symbol).better()),
                    text(metric.path("exact")).equals("true"));
            JsonNode samples = metric.path("samples");
            JsonNode rounds = metric.path("rounds");
            Collector.Fork round = null;
            for (int i = 0; i < samples.size(); i++) {
                if (round == null || !rounds.has(i) || !rounds.path(i).equals(rounds.path(i - 1))) {
                    round = entry.fork(property.getKey(), unit);
                }
                round.add(sample(samples.path(i), name), 1);
            }
            if (samples.isEmpty()) {
                Interval range = new Interval(number(metric.path("low")), number(metric.path("high")));
                entry.add(
                        property.getKey(),
                        unit,
                        new Estimate(number(metric.path("median")), range.halfWidth() >= 0 ? range : null));
            }
        });
    }

    private static <E extends Enum<E>> E named(E[] constants, String name, E otherwise) {
        return Stream.of(constants)
                .filter(constant -> constant.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(otherwise);
    }
}
