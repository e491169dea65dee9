package dev.tare.formats.read;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What JMH's three outputs share: one of its scores in tare's terms.
 *
 * @param factor turns the score into the unit
 */
record JmhScore(String metric, Unit unit, double factor) {
    static final String FORMAT = "JMH";
    static final String REPLICATES = "forks";

    private static final Pattern INSTRUMENTED = Pattern.compile("-agentlib:jdwp|-Xrunjdwp|jacoco|fastdebug|slowdebug");

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d+)?([eE][-+]?\\d+)?");

    /** Before 1.37 a profiler's labels began with a middle dot, and a percentile's with its method's name and one. */
    private static final Pattern OLD_PREFIX = Pattern.compile("^(.*[^\\p{ASCII}]|\\?+)(?=p[01]\\.\\d)|^[^\\w]+");

    /** Parameters are sorted, as only some of the outputs have them. */
    static Identity identity(String benchmark, Map<String, String> config, Map<String, String> parameters) {
        return Identity.withLabels(benchmark, new TreeMap<>(parameters), config);
    }

    /** One thread is left unsaid, since the closing table never gives the number. */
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

    /** A row of a table or a CSV file, whose name may end in {@code :label}. */
    static void addRow(
            String name,
            Map<String, String> config,
            Map<String, String> parameters,
            double score,
            double error,
            String unit,
            BenchmarkCollector found) {
        int colon = name.indexOf(':');
        JmhScore meaning = score(colon < 0 ? "" : name.substring(colon + 1), unit);
        found.benchmark(identity(colon < 0 ? name : name.substring(0, colon), config, parameters))
                .add(meaning.metric, meaning.unit, Estimate.around(score * meaning.factor, error * meaning.factor));
    }
}
