package dev.tare.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Redaction;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import dev.tare.process.command.Hook;
import dev.tare.process.command.Job;
import dev.tare.process.command.ShellWords;
import dev.tare.process.launch.OutputTarget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to run: the options that can differ from one command to the next. */
@HelpSection(HelpSection.Heading.WHAT)
final class JobOptions {
    @Parameters(
            paramLabel = "COMMAND",
            arity = "1..*",
            description = "Each command in quotes. The first is the baseline.")
    List<String> commands = new ArrayList<>();

    @Option(
            names = {"-n", "--command-name"},
            paramLabel = "NAME",
            description = "A name to show instead of the command. Once per command.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "COMMAND",
            description = "One baseline for all other commands and parameter values.")
    @Nullable
    String reference;

    @Option(names = "--reference-name", paramLabel = "NAME", description = "A name for the reference.")
    @Nullable
    String referenceName;

    @Option(
            names = {"-s", "--setup"},
            paramLabel = "COMMAND",
            description = "Run before the first round.")
    @Nullable
    String setup;

    @Option(
            names = {"-p", "--prepare"},
            paramLabel = "COMMAND",
            description = "Run before every run. Once, or once per command.")
    List<String> prepare = new ArrayList<>();

    @Option(
            names = {"-C", "--conclude"},
            paramLabel = "COMMAND",
            description = "Run after every run. Once, or once per command.")
    List<String> conclude = new ArrayList<>();

    @Option(
            names = {"-c", "--cleanup"},
            paramLabel = "COMMAND",
            description = "Run after the last round, also after a failure or Ctrl-C.")
    @Nullable
    String cleanup;

    @Option(
            names = "--env",
            paramLabel = "'A=1 B=2'",
            description = "Variables for all commands and hooks. Repeatable.")
    List<String> assignments = new ArrayList<>();

    @Option(
            names = "--output",
            paramLabel = "WHERE",
            description = "null (default), pipe, inherit or ./FILE. Once, or once per command.")
    List<String> outputs = new ArrayList<>();

    @Option(names = "--show-output", description = "Show what commands print; the same as --output inherit.")
    boolean showOutput;

    @Mixin
    ParameterOptions parameters = new ParameterOptions();

    /**
     * The jobs, in the sets that the user means to compare: several commands within each parameter value; otherwise,
     * and with a reference, all together.
     *
     * @param shown where output goes that the user asks to see
     */
    List<List<Job>> jobs(OutputTarget shown, Redaction redaction) {
        if (referenceName != null && reference == null) {
            throw new UsageException("--reference-name needs --reference");
        }
        if (showOutput && !outputs.isEmpty()) {
            throw new UsageException("--show-output cannot be combined with --output");
        }
        List<Map<String, String>> combinations = parameters.combinations(commands.size());
        Slots slots = new Slots(reference != null, commands.size(), combinations.size());
        boolean parameterised = !combinations.getFirst().isEmpty();
        if (!parameterised && names.size() > commands.size()) {
            throw new UsageException("--command-name is given " + names.size() + " times, for "
                    + Numbers.count(commands.size(), "command"));
        }
        // Two names can become one when their paths are redacted.
        Set<String> taken = new TreeSet<>(Comparator.comparing(variant -> redaction.apply(variant)));
        List<Job> jobs = new ArrayList<>();
        if (reference != null) {
            jobs.add(job(identity(reference, referenceName, Map.of(), taken), slots, 0, shown));
        }
        Slots named = new Slots(false, commands.size(), combinations.size());
        for (int i = 0; i < commands.size() * combinations.size(); i++) {
            String name =
                    parameterised ? named.pick("--command-name", names, i) : i < names.size() ? names.get(i) : null;
            Identity identity =
                    identity(commands.get(i % commands.size()), name, combinations.get(i / commands.size()), taken);
            jobs.add(job(identity, slots, jobs.size(), shown));
        }
        return reference != null || commands.size() == 1
                ? List.of(jobs)
                : jobs.stream().gather(Gatherers.windowFixed(commands.size())).toList();
    }

    /** Values of variables are often secrets, and a result is made for sharing. */
    List<String> withoutValues(List<String> arguments) {
        List<String> masked = new ArrayList<>(arguments);
        for (String assignment : assignments) {
            String names = variables(List.of(assignment), Map.of()).keySet().stream()
                    .map(name -> name + "=...")
                    .collect(joining(" "));
            masked.replaceAll(argument -> argument.equals(assignment)
                    ? names
                    : argument.equals("--env=" + assignment) ? "--env=" + names : argument);
        }
        return masked;
    }

    private Job job(Identity identity, Slots slots, int index, OutputTarget shown) {
        Map<String, String> values = identity.labels();
        BiFunction<String, @Nullable String, @Nullable Hook> hook =
                (option, line) -> line == null ? null : new Hook(option, Identity.fill(line, values));
        String output = requireNonNullElse(slots.pick("--output", outputs, index), showOutput ? "inherit" : "null");
        return new Job(
                identity,
                requireNonNull(identity.command()),
                variables(assignments, values),
                hook.apply("--setup", setup),
                hook.apply("--prepare", slots.pick("--prepare", prepare, index)),
                hook.apply("--conclude", slots.pick("--conclude", conclude, index)),
                hook.apply("--cleanup", cleanup),
                sink(Identity.fill(output, values), shown),
                null);
    }

    /** The variant adds the parameters that the name does not show, and a number if it is still not unique. */
    private static Identity identity(
            String command, @Nullable String name, Map<String, String> values, Set<String> taken) {
        String template = requireNonNullElse(name, command);
        String filled = Identity.fill(template, values);
        StringJoiner hidden = new StringJoiner(", ", " (", ")").setEmptyValue("");
        values.forEach((parameter, value) -> {
            if (!template.contains("{" + parameter + "}")) {
                hidden.add(parameter + " = " + value);
            }
        });
        String variant = filled + hidden;
        if (!taken.add(variant)) {
            variant += " #" + (taken.size() + 1);
            taken.add(variant);
        }
        return new Identity(filled, variant, values, Map.of(), template, Identity.fill(command, values));
    }

    private static Map<String, String> variables(List<String> assignments, Map<String, String> values) {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String assignment : assignments) {
            for (String word : ShellWords.of(assignment).words()) {
                int equals = word.indexOf('=');
                if (equals < 1) {
                    throw new UsageException(
                            "--env needs NAME=VALUE, not '" + word + "'",
                            "quote a value that has spaces: --env \"A='x y'\"");
                }
                String name = word.substring(0, equals);
                if (variables.put(name, Identity.fill(word.substring(equals + 1), values)) != null) {
                    throw new UsageException(
                            "--env sets " + name + " twice, and it applies to all commands",
                            "to compare values, use: -L v 1,2 --env '" + name + "={v}'");
                }
            }
        }
        return variables;
    }

    private static OutputTarget sink(String where, OutputTarget shown) {
        return switch (where) {
            case "null" -> OutputTarget.NOWHERE;
            case "pipe" -> new OutputTarget.Pipe(chunk -> {});
            case "inherit" -> shown;
            default -> {
                if (!where.contains("/")) {
                    throw new UsageException(
                            "--output '" + where + "' is not null, pipe or inherit",
                            "for a file of that name, write ./" + where);
                }
                yield new OutputTarget.ToFile(Path.of(where));
            }
        };
    }

    /** The jobs that a repeatable option's values are dealt out to; a reference comes first. */
    private record Slots(boolean hasReference, int commands, int combinations) {
        @Nullable
        String pick(String option, List<String> values, int job) {
            int first = hasReference ? 1 : 0;
            if (values.size() <= 1) {
                return values.isEmpty() ? null : values.getFirst();
            }
            if (values.size() == first + commands * combinations) {
                return values.get(job);
            }
            if (values.size() == first + commands) {
                return values.get(job < first ? 0 : first + (job - first) % commands);
            }
            throw new UsageException(
                    option + " is given " + values.size() + " times",
                    "give it once, or " + (first + (commands == 1 ? combinations : commands))
                            + " times: once per command" + (hasReference ? ", the reference first" : ""));
        }
    }
}
