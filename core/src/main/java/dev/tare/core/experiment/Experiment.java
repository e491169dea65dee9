package dev.tare.core.experiment;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to measure, how, and what to hold it to. Immutable: each {@code with} returns another experiment.
 *
 * @param words the value of each setting that is given, as it was spelled
 */
public record Experiment(ExperimentKind kind, Map<Setting<?>, List<String>> words) {
    /** Throws {@link UsageException} for a setting that does not apply to the kind, or a value that it cannot have. */
    public Experiment {
        Map<Setting<?>, List<String>> ordered = new LinkedHashMap<>();
        for (Setting<?> setting : kind.settings()) {
            List<String> given = words.get(setting);
            if (given != null && (setting.type().isFlag() || !given.isEmpty())) {
                check(setting, given);
                ordered.put(setting, List.copyOf(given));
            }
        }
        for (Setting<?> setting : words.keySet()) {
            if (!ordered.containsKey(setting) && !kind.settings().contains(setting)) {
                throw new UsageException(setting + " does not apply to tare " + kind);
            }
        }
        words = Collections.unmodifiableMap(ordered);
    }

    public static Experiment of(ExperimentKind kind) {
        return new Experiment(kind, Map.of());
    }

    /** With this value in place of any that the setting had. */
    public <T> Experiment with(Setting<T> setting, T value) {
        return Boolean.FALSE.equals(value)
                ? without(setting)
                : withWords(setting, setting.type().printer().apply(value));
    }

    /** The same for a value as people type it, such as {@code 5%}. */
    public Experiment withWords(Setting<?> setting, List<String> value) {
        Map<Setting<?>, List<String>> more = new LinkedHashMap<>(words);
        more.put(setting, value);
        return new Experiment(kind, more);
    }

    /** As one more occurrence on a command line: it adds to a setting that repeats, and replaces any other. */
    public Experiment adding(Setting<?> setting, List<String> value) {
        List<String> earlier = setting.type().repeats() ? words.getOrDefault(setting, List.of()) : List.of();
        return withWords(
                setting, Stream.concat(earlier.stream(), value.stream()).toList());
    }

    public Experiment without(Setting<?>... settings) {
        Map<Setting<?>, List<String>> rest = new LinkedHashMap<>(words);
        Stream.of(settings).forEach(rest::remove);
        return new Experiment(kind, rest);
    }

    /** Whether any of these is given. */
    public boolean has(Setting<?>... settings) {
        return Stream.of(settings).anyMatch(words::containsKey);
    }

    /** Its value or its fallback. Throws {@link UsageException} where it has neither. */
    public <T> T get(Setting<T> setting) {
        T value = find(setting);
        if (value == null) {
            throw new UsageException(
                    "tare " + kind + " needs " + setting + " " + setting.label(), "see 'tare " + kind + " --help'");
        }
        return value;
    }

    /** Its value, its fallback or null. */
    public <T> @Nullable T find(Setting<T> setting) {
        List<String> given = words.get(setting);
        return given == null ? setting.fallback() : setting.parse(given);
    }

    /** The words of all these settings. */
    public List<String> wordsOf(Setting<?>... settings) {
        return Stream.of(settings)
                .flatMap(setting -> words.getOrDefault(setting, List.of()).stream())
                .toList();
    }

    /** What it asks to be held to. */
    public Rule rule() {
        return new Rule(
                Rule.DEFAULT_ALPHA,
                get(Settings.THRESHOLD),
                1,
                false,
                get(Settings.STATISTIC),
                find(Settings.FAIL_IF_SLOWER),
                get(Settings.METRIC).equals(List.of(Metric.TIME)) ? List.of() : get(Settings.METRIC));
    }

    /** Whether anything is compared, and so whether a gate can be applied. */
    public boolean hasBaseline() {
        return has(Settings.REFERENCE, Settings.BASELINE)
                || sides() > 1
                || get(Settings.COMMANDS).size() * ParameterGrid.of(this).size() > 1;
    }

    /** The number of combinations of revisions, JVM inputs, JVMs and their flags. */
    public long sides() {
        return Stream.of(Settings.INPUTS, Settings.JAVA, Settings.JVM_ARGS)
                .mapToLong(setting -> Math.max(1, get(setting).size()))
                .reduce(get(Settings.AGAINST).size() + 1L, (product, choices) -> product * choices);
    }

    /** A command line that asks for the same, in which no value can be read as an option. */
    public List<String> commandLine() {
        List<String> line = new ArrayList<>(List.of("tare"));
        line.addAll(kind.subcommand());
        words.forEach((setting, value) -> {
            int arity = setting.type().arity();
            if (value.isEmpty()) {
                line.add(setting.toString());
            }
            for (int i = 0; i < value.size() && !setting.options().isEmpty(); i += arity) {
                line.add(arity == 1 ? setting + "=" + value.get(i) : setting.toString());
                line.addAll(arity == 1 ? List.of() : value.subList(i, i + arity));
            }
        });
        if (has(kind.operands())) {
            line.add("--");
            line.addAll(wordsOf(kind.operands()));
        }
        return line;
    }

    @Override
    public String toString() {
        return ShellLine.of(commandLine());
    }

    private static void check(Setting<?> setting, List<String> value) {
        try {
            setting.parse(value);
        } catch (UsageException wrong) {
            throw new UsageException(setting + ": " + wrong.getMessage());
        }
    }
}
