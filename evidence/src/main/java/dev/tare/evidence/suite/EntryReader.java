package dev.tare.evidence.suite;

import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.BIN;
import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.ENV;
import static dev.tare.core.experiment.Settings.NAME;
import static dev.tare.core.experiment.Settings.OUTPUT;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Setting;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.EnvSetting;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one {@code [benchmark.NAME]} into an experiment. */
final class EntryReader {
    private static final String TOOL = "tool";
    private static final List<ExperimentKind> TOOLS =
            List.of(ExperimentKind.RUN, ExperimentKind.TIME, ExperimentKind.JVM);

    /** What is run, and where the result goes, is decided for the suite as a whole. */
    private static final Set<String> OF_THE_SUITE =
            Set.of("out", "log-root", "no-save", "json", "list", "smoke", "shard");

    /** An entry runs beside tare.toml or in a checkout that is deleted, so its files would do harm or be lost. */
    private static final String EXPORT = "export-";

    private static final int LONGEST_FILE_NAME = 100;

    private final TomlValue header;
    private final List<TomlValue> values;

    EntryReader(TomlValue header, List<TomlValue> values) {
        this.header = header;
        this.values = values;
    }

    /** The build is the file's, for an entry that has none of its own. */
    Declaration read(@Nullable String build) {
        String name = header.key();
        if (name.isBlank() || name.startsWith("-") || name.chars().anyMatch(Character::isISOControl)) {
            throw header.problem("a benchmark's name must be one line of text that does not start with a dash", null);
        }
        ExperimentKind kind = find(TOOL).map(EntryReader::tool).orElse(ExperimentKind.RUN);
        Experiment experiment = Experiment.of(kind);
        if (kind == ExperimentKind.TIME) {
            String fit = name.replaceAll("[^A-Za-z0-9._-]", "_");
            experiment = experiment.with(NAME, fit.substring(0, Math.min(fit.length(), LONGEST_FILE_NAME)));
        }
        for (TomlValue value : values) {
            if (!List.of(TOOL, BUILD.key(), ALLOW_SHARED.key()).contains(value.key())) {
                experiment = with(experiment, value);
            }
        }
        if (kind != ExperimentKind.JVM && !experiment.has(kind.operands(), BIN)) {
            throw header.problem(
                    "'" + name + "' has nothing to run",
                    "add " + kind.operands() + " = "
                            + (kind == ExperimentKind.TIME ? "[\"./app\", \"--version\"]" : "[\"./app --version\"]"));
        }
        if (experiment.get(OUTPUT).stream().anyMatch(file -> file.endsWith("/" + SuiteFile.NAME))) {
            throw find(OUTPUT.key()).orElse(header).problem("'output' would overwrite " + SuiteFile.NAME, null);
        }
        checkVariables(experiment);
        return new Declaration(
                name,
                experiment,
                find(BUILD.key()).map(TomlValue::word).orElse(build),
                find(ALLOW_SHARED.key())
                        .map(value -> value.wordsFor(ALLOW_SHARED))
                        .isPresent());
    }

    private static Experiment with(Experiment experiment, TomlValue value) {
        ExperimentKind kind = experiment.kind();
        String key = value.key();
        if (OF_THE_SUITE.contains(key) || key.startsWith(EXPORT)) {
            throw value.problem(
                    "'" + key + "' cannot be set for one benchmark",
                    key.startsWith(EXPORT)
                            ? "give --export-html, --export-go or --json to 'tare suite' or 'tare evidence record'"
                            : "see 'tare suite --help'");
        }
        // The operands may be named in the singular, and those of tare time as commands too.
        boolean isOperands = Stream.of(kind.operands(), kind == ExperimentKind.TIME ? COMMANDS : kind.operands())
                .anyMatch(operands -> operands.isCalled(key) || operands.isCalled(key + "s"));
        Setting<?> setting = kind.setting(key).orElse(isOperands ? kind.operands() : null);
        if (setting == null) {
            String others = TOOLS.stream()
                    .filter(other -> other.setting(key).isPresent())
                    .map(String::valueOf)
                    .collect(joining(" and "));
            throw value.unknown(
                    " for tool = \"" + kind + "\"" + (others.isEmpty() ? "" : "; it belongs to " + others),
                    Stream.concat(
                                    Stream.of(TOOL, BUILD.key(), ALLOW_SHARED.key()),
                                    kind.settings().stream().map(Setting::key))
                            .toList());
        }
        List<String> words = setting.options().isEmpty() ? value.words() : value.wordsFor(setting);
        if (words == null) {
            return experiment;
        }
        try {
            setting.parse(words);
        } catch (UsageException wrong) {
            throw value.problem("'" + key + "': " + wrong.getMessage(), null);
        }
        return experiment.adding(setting, words);
    }

    /** The message does not quote the value, which may be a secret. */
    private void checkVariables(Experiment experiment) {
        try {
            EnvSetting.variables(experiment);
        } catch (UsageException wrong) {
            throw find(ENV.key())
                    .orElse(header)
                    .problem(
                            "env needs NAME=VALUE, once for each name and with every quote closed",
                            "for a value with spaces, write env = { NAME = \"a b\" }");
        }
    }

    private static ExperimentKind tool(TomlValue value) {
        List<String> names = TOOLS.stream().map(String::valueOf).toList();
        if (!names.contains(value.word())) {
            throw value.problem(
                    "tool must be run, time or jvm, not '" + value.word() + "'",
                    "did you mean '" + Spelling.nearest(value.word(), names) + "'?");
        }
        return TOOLS.get(names.indexOf(value.word()));
    }

    private Optional<TomlValue> find(String key) {
        return values.stream().filter(value -> value.key().equals(key)).findFirst();
    }
}
