package dev.tare.core.experiment;

import dev.tare.core.model.UsageException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parameters, whose values replace {@code {name}} in commands, hooks and names. */
public final class ParameterGrid {
    private static final int MOST_COMBINATIONS = 100_000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})");

    private ParameterGrid() {}

    /** Every combination of the parameters that are used, with the first changing fastest. Without any, there is one, which is empty. */
    public static List<Map<String, String>> of(Experiment experiment) {
        int commands = experiment.get(Settings.COMMANDS).size();
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, List<String>> parameter : parameters(experiment).entrySet()) {
            if (!isUsed(parameter.getKey(), texts(experiment))) {
                continue;
            }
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

    /** Whether any of these texts has a placeholder for the parameter. */
    public static boolean isUsed(String parameter, List<String> texts) {
        return texts.stream().anyMatch(text -> text.contains("{" + parameter + "}"));
    }

    /** The names of all parameters, even of those that nothing uses. */
    public static Set<String> names(Experiment experiment) {
        return parameters(experiment).keySet();
    }

    /** All that can have a placeholder. */
    public static List<String> texts(Experiment experiment) {
        return experiment.wordsOf(
                Settings.COMMANDS,
                Settings.COMMAND_NAME,
                Settings.SETUP,
                Settings.PREPARE,
                Settings.CONCLUDE,
                Settings.CLEANUP,
                Settings.ENV,
                Settings.OUTPUT,
                Settings.EXPECT_OUTPUT,
                Settings.BUILD);
    }

    private static Map<String, List<String>> parameters(Experiment experiment) {
        List<String> lists = experiment.get(Settings.PARAMETER_LIST);
        List<String> scan = experiment.get(Settings.PARAMETER_SCAN);
        String step = experiment.find(Settings.PARAMETER_STEP_SIZE);
        if (step != null && scan.isEmpty()) {
            throw new UsageException("--parameter-step-size needs --parameter-scan");
        }

        Map<String, List<String>> parameters = new LinkedHashMap<>();
        for (int i = 0; i < scan.size(); i += 3) {
            add(parameters, scan.get(i), range(number(scan.get(i + 1)), number(scan.get(i + 2)), step));
        }
        for (int i = 0; i < lists.size(); i += 2) {
            add(parameters, lists.get(i), split(lists.get(i + 1)));
        }
        return parameters;
    }

    private static void add(Map<String, List<String>> parameters, String name, List<String> values) {
        if (parameters.put(name, values) != null) {
            throw new UsageException("the parameter '" + name + "' is given twice");
        }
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
