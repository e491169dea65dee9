package dev.tare.formats.read;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one of JMH's scores becomes a metric, with other code that the readers of JMH's formats share.
 *
 * @param factor converts the score into the unit
 */
record JmhScore(String metric, Unit unit, double factor) {
    static final String FORMAT = "JMH";
    static final String REPLICATES = "forks";

    private static final Pattern INSTRUMENTED = Pattern.compile("-agentlib:jdwp|-Xrunjdwp|jacoco|fastdebug|slowdebug");

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d+)?([eE][-+]?\\d+)?");

    /** Before 1.37 a profiler's labels began with a middle dot, and a percentile's with its method's name and one. */
    private static final Pattern OLD_PREFIX = Pattern.compile("^(.*[^\\p{ASCII}]|\\?+)(?=p[01]\\.\\d)|^[^\\w]+");

    /** Parameters are sorted, since only some of JMH's formats keep their order. */
    static Identity identity(String benchmark, Map<String, String> config, Map<String, String> parameters) {
        return Identity.withLabels(benchmark, new TreeMap<>(parameters), config);
    }

    /** A single thread is not recorded, since JMH's closing table never gives the number of threads. */
    static Map<String, String> config(String mode, String threads) {
        return threads.isEmpty() || threads.equals("1")
                ? Map.of("mode", mode)
                : new TreeMap<>(Map.of("mode", mode, "threads", threads));
    }

    /** The label is that of a secondary result, or empty for the primary one. */
    static JmhScore score(String label, String scoreUnit) {

        String name = OLD_PREFIX.matcher(label).replaceFirst("");
        String[] parts = scoreUnit.split("/", -1);
        double above = TimeUnits.seconds(parts[0]);
        double below = parts.length == 2 ? TimeUnits.seconds(parts[1]) : Double.NaN;
        if (!Double.isNaN(above) && (parts.length == 1 || parts[1].equals("op"))) {
            return new JmhScore(name.isEmpty() ? Metric.TIME : name, Unit.SECONDS, above);
        }
        if (parts[0].equals("ops") && !Double.isNaN(below)) {
            return new JmhScore(name.isEmpty() ? Metric.THROUGHPUT : name, Unit.inferred("ops/s"), 1 / below);
        }
        if (name.equals("gc.alloc.rate.norm")) {
            return new JmhScore(Metric.ALLOC_BYTES, Unit.BYTES, 1);
        }
        // Allocating faster is as often a sign of faster code as of worse code.
        return scoreUnit.equals("MB/sec")
                ? new JmhScore(name, new Unit("B/s", Unit.Better.UNKNOWN, false), 1 << 20)
                : new JmhScore(name.isEmpty() ? scoreUnit : name, Unit.inferred(scoreUnit), 1);
    }

    /** JMH prints in the user's locale, and never groups thousands. */
    static double number(String text) {
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    }

    static void describeJvm(String version, String options, BenchmarkCollector found) {
        found.fact(Source.TOOLCHAIN, version);
        Matcher instrumented = INSTRUMENTED.matcher(version + " " + options);
        if (instrumented.find()) {
            found.instrumented(instrumented.group());
        }
    }

    void addSummary(BenchmarkCollector.Entry entry, double score, double error) {
        entry.add(metric, unit, Estimate.around(score * factor, error * factor));
    }

    /** Adds a row of a table or of a CSV file. The name of a secondary result ends in {@code :label}. */
    static void addRow(
            String name,
            Map<String, String> config,
            Map<String, String> parameters,
            double score,
            double error,
            String unit,
            BenchmarkCollector found) {
        String[] parts = name.split(":", 2);
        score(parts.length == 1 ? "" : parts[1], unit)
                .addSummary(found.benchmark(identity(parts[0], config, parameters)), score, error);
    }

    /** Whether a benchmark's own score can have this unit, which is so for a time and for a rate of operations. */
    static boolean isPrimaryUnit(String scoreUnit) {
        return Set.of(Metric.TIME, Metric.THROUGHPUT).contains(score("", scoreUnit).metric);
    }
}
