package dev.tare.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.judge.Claims;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Change;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Source;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Timeline;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results of every kind, measured by the real scheduler from scripted subjects. */
public final class Results {
    static final Environment MACHINE = new Environment(
            Instant.parse("2027-01-02T03:04:05Z"),
            "0.1.0",
            List.of("tare", "run", "--against", "main", "sort -n big.txt"),
            new Environment.Checkout("0123456789abcdef0123456789abcdef01234567", false),
            new Environment.Machine("Debian 12", "Linux 6.1", "amd64", "Example CPU @ 3 GHz", 8, 16L << 30),
            new Environment.Load(0.12, 0, 0.4));

    private Results() {}

    /** Takes about this long, and reports these other metrics. */
    static Subject subject(Identity id, double seconds, Outcome.Reading... others) {
        Random random = new Random(id.qualifiedName().hashCode());
        return subject(id, () -> {
            List<Outcome.Reading> readings = new ArrayList<>(List.of(others));
            readings.addFirst(new Outcome.Reading(
                    Metric.TIME, Unit.SECONDS, seconds * StrictMath.exp(0.01 * random.nextGaussian())));
            return new Outcome.Sample(readings, null);
        });
    }

    static Subject subject(Identity id, Supplier<Outcome> outcome) {
        return new Subject() {
            @Override
            public Identity identity() {
                return id;
            }

            @Override
            public Outcome run(Turn turn) {
                return outcome.get();
            }
        };
    }

    static Result measure(Plan plan, List<Group> groups) {
        long[] clock = {0};
        return new Scheduler(plan, 7, () -> clock[0] += 5_000_000, new Observer() {}).measure(groups);
    }

    public static Result of(List<Benchmark> benchmarks, List<Comparison> comparisons) {
        return Result.EMPTY
                .withEnvironment(MACHINE)
                .withSamples(null, benchmarks)
                .withVerdicts(comparisons, List.of(), List.of());
    }

    public static Benchmark timed(Identity id, double... seconds) {
        return new Benchmark(id, Status.OK, null, Map.of(Metric.TIME, Metric.of(Unit.SECONDS, seconds)), List.of());
    }

    static Identity command(String line) {
        return Identity.ofCommand(line, Map.of(), line);
    }

    /** The second is a tenth slower, the third the same, and the fourth fails. */
    static Result commands() {
        Group group = Group.of(
                subject(command("gzip -1"), 0.010),
                subject(command("gzip -9"), 0.011),
                subject(command("pigz"), 0.010),
                subject(command("zstd"), () -> new Outcome.Dropped(Status.FAILED, "status 127\nzstd: not found")));
        Rule gated = new Rule(0.05, 0.02, 1, false, Statistic.MEDIAN, 0.05);
        return measure(Plan.exactly(60, 0).under(gated), List.of(group))
                .withEnvironment(MACHINE)
                .noting(List.of("The disk was busy."));
    }

    /** A list and a map over four sizes, before and after a change that makes the list allocate. */
    public static Result scaling() {
        List<Group> groups = new ArrayList<>();
        for (String name : List.of("list", "map")) {
            for (int size : List.of(10, 100, 1000, 10_000)) {
                Identity id = Identity.withLabels(name, Map.of("size", String.valueOf(size)), Map.of("mode", "avgt"));
                boolean list = name.equals("list");
                double seconds = list ? size * 2e-9 : 1e-8 * StrictMath.log(size);
                groups.add(Group.of(
                        harness("main", subject(id, seconds, allocating(0))),
                        harness(
                                "working tree",
                                subject(
                                        id.withVariant("new"),
                                        seconds * (list ? 0.7 : 1),
                                        allocating(list ? 24 : 0)))));
            }
        }
        return measure(Plan.exactly(30, 0), groups).withEnvironment(MACHINE);
    }

    /** The author wins "sparse", loses "dense" and is behind on "tiny", where no verdict was sought. */
    public static Result matrix() {
        Result judged = measure(
                Plan.exactly(30, 0),
                List.of(
                        Group.of(
                                subject(cell("apply", "sparse", "ours"), 0.001, allocating(4096)),
                                subject(cell("apply", "sparse", "rope"), 0.003, allocating(90_000)),
                                subject(
                                        cell("apply", "sparse", "naive"),
                                        () -> new Outcome.Dropped(Status.EXCLUDED, "its output differs at byte 17"))),
                        Group.of(
                                subject(cell("apply", "dense", "ours"), 0.004),
                                subject(cell("apply", "dense", "rope"), 0.002),
                                subject(cell("apply", "dense", "naive"), 0.02))));
        List<Benchmark> benchmarks = new ArrayList<>(judged.benchmarks());
        List<Comparison> comparisons = new ArrayList<>(judged.comparisons());
        comparisons.add(new Comparison(
                benchmarks.size(),
                benchmarks.size() + 1,
                Metric.TIME,
                new Change(true, 0.8, null),
                Verdict.INCONCLUSIVE,
                new Comparison.Paired(3, null, null, 0, null, Comparison.Doubt.DESCRIPTIVE, null, null)));
        benchmarks.add(timed(cell("apply", "tiny", "ours"), 10e-6, 11e-6, 12e-6, 20e-6));
        benchmarks.add(timed(cell("apply", "tiny", "rope"), 8e-6, 9e-6, 9.4e-6, 10e-6));
        benchmarks.add(new Benchmark(
                cell("apply", "tiny", "naive"), Status.UNSUPPORTED, "it has no UTF-16 offsets", Map.of(), List.of()));
        for (String implementation : List.of("ours", "rope")) {
            Identity id = cell("validate", "sparse", implementation);
            Map<String, String> config = new TreeMap<>(id.config());
            config.put(MatrixCell.REPORT_ONLY, "they check different things");
            benchmarks.add(timed(id.withConfig(config), implementation.equals("ours") ? 9e-6 : 3e-6));
        }
        return judged.withEnvironment(MACHINE)
                .withSources(List.of(new Source("jvm", "jmh", Map.of("flags", "-Xms1g -Xmx1g"), "forks")))
                .withSamples(judged.measurement(), benchmarks)
                .withVerdicts(
                        comparisons,
                        List.of(),
                        Stream.of("sparse", "dense")
                                .map(row -> Claims.judge(new Claim.Terms("apply", row, 2, List.of("rope")), benchmarks))
                                .toList());
    }

    /** One phase of so many frames in two renderings. The first stalls once for 200 ms, during a collection. */
    static Result phases(int frames) {
        List<Benchmark> benchmarks = new ArrayList<>();
        for (String variant : List.of("naive", "isolated")) {
            boolean stalls = variant.equals("naive");
            double[] gaps = new double[frames];
            double[] starts = new double[frames];
            for (int i = 0; i < frames; i++) {
                gaps[i] = stalls && i == frames / 3 ? 0.2 : stalls && i % 30 == 0 ? 0.06 : 0.016 + i % 3 * 0.0007;
                starts[i] = i == 0 ? 0 : starts[i - 1] + gaps[i - 1];
            }
            List<Timeline.Mark> marks = stalls
                    ? List.of(new Timeline.Mark(frames / 3, true, false, List.of("Row.layout", "Chat.paint")))
                    : List.of();
            Map<String, Metric> metrics = new LinkedHashMap<>();
            metrics.put(
                    PhaseMetrics.P95, Metric.of(Unit.SECONDS, Sorted.of(gaps).nearestRank(0.95)));
            metrics.put(
                    PhaseMetrics.MAX, Metric.of(Unit.SECONDS, Sorted.of(gaps).max()));
            metrics.put(PhaseMetrics.COUNTER + "layouts", Metric.of(Unit.inferred(""), stalls ? 2400 : 24));
            benchmarks.add(new Benchmark(
                    Identity.withLabels("thinking", Map.of("scenario", "chat"), Map.of())
                            .withVariant(variant),
                    Status.OK,
                    null,
                    metrics,
                    List.of(),
                    new Timeline(1 / 60.0, starts, gaps, marks)));
        }
        return of(benchmarks, List.of());
    }

    static Result evidence() {
        return Result.EMPTY
                .withEnvironment(MACHINE)
                .withSources(List.of(new Source("toolchain", "versions", Map.of("java", "25.0.1"), "runs")))
                .noting(List.of("Only on this machine."))
                .joining(new Suite(
                        List.of(new Suite.Entry("compress", 3, commands()), new Suite.Entry("lookup", 0, scaling())),
                        MACHINE.date().plusSeconds(90),
                        3,
                        new Suite.Binding("tare.toml", List.of(), List.of(), List.of(), "tare evidence record")));
    }

    /** Every text that a user can choose is this one. */
    static Result named(String text) {
        Map<String, String> texts = Map.of(text, text);
        Identity id = new Identity(text, text, texts, texts, text, text);
        Outcome.Reading metric = new Outcome.Reading(text, new Unit(text, Unit.Better.LOWER, false), 1);
        Result findings = measure(
                Plan.exactly(20, 0),
                List.of(Group.of(
                        subject(id, 0.01, metric),
                        subject(id.withVariant(text + 2), 0.02, metric),
                        subject(id.withVariant(text + 3), () -> new Outcome.Dropped(Status.FAILED, text)))));
        List<Benchmark> benchmarks = new ArrayList<>(findings.benchmarks());
        benchmarks.add(timed(cell(text, text, text), 1, 2));
        benchmarks.add(new Benchmark(
                Identity.named(text), Status.OK, null, Map.of(text, Metric.of(metric.unit(), 1, 2)), List.of()));
        return findings.withSamples(findings.measurement(), benchmarks)
                .withSources(List.of(new Source(text, text, texts, text)))
                .noting(List.of(text))
                .withEnvironment(new Environment(MACHINE.date(), text, List.of(text), null, null, null));
    }

    /** So many benchmarks, each in two variants. Only "case 7" is slower. */
    public static Result many(int count) {
        List<Group> groups = IntStream.range(0, count)
                .mapToObj(i -> Group.of(
                        subject(Identity.named("case " + i).withVariant("old"), 1e-6),
                        subject(Identity.named("case " + i).withVariant("new"), i == 7 ? 2e-6 : 0.9e-6)))
                .toList();
        return measure(Plan.exactly(25, 0), groups).withEnvironment(MACHINE);
    }

    static String page(Result... results) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        HtmlReport.write(List.of(results), bytes);
        return bytes.toString(UTF_8);
    }

    /** Reports the subject's readings as a harness does, so that all of them are judged. */
    private static Subject harness(String variant, Subject subject) {
        return subject(Identity.named("bench").withVariant(variant), () -> {
            Outcome.Sample sample = (Outcome.Sample) subject.run(null);
            Map<String, Metric> metrics = new LinkedHashMap<>();
            sample.readings().forEach(one -> metrics.put(one.metric(), Metric.of(one.unit(), one.value())));
            return new Outcome.Sample(
                    sample.readings(),
                    null,
                    List.of(new Benchmark(subject.identity(), Status.OK, null, metrics, List.of())));
        });
    }

    private static Identity cell(String contract, String workload, String implementation) {
        return Identity.withLabels(
                        contract,
                        Map.of(MatrixCell.WORKLOAD, workload),
                        new TreeMap<>(Map.of(
                                MatrixCell.ROLE,
                                implementation.equals("ours") ? MatrixCell.OWN : MatrixCell.COMPETITOR,
                                MatrixCell.VERSION,
                                "1." + implementation.length())))
                .withVariant(implementation);
    }

    private static Outcome.Reading allocating(double bytes) {
        return new Outcome.Reading(Metric.ALLOC_BYTES, Unit.BYTES, bytes);
    }
}
