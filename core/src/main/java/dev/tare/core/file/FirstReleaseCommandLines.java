package dev.tare.core.file;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Setting;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first release recorded what a suite's entry asked for only as a command line, which it had itself spelled out.
 * This is the one place that reads such a line.
 */
public final class FirstReleaseCommandLines {
    private static final Pattern AGAINST = Pattern.compile(" --against (\\p{XDigit}{40,64})\\b");

    private FirstReleaseCommandLines() {}

    /** Whether an entry's command line says what its experiment says, in today's order or in that release's. */
    public static boolean spell(List<String> line, Experiment experiment) {
        return line.equals(experiment.commandLine()) || experiment.equals(parse(line));
    }

    static Result withExperiment(Result entry) {
        Environment environment = entry.environment();
        return environment.experiment() != null
                ? entry
                : entry.withEnvironment(
                        environment.requested(environment.commandLine(), parse(environment.commandLine())));
    }

    /** The baselines in a bundle's command for repeating its run. */
    static List<String> commits(String command) {
        return AGAINST.matcher(command).results().map(found -> found.group(1)).toList();
    }

    /** Null for a line that a user typed in another form, as a merged {@code tare jvm} has. */
    private static @Nullable Experiment parse(List<String> line) {
        Optional<ExperimentKind> kind = Stream.of(ExperimentKind.values())
                .filter(any -> line.indexOf("tare") == 0 && line.indexOf(any.toString()) == 1)
                .findFirst();
        if (kind.isEmpty()) {
            return null;
        }
        Experiment experiment = Experiment.of(kind.get());
        int next = 2;
        try {
            while (next < line.size() && !line.get(next).equals("--")) {
                String[] option = line.get(next++).split("=", 2);
                Setting<?> setting = option[0].startsWith("--")
                        ? kind.get().setting(option[0].substring(2)).orElse(null)
                        : null;
                if (setting == null) {
                    return null;
                }
                int end = option.length > 1 || setting.type().isFlag()
                        ? next
                        : Math.min(line.size(), next + setting.type().arity());
                experiment =
                        experiment.adding(setting, option.length > 1 ? List.of(option[1]) : line.subList(next, end));
                next = end;
            }
            return experiment.withWords(
                    kind.get().operands(), line.subList(Math.min(next + 1, line.size()), line.size()));
        } catch (UsageException otherForm) {
            return null;
        }
    }
}
