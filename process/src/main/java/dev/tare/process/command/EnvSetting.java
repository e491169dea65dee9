package dev.tare.process.command;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Settings;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that an experiment gives its commands. Their values are often secrets, and a result is made for sharing. */
public final class EnvSetting {
    private EnvSetting() {}

    /** Throws {@link UsageException} for anything but assignments to different names. */
    public static Map<String, String> variables(Experiment experiment) {
        return parse(experiment.get(Settings.ENV));
    }

    /** The experiment as it is recorded. */
    public static Experiment withoutValues(Experiment experiment) {
        return experiment.has(Settings.ENV)
                ? experiment.with(Settings.ENV, masked(experiment.get(Settings.ENV)))
                : experiment;
    }

    /** A command line that the user typed for this experiment, as it is recorded. */
    public static List<String> withoutValues(List<String> arguments, Experiment experiment) {
        List<String> recorded = new ArrayList<>(arguments);
        for (String given : experiment.get(Settings.ENV)) {
            String names = String.join(" ", masked(List.of(given)));
            recorded.replaceAll(word -> word.equals(given)
                    ? names
                    : word.equals(Settings.ENV + "=" + given) ? Settings.ENV + "=" + names : word);
        }
        return recorded;
    }

    private static List<String> masked(List<String> assignments) {
        return parse(assignments).keySet().stream().map(name -> name + "=...").toList();
    }

    private static Map<String, String> parse(List<String> assignments) {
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
                if (variables.put(name, word.substring(equals + 1)) != null) {
                    throw new UsageException(
                            "--env sets " + name + " twice, and it applies to all commands",
                            "to compare values, use: -L v 1,2 --env '" + name + "={v}'");
                }
            }
        }
        return variables;
    }
}
