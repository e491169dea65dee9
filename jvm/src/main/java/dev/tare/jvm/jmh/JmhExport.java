package dev.tare.jvm.jmh;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Json;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.jvm.forks.PreparedSide;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** A result as JMH's {@code -rf json} would have it, for the dashboards that read that. Each fork is one iteration. */
public final class JmhExport {
    /** JMH's confidence level. */
    private static final double CONFIDENCE = 0.999;

    private static final List<Double> PERCENTILES =
            List.of(0.0, 50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);
    private static final Map<String, Double> SECONDS =
            Map.of("ns", 1e-9, "us", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "hr", 3600.0, "day", 86400.0);

    private JmhExport() {}

    public static void write(Result result, OutputStream stream) throws IOException {
        Stream<Benchmark> timed = result.benchmarks().stream().filter(one -> one.isOk() && one.time() != null);
        Json.array(stream, timed.map(benchmark -> entry(benchmark, result)).toList());
    }

    private static Map<String, Object> entry(Benchmark benchmark, Result result) {
        Identity id = benchmark.id();
        Map<String, String> facts = result.sources().stream()
                .filter(source -> source.label().equals(id.variant()))
                .findFirst()
                .orElse(result.sources().getFirst())
                .facts();
        String mode = id.config().getOrDefault(JmhCase.MODE, "avgt");
        String unit = id.config().getOrDefault(Identity.TIME_UNIT, "ns");

        Metric time = requireNonNull(benchmark.time());
        Map<String, String> parameters = new TreeMap<>(id.labels());
        parameters.remove(JmhCase.MODE, mode);
        if (result.sources().size() > 1 || MatrixCell.of(benchmark).isPresent()) {
            parameters.putIfAbsent("variant", id.variant());
        }
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("jmhVersion", facts.getOrDefault(PreparedSide.JMH_VERSION, ""));
        entry.put("benchmark", id.comparableName());
        entry.put("mode", mode);
        entry.put("threads", Integer.parseInt(id.config().getOrDefault(JmhCase.THREADS, "1")));
        entry.put("forks", time.meansOfRounds().size());
        entry.put("jvm", "java");
        entry.put("jvmArgs", flags(id.config(), facts));
        entry.put("jdkVersion", facts.getOrDefault(PreparedSide.JDK_VERSION, ""));
        entry.put("vmName", facts.getOrDefault(Source.TOOLCHAIN, "").replaceFirst(" \\S+$", ""));
        entry.put("vmVersion", facts.getOrDefault(Source.TOOLCHAIN, "").replaceFirst(".* ", ""));
        entry.put("warmupIterations", 1);
        entry.put("warmupTime", id.config().getOrDefault(Identity.WARMUP, ""));
        entry.put("warmupBatchSize", 1);
        entry.put("measurementIterations", 1);
        entry.put("measurementTime", mode.equals("ss") ? "single-shot" : "in turns");
        entry.put("measurementBatchSize", 1);
        if (!parameters.isEmpty()) {
            entry.put("params", parameters);
        }
        Metric primary =
                mode.equals("thrpt") ? requireNonNull(benchmark.metrics().get(Metric.THROUGHPUT)) : time;
        entry.put("primaryMetric", inTimeUnit(primary, unit));
        Map<String, Object> secondary = new LinkedHashMap<>();
        benchmark.metrics().forEach((name, metric) -> {
            if (name.equals(Metric.ALLOC_BYTES)) {
                secondary.put("gc.alloc.rate.norm", metric(metric, 1, "B/op"));
            } else if (name.equals(Metric.ALLOCS)) {
                secondary.put("gc.alloc.count.norm", metric(metric, 1, "allocs/op"));
            } else if (name.startsWith(":")) {
                secondary.put(name.substring(1), inTimeUnit(metric, unit));
            }
        });
        entry.put("secondaryMetrics", secondary);
        return entry;
    }

    private static List<String> flags(Map<String, String> config, Map<String, String> facts) {
        return Stream.of(config.get(Identity.ADDED_FLAGS), config.get(Identity.FORK_FLAGS), facts.get(Source.JVM_ARGS))
                .filter(flags -> flags != null && !flags.isEmpty())
                .flatMap(flags -> Stream.of(flags.split(" (?=-)", -1)))
                .toList();
    }

    private static Map<String, Object> inTimeUnit(Metric metric, String unit) {
        double seconds = SECONDS.getOrDefault(unit, 1.0);
        return switch (metric.unit().symbol()) {
            case "s" -> metric(metric, 1 / seconds, unit + "/op");
            case "ops/s" -> metric(metric, seconds, "ops/" + unit);
            default -> metric(metric, 1, metric.unit().symbol());
        };
    }

    private static Map<String, Object> metric(Metric metric, double factor, String unit) {
        double[] forks = Arrays.stream(metric.meansOfRounds().samples())
                .map(value -> value * factor)
                .toArray();
        ListStatistics statistics = new ListStatistics(forks);
        Map<String, Object> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(rank -> percentiles.put(String.valueOf(rank), statistics.getPercentile(rank)));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("score", statistics.getMean());
        fields.put("scoreError", number(statistics.getMeanErrorAt(CONFIDENCE)));
        double[] interval = statistics.getConfidenceIntervalAt(CONFIDENCE);
        fields.put("scoreConfidence", List.of(number(interval[0]), number(interval[1])));
        fields.put("scorePercentiles", percentiles);
        fields.put("scoreUnit", unit);
        fields.put("rawData", Arrays.stream(forks).mapToObj(List::of).toList());
        return fields;
    }

    /** JMH writes NaN as a string, since JSON has no such number. */
    private static Object number(double value) {
        return Double.isNaN(value) ? "NaN" : value;
    }
}
