package dev.tare.formats.read;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What a result file says was measured. */
final class BenchmarkFields {
    private BenchmarkFields() {}

    static Benchmark benchmark(JsonField field) {
        String name = field.get("name").text();
        Status status = field.get("status").or(Status.OK, word -> word.oneOf(Status.values()));
        Map<String, Metric> metrics = new LinkedHashMap<>();
        field.get("metrics")
                .map(BenchmarkFields::metric)
                .forEach((key, metric) -> metric.ifPresent(some -> metrics.put(key, some)));
        return new Benchmark(
                new Identity(
                        name,
                        field.get("variant").or(name, JsonField::text),
                        field.get("labels").map(JsonField::text),
                        field.get("config").map(JsonField::text),
                        field.has("template") ? field.get("template").ifPresent(JsonField::text) : name,
                        field.get("command").ifPresent(JsonField::text)),
                status,
                status == Status.OK
                        ? field.get("reason").ifPresent(JsonField::text)
                        : field.get("reason").or("", JsonField::text),
                metrics,
                field.get("exit_codes").list(JsonField::integer),
                field.get("timeline").ifPresent(BenchmarkFields::timeline));
    }

    /** Empty when it has neither samples nor a summary. */
    private static Optional<Metric> metric(JsonField field) {
        String symbol = field.get("unit").or("", JsonField::text);
        Unit unit = new Unit(
                symbol,
                field.get("better").exists()
                        ? field.get("better").oneOf(Unit.Better.values())
                        : Unit.inferred(symbol).better(),
                field.get("exact").isTrue());
        double[] samples = field.get("samples").numbers();
        JsonField rounds = field.get("rounds");
        if (samples.length == 0) {
            Interval range = field.get("low").exists() && field.get("high").exists()
                    ? new Interval(field.get("low").number(), field.get("high").number())
                    : null;
            return Optional.ofNullable(field.get("median")
                    .ifPresent(median -> Metric.summarised(unit, new Estimate(median.number(), range))));
        }
        if (rounds.size() == 0) {
            return Optional.of(Metric.of(unit, samples));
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
        return Optional.of(builder.build());
    }

    private static Timeline timeline(JsonField field) {
        try {
            return new Timeline(
                    field.get("budget").number(),
                    field.get("starts").numbers(),
                    field.get("gaps").numbers(),
                    field.get("marks")
                            .list(mark -> new Timeline.Mark(
                                    mark.get("gap").integer(),
                                    mark.get("collection").isTrue(),
                                    mark.get("control").isTrue(),
                                    mark.get("stack").list(JsonField::text))));
        } catch (IllegalArgumentException e) {
            throw field.problem("is broken: " + e.getMessage());
        }
    }
}
