package dev.tare.core.file;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Change;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Timeline;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a result as the document that docs/result-format.md describes. */
public final class ResultWriter {
    public static final int SCHEMA = 1;

    private final Result result;
    private final Json json;

    private ResultWriter(Result result, Json json) {
        this.result = result;
        this.json = json;
    }

    public static void write(Result result, OutputStream stream) throws IOException {
        Json.document(stream, json -> new ResultWriter(result, json).document());
    }

    private void document() {
        json.field("schema", SCHEMA);
        json.object("environment", () -> environment(result));
        Suite suite = result.suite();
        if (suite == null) {
            rule(result.rule());
        } else {
            json.object("suite", () -> suite(suite));
        }
        items("gates", Result::gates, (gate, first) -> gate(gate));
        if (!result.claims().isEmpty()) {
            items("claims", Result::claims, (claim, first) -> claim(claim));
        }
        sources(result);
        items("benchmarks", Result::benchmarks, (benchmark, first) -> benchmark(benchmark));
        items("comparisons", Result::comparisons, this::comparison);
        conditions(result);
    }

    /** An item of one of the result's parts, and the index of that part's first benchmark. */
    private record Item<T>(T value, @Nullable String entry, int first) {}

    /** In a suite, each item names its entry. */
    private <T> void items(String name, Function<Result, List<T>> list, ObjIntConsumer<T> fields) {
        Suite suite = result.suite();
        List<Result> parts = result.parts();
        List<Item<T>> items = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < parts.size(); i++) {
            for (T value : list.apply(parts.get(i))) {
                items.add(new Item<>(
                        value, suite == null ? null : suite.entries().get(i).name(), first));
            }
            first += parts.get(i).benchmarks().size();
        }
        json.objects(name, items, item -> {
            json.optional("entry", item.entry());
            fields.accept(item.value(), item.first());
        });
    }

    private void suite(Suite suite) {
        json.field("ended", suite.ended().toString());
        json.field("exit_status", suite.exitStatus());
        Suite.Binding binding = suite.binding();
        if (binding != null) {
            json.object("evidence", () -> {
                json.field("file", binding.file());
                json.field("names", binding.names());
                json.field("against", binding.against());
                json.field("command", binding.command());
            });
        }
        if (!suite.shards().isEmpty()) {
            json.objects("shards", suite.shards(), shard -> environment(shard, null));
        }
        json.objects("entries", suite.entries(), entry -> {
            json.field("name", entry.name());
            json.optional("part_of", entry.partOf());
            json.field("exit_status", entry.exitStatus());
            json.object("environment", () -> environment(entry.result()));
            rule(entry.result().rule());
            sources(entry.result());
            conditions(entry.result());
        });
    }

    private void rule(Rule rule) {
        json.field("alpha", rule.alpha());
        json.field("threshold", rule.threshold());
        json.field("alpha_shared_by", rule.sharedBy());
        json.field("interval", rule.fixedCount() ? "fixed" : "anytime");
        json.field("statistic", rule.statistic());
        json.optional("fail_if_slower", rule.limit());
    }

    private void sources(Result part) {
        if (!part.sources().isEmpty()) {
            json.objects("sources", part.sources(), this::source);
        }
    }

    private void conditions(Result part) {
        json.field("caveats", part.caveats());
        Bisection bisection = part.bisection();
        if (bisection != null) {
            json.object("bisect", () -> bisection(bisection));
        }
        Measurement measurement = part.measurement();
        if (measurement != null) {
            json.object("measurement", () -> measurement(measurement));
        }
    }

    private void environment(Result part) {
        environment(part.environment(), part.measurement());
    }

    private void environment(Environment environment, @Nullable Measurement measurement) {
        Environment.Checkout checkout = environment.checkout();
        Environment.Machine machine = environment.machine();
        Environment.Load load = environment.load();
        json.field("date", environment.date().toString());
        json.field("tare_version", environment.tareVersion());
        json.field("command_line", environment.commandLine());
        json.optional("seed", measurement == null ? null : measurement.seed());
        json.field("commit", checkout == null ? null : checkout.commit());
        json.field("dirty", checkout == null ? null : checkout.dirty());
        ShardStamp stamp = environment.shard();
        if (stamp != null) {
            json.object("shard", () -> shard(stamp));
        }
        if (machine == null) {
            return;
        }
        json.field("os", machine.os());
        json.field("kernel", machine.kernel());
        json.field("architecture", machine.architecture());
        json.field("cpu", machine.cpu());
        json.field("cores", machine.cores());
        json.field("memory_bytes", machine.memoryBytes());
        if (load == null) {
            json.field("background_load", null);
        } else {
            json.object("background_load", () -> {
                json.field("other_cores", load.otherCores());
                json.field("stolen_cores", load.stolenCores());
                json.field("load_average", load.loadAverage());
            });
        }
    }

    private void shard(ShardStamp stamp) {
        json.field("index", stamp.shard().index());
        json.field("count", stamp.shard().count());
        json.field("host", stamp.host());
        json.field("options_sha256", stamp.options());
        json.optional("work_sha256", stamp.work());
        json.optional(Source.CHANGES, stamp.changes());
        json.optional("untracked_sha256", stamp.untracked());
        json.optional("entries", stamp.entries().isEmpty() ? null : stamp.entries());
        json.field("smoke", stamp.smoke());
        json.field("ended", stamp.ended().toString());
        json.field("interrupted", stamp.interrupted());
    }

    private void measurement(Measurement measurement) {
        List<Round> rounds = measurement.rounds();
        json.field("seconds", measurement.seconds());
        json.field("warmups", measurement.warmups());
        json.field("subjects", measurement.subjects());
        json.field("order", rounds.stream().map(Round::order).toList());
        json.field(
                "settled",
                IntStream.range(0, rounds.size())
                        .filter(i -> rounds.get(i).settled())
                        .boxed()
                        .toList());
    }

    private void benchmark(Benchmark benchmark) {
        json.field("name", benchmark.id().name());
        json.field("variant", benchmark.id().variant());
        json.field("labels", benchmark.id().labels());
        json.optional(
                "config",
                benchmark.id().config().isEmpty() ? null : benchmark.id().config());
        if (!benchmark.id().name().equals(benchmark.id().template())) {
            json.field("template", benchmark.id().template());
        }
        json.optional("command", benchmark.id().command());
        json.field("status", benchmark.status());
        json.optional("reason", benchmark.reason());
        json.object(
                "metrics",
                () -> benchmark.metrics().forEach((name, metric) -> json.object(name, () -> metric(metric))));
        json.optional("exit_codes", benchmark.exitCodes().isEmpty() ? null : benchmark.exitCodes());
        Timeline timeline = benchmark.timeline();
        if (timeline != null) {
            json.object("timeline", () -> timeline(timeline));
        }
    }

    private void timeline(Timeline timeline) {
        json.field("budget", timeline.budget());
        json.numbers("starts", timeline.size(), timeline::start, gap -> 1);
        json.numbers("gaps", timeline.size(), timeline::gap, gap -> 1);
        json.objects("marks", timeline.marks(), mark -> {
            json.field("gap", mark.gap());
            json.field("collection", mark.collection());
            json.field("control", mark.control());
            json.optional("stack", mark.stack().isEmpty() ? null : mark.stack());
        });
    }

    private void metric(Metric metric) {
        json.field("unit", metric.unit().symbol());
        json.field("better", metric.unit().better());
        json.optional("exact", metric.unit().exact() ? true : null);
        json.field("median", metric.median());
        Interval range = metric.reported() == null ? null : metric.reported().range();
        json.optional("low", range == null ? null : range.low());
        json.optional("high", range == null ? null : range.high());
        json.numbers("samples", metric.size(), metric::sample, metric::repeats);
        json.numbers("rounds", metric.size(), metric::round, metric::repeats);
    }

    private void bisection(Bisection bisection) {
        List<String> suspects =
                bisection.suspects().stream().map(Bisection.Commit::id).toList();
        json.field("first_slow", suspects.size() == 1 ? suspects.get(0) : null);
        json.field("suspects", suspects);
        json.field(
                "suspect_subjects",
                bisection.suspects().stream().map(Bisection.Commit::subject).toList());
        json.objects("steps", bisection.steps(), step -> {
            json.field("commit", step.commit().id());
            json.field("subject", step.commit().subject());
            json.field("finding", step.finding());
            json.field("detail", step.detail());
        });
    }

    private void source(Source source) {
        json.field("label", source.label());
        json.field("format", source.format());
        json.field("replicates", source.replicate());
        json.field("facts", source.facts());
    }

    private void gate(Gate gate) {
        json.field("fail_if_slower", gate.limit());
        json.field("statistic", gate.statistic());
        json.field("status", gate.standing());
        json.optional("applied", gate.applied() ? null : false);
        json.objects("checks", gate.checks(), check -> {
            json.field("name", check.name());
            json.field("status", check.standing());
            json.field("reason", check.reason());
        });
    }

    private void comparison(Comparison comparison, int first) {
        Identity candidate =
                result.benchmarks().get(first + comparison.candidate()).id();

        json.field("name", candidate.name());
        json.field("metric", comparison.metric());
        json.field(
                "baseline",
                result.benchmarks().get(first + comparison.baseline()).id().variant());
        json.field("candidate", candidate.variant());
        json.field("baseline_index", first + comparison.baseline());
        json.field("candidate_index", first + comparison.candidate());
        json.field("paired", comparison.evidence() instanceof Comparison.Paired);
        change(comparison.change());
        json.field("verdict", comparison.verdict());
        json.optional("doubt", comparison.evidence().doubt());
        if (comparison.evidence() instanceof Comparison.Unpaired unpaired) {
            json.field("rounds", null);
            json.field("p", unpaired.p());
            json.field("n", List.of(unpaired.baselineCount(), unpaired.candidateCount()));
            json.optional("all_equal", unpaired.allEqual() ? true : null);
            return;
        }
        Comparison.Paired paired = comparison.paired();
        json.field("rounds", paired.rounds());
        json.field("total_ratio", paired.totalRatio());
        json.field("p95_ratio", paired.p95Ratio());
        json.field("unseen_stall", paired.unseenStall());
        json.optional("carry_over", paired.carryOver());

        json.optional("more_rounds", paired.moreRounds());
        json.optional("gate", paired.standing());
    }

    private void change(Change change) {
        Interval interval = change.interval();
        Double low = interval == null ? null : interval.low();
        Double high = interval == null ? null : interval.high();
        json.field("ratio", change.isRatio() ? change.estimate() : null);
        json.field("low", change.isRatio() ? low : null);
        json.field("high", change.isRatio() ? high : null);
        if (!change.isRatio()) {
            json.field("difference", change.estimate());
            json.field("difference_low", low);
            json.field("difference_high", high);
        }
    }

    private void claim(Claim claim) {
        json.field("contract", claim.terms().contract());
        json.field("workload", claim.terms().workload());
        json.field("factor", claim.terms().factor());
        json.field("against", claim.terms().against());
        json.field("ratio", claim.ratio());
        json.field("status", claim.holds() ? Gate.Standing.PASSED : Gate.Standing.FAILED);
        json.field("reason", claim.reason());
    }
}
