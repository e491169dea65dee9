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
import dev.tare.core.model.Source;
import dev.tare.core.model.Timeline;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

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
        json.object("environment", () -> environment(result.environment()));
        json.field("alpha", result.rule().alpha());
        json.field("threshold", result.rule().threshold());
        json.field("alpha_shared_by", result.rule().sharedBy());
        json.field("interval", result.rule().fixedCount() ? "fixed" : "anytime");
        json.field("statistic", result.rule().statistic());
        json.objects("gates", result.gates(), this::gate);
        if (!result.claims().isEmpty()) {
            json.objects("claims", result.claims(), this::claim);
        }
        if (!result.sources().isEmpty()) {
            json.objects("sources", result.sources(), this::source);
        }
        json.objects("benchmarks", result.benchmarks(), this::benchmark);
        json.objects("comparisons", result.comparisons(), this::comparison);
        json.field("caveats", result.caveats());
        Bisection bisection = result.bisection();
        if (bisection != null) {
            json.object("bisect", () -> bisection(bisection));
        }
        Measurement measurement = result.measurement();
        if (measurement != null) {
            json.object("measurement", () -> measurement(measurement));
        }
    }

    private void environment(Environment environment) {
        Environment.Checkout checkout = environment.checkout();
        Environment.Machine machine = environment.machine();
        Environment.Load load = environment.load();
        json.field("date", environment.date().toString());
        json.field("tare_version", environment.tareVersion());
        json.field("command_line", environment.commandLine());
        json.optional(
                "seed",
                result.measurement() == null ? null : result.measurement().seed());
        json.field("commit", checkout == null ? null : checkout.commit());
        json.field("dirty", checkout == null ? null : checkout.dirty());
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
        json.objects("steps", bisection.steps(), step -> {
            json.field("commit", step.commit().id());
            json.field("finding", step.finding());
            json.field("detail", step.detail());
        });
    }

    private void source(Source source) {
        json.field("label", source.label());
        json.field("format", source.format());
        json.field("facts", source.facts());
    }

    private void gate(Gate gate) {
        json.field("fail_if_slower", gate.limit());
        json.field("statistic", gate.statistic());
        json.field("status", gate.standing());
        json.objects("checks", gate.checks(), check -> {
            json.field("name", check.name());
            json.field("status", check.standing());
            json.field("reason", check.reason());
        });
    }

    private void comparison(Comparison comparison) {
        Identity candidate = result.benchmarks().get(comparison.candidate()).id();

        json.field("name", candidate.name());
        json.field("metric", comparison.metric());
        json.field(
                "baseline", result.benchmarks().get(comparison.baseline()).id().variant());
        json.field("candidate", candidate.variant());
        json.field("baseline_index", comparison.baseline());
        json.field("candidate_index", comparison.candidate());
        json.field("paired", comparison.evidence() instanceof Comparison.Paired);
        change(comparison.change());
        json.field("verdict", comparison.verdict());
        json.optional("doubt", comparison.evidence().doubt());
        if (comparison.evidence() instanceof Comparison.Unpaired unpaired) {
            json.field("rounds", null);
            json.field("p", unpaired.p());
            json.field("n", List.of(unpaired.baselineCount(), unpaired.candidateCount()));
            return;
        }
        Comparison.Paired paired = comparison.paired();
        json.field("rounds", paired.rounds());
        json.field("total_ratio", paired.totalRatio());
        json.field("p95_ratio", paired.p95Ratio());
        json.field("unseen_stall", paired.unseenStall());
        json.optional("carry_over", paired.carryOver());

        json.optional("more_rounds", paired.moreRounds());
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
