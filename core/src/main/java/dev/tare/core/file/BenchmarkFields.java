package dev.tare.core.file;

import static dev.tare.core.file.Codec.FLAG;
import static dev.tare.core.file.Codec.INTEGER;
import static dev.tare.core.file.Codec.KEY;
import static dev.tare.core.file.Codec.NUMBER;
import static dev.tare.core.file.Codec.TEXT;
import static dev.tare.core.file.Codec.TEXTS;
import static dev.tare.core.file.Codec.asObject;
import static dev.tare.core.file.Codec.object;
import static dev.tare.core.file.Codec.oneOf;
import static dev.tare.core.file.Codec.plain;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a result file says was measured. */
final class BenchmarkFields {
    private static final Codec<Map<String, String>> LABELS = TEXT.byName(KEY);
    private static final Codec<Map<String, String>> CONFIG = TEXT.keeping(
                    Set.of(MatrixCell.OWN, MatrixCell.COMPETITOR)::contains)
            .byName(KEY);
    private static final Codec<BenchmarkKind> KIND = oneOf(BenchmarkKind.values());
    private static final Codec<Status> STATUS = oneOf(Status.values());
    private static final Codec<List<Integer>> EXIT_CODES = INTEGER.list();
    private static final Codec<Unit.Better> BETTER = oneOf(Unit.Better.values());
    private static final Codec<Unit> UNIT = object(BenchmarkFields::unit);
    private static final Codec<Timeline> TIMELINE = object(BenchmarkFields::timeline)
            .readBy(json -> {
                try {
                    return timeline(new Fields.Reading<>(json));
                } catch (IllegalArgumentException e) {
                    throw json.problem("is broken: " + e.getMessage());
                }
            });

    /** A metric that has neither samples nor a summary is left out. */
    private static final Codec<Map<String, Metric>> METRICS = new Codec<Metric>(
                    BenchmarkFields::encode, BenchmarkFields::decode, BenchmarkFields::rewrite)
            .byName(KEY)
            .readBy(json -> {
                Map<String, Metric> metrics = json.map(BenchmarkFields::decode);
                metrics.values().removeIf(metric -> metric.size() == 0 && Double.isNaN(metric.median()));
                return metrics;
            });

    private BenchmarkFields() {}

    /** The first release wrote no kinds, so a reader needs to know whether its benchmarks came from {@code tare jvm}. */
    static Codec<Benchmark> codec(boolean fromJvm) {
        return Codec.<Benchmark>object(fields -> benchmark(fields, fromJvm)).readBy(json -> {
            Benchmark read = benchmark(new Fields.Reading<>(json), fromJvm);
            // A harness such as hyperfine reports commands too. Only those that tare timed itself have exit codes.
            boolean isReported = !json.has("kind")
                    && read.id().kind() == BenchmarkKind.COMMAND
                    && read.exitCodes().isEmpty()
                    && !read.metrics().isEmpty();
            return isReported ? read.with(read.id().withKind(BenchmarkKind.REPORTED)) : read;
        });
    }

    private static Benchmark benchmark(Fields<Benchmark> fields, boolean fromJvm) {
        Identity id = fields.include(Benchmark::id, inner -> identity(inner, fromJvm));
        Status status = fields.getOr("status", Benchmark::status, STATUS, Status.OK);
        String reason = fields.optional("reason", Benchmark::reason, TEXT);
        return new Benchmark(
                id,
                status,
                reason == null && status != Status.OK ? "" : reason,
                fields.get("metrics", Benchmark::metrics, METRICS),
                fields.unless("exit_codes", Benchmark::exitCodes, EXIT_CODES, List.of()),
                fields.optional("timeline", Benchmark::timeline, TIMELINE));
    }

    private static Identity identity(Fields<Identity> fields, boolean fromJvm) {
        String name = fields.get("name", Identity::name, TEXT);
        String variant = fields.getOr("variant", Identity::variant, TEXT, name);
        Map<String, String> labels = fields.get("labels", Identity::labels, LABELS);
        Map<String, String> config = fields.unless("config", Identity::config, CONFIG, Map.of());
        String template = fields.isNull("template", id -> id.template() == null)
                ? null
                : requireNonNullElse(
                        fields.optional("template", id -> id.name().equals(id.template()) ? null : id.template(), TEXT),
                        name);
        String command = fields.optional("command", Identity::command, TEXT);
        BenchmarkKind kind = fields.optional("kind", Identity::kind, KIND);
        if (kind == null) {
            boolean isRow = config.containsKey(MatrixCell.SEED) && labels.containsKey(MatrixCell.WORKLOAD);
            kind = command != null
                    ? BenchmarkKind.COMMAND
                    : !fromJvm ? BenchmarkKind.REPORTED : isRow ? BenchmarkKind.MATRIX : BenchmarkKind.JMH;
        }
        return new Identity(name, variant, labels, config, template, command, kind);
    }

    private static Unit unit(Fields<Unit> fields) {
        String symbol = fields.getOr("unit", Unit::symbol, KEY, "");
        Unit.Better better = fields.optional("better", Unit::better, BETTER);
        return new Unit(
                symbol,
                better != null ? better : Unit.inferred(symbol).better(),
                fields.unless("exact", Unit::exact, FLAG, false));
    }

    private static Metric rewrite(Metric metric, Rewriter rewriter) {
        Unit unit = UNIT.rewriter().apply(metric.unit(), rewriter);
        return unit.equals(metric.unit()) ? metric : metric.withUnit(unit);
    }

    private static Object encode(Metric metric) {
        Map<String, @Nullable Object> object = asObject(UNIT.encoder().apply(metric.unit()));
        object.put("median", metric.median());
        Interval range = metric.reported() == null ? null : metric.reported().range();
        if (range != null) {
            object.put("low", range.low());
            object.put("high", range.high());
        }
        if (metric.resolution() > 0) {
            object.put("resolution", metric.resolution());
        }
        object.put("samples", new Json.Sequence(metric.size(), metric::sample, metric::repeats));
        object.put("rounds", new Json.Sequence(metric.size(), metric::round, metric::repeats));
        return object;
    }

    private static Metric decode(JsonValue json) {
        JsonValue resolution = json.get("resolution");
        return decodeValues(json).withResolution(resolution.exists() ? Math.max(0, resolution.number()) : 0);
    }

    private static Metric decodeValues(JsonValue json) {
        Unit unit = UNIT.decoder().apply(json);
        double[] samples = json.get("samples").numbers();
        JsonValue rounds = json.get("rounds");
        if (samples.length == 0) {
            Interval range = json.get("low").exists() && json.get("high").exists()
                    ? new Interval(json.get("low").number(), json.get("high").number())
                    : null;
            return Metric.summarised(
                    unit,
                    new Estimate(
                            json.get("median").exists() ? json.get("median").number() : Double.NaN, range));
        }
        if (rounds.size() == 0) {
            return Metric.of(unit, samples);
        }
        if (rounds.size() != samples.length) {
            throw rounds.problem("has " + rounds.size() + " numbers, for " + samples.length + " samples");
        }
        Metric.Builder builder = new Metric.Builder(unit);
        int round = 0;
        for (int i = 0; i < samples.length; i++) {
            round = rounds.item(i).within(round, Integer.MAX_VALUE - 1);
            builder.add(round, samples[i], 1);
        }
        return builder.build();
    }

    private static Timeline timeline(Fields<Timeline> fields) {
        Codec<double[]> numbers = plain(JsonValue::numbers);
        return new Timeline(
                fields.get("budget", Timeline::budget, NUMBER),
                fields.get(
                        "starts",
                        all -> IntStream.range(0, all.size())
                                .mapToDouble(all::start)
                                .toArray(),
                        numbers),
                fields.get(
                        "gaps",
                        all -> IntStream.range(0, all.size())
                                .mapToDouble(all::gap)
                                .toArray(),
                        numbers),
                fields.get(
                        "marks",
                        Timeline::marks,
                        Codec.<Timeline.Mark>object(mark -> new Timeline.Mark(
                                        mark.get("gap", Timeline.Mark::gap, INTEGER),
                                        mark.get("collection", Timeline.Mark::collection, FLAG),
                                        mark.get("control", Timeline.Mark::control, FLAG),
                                        mark.unless("stack", Timeline.Mark::stack, TEXTS, List.of())))
                                .list()));
    }
}
