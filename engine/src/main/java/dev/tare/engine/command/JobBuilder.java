package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.CLEANUP;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.COMMAND_NAME;
import static dev.tare.core.experiment.Settings.CONCLUDE;
import static dev.tare.core.experiment.Settings.ENV;
import static dev.tare.core.experiment.Settings.EXPECT_OUTPUT;
import static dev.tare.core.experiment.Settings.OUTPUT;
import static dev.tare.core.experiment.Settings.PARAMETER_LIST;
import static dev.tare.core.experiment.Settings.PARAMETER_SCAN;
import static dev.tare.core.experiment.Settings.PREPARE;
import static dev.tare.core.experiment.Settings.REFERENCE;
import static dev.tare.core.experiment.Settings.REFERENCE_NAME;
import static dev.tare.core.experiment.Settings.SETUP;
import static dev.tare.core.experiment.Settings.SHOW_OUTPUT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ParameterGrid;
import dev.tare.core.experiment.Setting;
import dev.tare.core.file.Redaction;
import dev.tare.core.model.Identity;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import dev.tare.process.command.EnvSetting;
import dev.tare.process.command.Hook;
import dev.tare.process.command.Job;
import dev.tare.process.launch.OutputTarget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an experiment's jobs: each command with each combination of parameters, its name and its hooks. */
final class JobBuilder {
    /**
     * Finds {@code {name}}, in its first group, but passes over quoted text, as in {@code awk '{print}'}, and over what
     * shells, git and curl spell with braces, such as {@code ${HOME}} and {@code HEAD@{upstream}}.
     */
    private static final Pattern UNQUOTED_PLACEHOLDER =
            Pattern.compile("'[^']*+'|\"(?:[^\"\\\\]|\\\\.)*+\"|[$%@^]\\{|\\\\.|\\{([A-Za-z_][\\w-]*)}");

    private final Experiment experiment;
    private final Set<String> parameters;

    JobBuilder(Experiment experiment) {
        this.experiment = experiment;
        parameters = ParameterGrid.names(experiment);
    }

    /**
     * The jobs, in the sets that the user means to compare: several commands within each parameter value; otherwise,
     * and with a reference, all together.
     *
     * @param shown where output goes that the user asks to see
     */
    List<List<Job>> jobs(OutputTarget shown, Redaction redaction) {
        List<String> commands = experiment.get(COMMANDS);
        List<String> names = experiment.get(COMMAND_NAME);
        String reference = experiment.find(REFERENCE);
        if (commands.isEmpty()) {
            throw new UsageException(
                    "there is no COMMAND to measure", "give each in quotes, as in: tare run 'ls' 'ls -l'");
        }
        if (experiment.has(REFERENCE_NAME) && reference == null) {
            throw new UsageException("--reference-name needs --reference");
        }
        if (experiment.has(SHOW_OUTPUT) && experiment.has(OUTPUT)) {
            throw new UsageException("--show-output cannot be combined with --output");
        }
        List<Map<String, String>> combinations = ParameterGrid.of(experiment);
        Slots slots = new Slots(reference != null, commands.size(), combinations.size());
        boolean parameterised = experiment.has(PARAMETER_LIST, PARAMETER_SCAN);
        if (!parameterised && names.size() > commands.size()) {
            throw new UsageException("--command-name is given " + names.size() + " times, for "
                    + Numbers.count(commands.size(), "command"));
        }

        // Two names can become one when their paths are redacted.
        Set<String> taken = new TreeSet<>(Comparator.comparing(variant -> redaction.apply(variant)));
        List<Job> jobs = new ArrayList<>();
        if (reference != null) {
            jobs.add(job(
                    reference, identity(reference, experiment.find(REFERENCE_NAME), Map.of(), taken), slots, 0, shown));
        }
        int first = jobs.size();
        Slots named = new Slots(false, commands.size(), combinations.size());
        Set<List<Object>> made = new HashSet<>();
        for (int i = 0; i < commands.size() * combinations.size(); i++) {
            String command = commands.get(i % commands.size());
            String name = parameterised ? pick(COMMAND_NAME, named, i) : i < names.size() ? names.get(i) : null;
            List<String> texts = textsOf(command, name, slots, first + i);
            Map<String, String> values = new LinkedHashMap<>(combinations.get(i / commands.size()));
            values.keySet().removeIf(parameter -> !ParameterGrid.isUsed(parameter, texts));
            if (made.add(List.of(i % commands.size(), texts, values))) {
                jobs.add(job(command, identity(command, name, values, taken), slots, first + i, shown));
            }
        }
        return reference != null || commands.size() == 1 ? List.of(jobs) : bySharedValues(jobs);
    }

    /** Commands are compared within each value of the parameters that all of them use. */
    private static List<List<Job>> bySharedValues(List<Job> jobs) {
        Set<String> shared = new HashSet<>(jobs.getFirst().identity().labels().keySet());
        jobs.forEach(job -> shared.retainAll(job.identity().labels().keySet()));
        Map<Map<String, String>, List<Job>> sets = new LinkedHashMap<>();
        for (Job job : jobs) {
            Map<String, String> values = new HashMap<>(job.identity().labels());
            values.keySet().retainAll(shared);
            sets.computeIfAbsent(values, any -> new ArrayList<>()).add(job);
        }
        return List.copyOf(sets.values());
    }

    /** All that one job can have a placeholder in. */
    private List<String> textsOf(String command, @Nullable String name, Slots slots, int index) {
        return Stream.concat(
                        Stream.of(
                                        command,
                                        name,
                                        pick(PREPARE, slots, index),
                                        pick(CONCLUDE, slots, index),
                                        pick(OUTPUT, slots, index))
                                .filter(Objects::nonNull),
                        experiment.wordsOf(SETUP, CLEANUP, ENV, EXPECT_OUTPUT, BUILD).stream())
                .toList();
    }

    /** A shell would take a placeholder that is left over for a file's name, as in {@code rm -r {dir}/out}. */
    private void requireValues(List<String> texts, Map<String, String> values) {
        for (String text : texts) {
            Optional<String> missing = Stream.concat(
                            parameters.stream().filter(name -> ParameterGrid.isUsed(name, List.of(text))),
                            UNQUOTED_PLACEHOLDER
                                    .matcher(text)
                                    .results()
                                    .map(found -> found.group(1))
                                    .filter(Objects::nonNull))
                    .filter(name -> !values.containsKey(name))
                    .findFirst();
            if (missing.isPresent()) {
                String name = missing.get();
                throw parameters.contains(name)
                        ? new UsageException(
                                "{" + name + "} has no value in '" + text
                                        + "', since --reference runs once for all values",
                                "give the reference its own command or hook, without {" + name + "}")
                        : new UsageException(
                                "{" + name + "} has no value in '" + text + "'",
                                "give it values with -L " + name
                                        + " A,B or, if the braces are meant for the command, put them in quotes");
            }
        }
    }

    private Job job(String template, Identity identity, Slots slots, int index, OutputTarget shown) {
        Map<String, String> values = identity.labels();
        requireValues(textsOf(template, null, slots, index), values);
        BiFunction<Setting<?>, @Nullable String, @Nullable Hook> hook =
                (setting, line) -> line == null ? null : new Hook(setting.toString(), Identity.fill(line, values));
        String output =
                requireNonNullElse(pick(OUTPUT, slots, index), experiment.has(SHOW_OUTPUT) ? "inherit" : "null");
        Map<String, String> variables = EnvSetting.variables(experiment);
        variables.replaceAll((name, value) -> Identity.fill(value, values));
        return new Job(
                identity,
                requireNonNull(identity.command()),
                variables,
                hook.apply(SETUP, experiment.find(SETUP)),
                hook.apply(PREPARE, pick(PREPARE, slots, index)),
                hook.apply(CONCLUDE, pick(CONCLUDE, slots, index)),
                hook.apply(CLEANUP, experiment.find(CLEANUP)),
                sink(Identity.fill(output, values), shown),
                null);
    }

    private @Nullable String pick(Setting<List<String>> setting, Slots slots, int job) {
        return slots.pick(setting.toString(), experiment.get(setting), job);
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
