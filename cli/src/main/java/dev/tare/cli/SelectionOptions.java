package dev.tare.cli;

import dev.tare.core.model.UsageException;
import dev.tare.jvm.rounds.JvmSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which JVM benchmarks run, and for how long. */
@HelpSection(HelpSection.Heading.WHAT)
final class SelectionOptions {
    @Option(
            names = "--bench",
            paramLabel = "REGEX",
            description = "Run only the benchmarks in whose name, as --list shows it, this is found. Repeatable.")
    List<String> filters = new ArrayList<>();

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=A,B",
            description = "Use these values for a @Param. Repeatable.")
    List<String> parameters = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "METHOD", description = "Compare the other methods with this one.")
    @Nullable
    String baseline;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Values.PositiveCount.class,
            description = "Run exactly N rounds of fresh forks, instead of until the answer is known.")
    @Nullable
    Integer count;

    @Option(names = "--smoke", description = "Run each benchmark once, and a matrix's whole gate. Record no timing.")
    boolean smoke;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description =
                    "Fail a benchmark whose setup or call takes longer than this (default: its @Timeout, or 60s).")
    @Nullable
    Duration timeout;

    JvmSettings settings(@Nullable Duration maxTime) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String parameter : parameters) {
            String[] parts = parameter.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new UsageException("-p " + parameter + " needs a name and its values, such as -p size=100,1000");
            }
            values.computeIfAbsent(parts[0].strip(), name -> new ArrayList<>())
                    .addAll(List.of(parts[1].split(",", -1)));
        }
        for (String filter : filters) {
            try {
                Pattern.compile(filter);
            } catch (PatternSyntaxException e) {
                throw new UsageException("--bench '" + filter + "' is not a regular expression: " + e.getDescription());
            }
        }
        return new JvmSettings(
                filters.isEmpty() ? null : Pattern.compile(String.join("|", filters)),
                values,
                baseline,
                smoke,
                count,
                timeout,
                maxTime);
    }
}
