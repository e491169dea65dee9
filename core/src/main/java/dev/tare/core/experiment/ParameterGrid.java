package dev.tare.core.experiment;

import dev.tare.core.model.UsageException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parameters, whose values replace {@code {name}} in commands, hooks and names. */
public final class ParameterGrid {
    private static final int MOST_COMBINATIONS = 100_000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})");

    private ParameterGrid() {}

    /** Every combination, with the first parameter changing fastest; one empty combination without parameters. */
    public static List<Map<String, String>> of(Experiment experiment) {
        int commands = experiment.get(Settings.COMMANDS).size();
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, List<String>> parameter : parameters(experiment).entrySet()) {
            checkSize(BigDecimal.valueOf(
                    (long) commands * combinations.size() * parameter.getValue().size()));
            List<Map<String, String>> longer = new ArrayList<>();
            for (String value : parameter.getValue()) {
                for (Map<String, String> earlier : combinations) {
                    Map<String, String> combination = new LinkedHashMap<>(earlier);
                    combination.put(parameter.getKey(), value);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    private static Map<String, List<String>> parameters(Experiment experiment) {
        List<String> lists = experiment.get(Settings.PARAMETER_LIST);
        List<String> scan = experiment.get(Settings.PARAMETER_SCAN);
        String step = experiment.find(Settings.PARAMETER_STEP_SIZE);
        if (step != null && scan.isEmpty()) {
            throw new UsageException("--parameter-step-size needs --parameter-scan");
        }
        if (scan.size() > 3) {
            throw new UsageException(
                    "--parameter-scan can be given once", "use --parameter-list for further parameters");
        }
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        if (!scan.isEmpty()) {
            parameters.put(scan.get(0), range(number(scan.get(1)), number(scan.get(2)), step));
        }
        for (int i = 0; i < lists.size(); i += 2) {
            if (parameters.put(lists.get(i), split(lists.get(i + 1))) != null) {
                throw new UsageException("the parameter '" + lists.get(i) + "' is given twice");
            }
        }
        return parameters;
    }

    private static List<String> range(BigDecimal min, BigDecimal max, @Nullable String step) {
        if (step == null && (min.scale() > 0 || max.scale() > 0)) {
            throw new UsageException("a scan over fractions needs --parameter-step-size");
        }
        BigDecimal by = step == null ? BigDecimal.ONE : number(step);
        if (by.signum() <= 0) {
            throw new UsageException("--parameter-step-size must be more than zero");
        }
        if (max.compareTo(min) < 0) {
            throw new UsageException("the scan is empty: its maximum " + max + " is below its minimum " + min);
        }
        checkSize(max.subtract(min).divideToIntegralValue(by).add(BigDecimal.ONE));
        return Stream.iterate(min, value -> value.compareTo(max) <= 0, by::add)
                .map(BigDecimal::toPlainString)
                .toList();
    }

    /** A backslash escapes a comma or another backslash, and is otherwise itself. */
    private static List<String> split(String list) {
        List<String> values = new ArrayList<>();
        StringBuilder value = new StringBuilder();
        for (int i = 0; i < list.length(); i++) {
            if (list.startsWith("\\,", i) || list.startsWith("\\\\", i)) {
                value.append(list.charAt(++i));
            } else if (list.charAt(i) == ',') {
                values.add(value.toString());
                value.setLength(0);
            } else {
                value.append(list.charAt(i));
            }
        }
        values.add(value.toString());
        return values;
    }

    private static BigDecimal number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            throw new UsageException("a scan needs numbers such as 1 or 0.5, not '" + text + "'");
        }
        return new BigDecimal(text);
    }

    private static void checkSize(BigDecimal benchmarks) {
        if (benchmarks.compareTo(BigDecimal.valueOf(MOST_COMBINATIONS)) > 0) {
            throw new UsageException("the parameters make " + benchmarks.toBigInteger()
                    + " benchmarks, and the limit is " + MOST_COMBINATIONS);
        }
    }
}
