package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.CLEANUP;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.COMMAND_NAME;
import static dev.tare.core.experiment.Settings.CONCLUDE;
import static dev.tare.core.experiment.Settings.OUTPUT;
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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** Makes an experiment's jobs: each command with each combination of parameters, its name and its hooks. */
final class JobBuilder {
    private final Experiment experiment;

    JobBuilder(Experiment experiment) {
        this.experiment = experiment;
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
        boolean parameterised = !combinations.getFirst().isEmpty();
        if (!parameterised && names.size() > commands.size()) {
            throw new UsageException("--command-name is given " + names.size() + " times, for "
                    + Numbers.count(commands.size(), "command"));
        }
        // Two names can become one when their paths are redacted.
        Set<String> taken = new TreeSet<>(Comparator.comparing(variant -> redaction.apply(variant)));
        List<Job> jobs = new ArrayList<>();
        if (reference != null) {
            jobs.add(job(identity(reference, experiment.find(REFERENCE_NAME), Map.of(), taken), slots, 0, shown));
        }
        Slots named = new Slots(false, commands.size(), combinations.size());
        for (int i = 0; i < commands.size() * combinations.size(); i++) {
            String name = parameterised ? pick(COMMAND_NAME, named, i) : i < names.size() ? names.get(i) : null;
            Identity identity =
                    identity(commands.get(i % commands.size()), name, combinations.get(i / commands.size()), taken);
            jobs.add(job(identity, slots, jobs.size(), shown));
        }
        return reference != null || commands.size() == 1
                ? List.of(jobs)
                : jobs.stream().gather(Gatherers.windowFixed(commands.size())).toList();
    }

    private Job job(Identity identity, Slots slots, int index, OutputTarget shown) {
        Map<String, String> values = identity.labels();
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
