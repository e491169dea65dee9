package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How one of JMH's scores becomes a metric, with other code that the readers of JMH's formats share.
 *
 * @param factor converts the score into the unit
 */
record JmhScore(String metric, Unit unit, double factor) {
    static final Set<String> MODES = Set.of("thrpt", "avgt", "sample", "ss");

    /** JMH prints a score that would round to 0.000 as an order of magnitude, such as "≈ 10⁻⁴". */
    static final Printed TOO_SMALL = new Printed(0, 0.001);

    static final String TOO_SMALL_REASON =
            "JMH printed only its order of magnitude; use -rf json, or a smaller unit with -tu";

    private static final Unit RATE = Unit.inferred("ops/s");
    private static final Map<String, Map<String, String>> SINGLE_THREADED =
            MODES.stream().collect(Collectors.toMap(mode -> mode, mode -> Map.of("mode", mode)));

    private static final Pattern INSTRUMENTED = Pattern.compile("-agentlib:jdwp|-Xrunjdwp|jacoco|fastdebug|slowdebug");

    /** Before 1.37 a profiler's labels began with a middle dot, and a percentile's with its method's name and one. */
    private static final Pattern OLD_PREFIX = Pattern.compile("^(.*[^\\p{ASCII}]|\\?+)(?=p[01]\\.\\d)|^[^\\w]+");

    /** Parameters are sorted, since only some of JMH's formats keep their order. */
    static Identity identity(String benchmark, Map<String, String> config, Map<String, String> parameters) {
        return Identity.withLabels(benchmark, parameters.isEmpty() ? Map.of() : new TreeMap<>(parameters), config);
    }

    /** A single thread is not recorded, since JMH's closing table never gives the number of threads. */
    static Map<String, String> config(String mode, String threads) {
        return threads.isEmpty() || threads.equals("1")
                ? SINGLE_THREADED.getOrDefault(mode, Map.of("mode", mode))
                : new TreeMap<>(Map.of("mode", mode, "threads", threads));
    }

    /** The label is that of a secondary result, or empty for the primary one. */
    static JmhScore score(String label, String scoreUnit) {
        String name = label.isEmpty() ? "" : OLD_PREFIX.matcher(label).replaceFirst("");
        String[] parts = scoreUnit.split("/", -1);
        double above = TimeUnits.seconds(parts[0]);
        double below = parts.length == 2 ? TimeUnits.seconds(parts[1]) : Double.NaN;
        if (!Double.isNaN(above) && (parts.length == 1 || parts[1].equals("op"))) {
            return new JmhScore(name.isEmpty() ? Metric.TIME : name, Unit.SECONDS, above);
        }
        if (parts[0].equals("ops") && !Double.isNaN(below)) {
            return new JmhScore(name.isEmpty() ? Metric.THROUGHPUT : name, RATE, 1 / below);
        }
        if (name.equals("gc.alloc.rate.norm")) {
            return new JmhScore(Metric.ALLOC_BYTES, Unit.BYTES, 1);
        }
        // Allocating faster is as often a sign of faster code as of worse code.
        return scoreUnit.equals("MB/sec")
                ? new JmhScore(name, new Unit("B/s", Unit.Better.UNKNOWN, false), 1 << 20)
                : new JmhScore(name.isEmpty() ? scoreUnit : name, Unit.inferred(scoreUnit), 1);
    }

    /** A score in JMH's console output, which has the decimal mark of the user's locale. */
    static Printed printed(String score) {
        return score.contains(" ") ? TOO_SMALL : Printed.of(score);
    }

    static void describeJvm(String version, String options, BenchmarkCollector found) {
        found.fact(Source.TOOLCHAIN, version);
        Matcher instrumented = INSTRUMENTED.matcher(version + " " + options);
        if (instrumented.find()) {
            found.instrumented(instrumented.group());
        }
    }

    /** A profiler's count of bytes or events that prints as zero is taken for zero, and a time is not. */
    Printed convert(Printed score) {
        boolean isCount = !unit.equals(Unit.SECONDS) && !unit.equals(RATE);
        return isCount && score.value() == 0 ? new Printed(0, 0) : score.times(factor);
    }

    /** Whether a benchmark's own score can have this unit, which is so for a time and for a rate of operations. */
    static boolean isPrimaryUnit(String scoreUnit) {
        String metric = score("", scoreUnit).metric;
        return metric.equals(Metric.TIME) || metric.equals(Metric.THROUGHPUT);
    }
}
