package dev.tare.evidence.suite;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns one {@code [benchmark.NAME]} into an invocation that its tool accepts. */
final class EntryReader {
    private static final String TOOL = "tool";

    /** What is run, and where the result goes, is decided for the suite as a whole. */
    private static final Set<String> OF_THE_SUITE =
            Set.of("out", "log-root", "no-save", "json", "list", "smoke", "shard");

    /** An entry runs beside tare.toml or in a checkout that is deleted, so its files would do harm or be lost. */
    private static final String EXPORT = "export-";

    private static final int LONGEST_FILE_NAME = 100;

    private final Setting header;
    private final List<Setting> settings;
    private final Tools tools;

    EntryReader(Setting header, List<Setting> settings, Tools tools) {
        this.header = header;
        this.settings = settings;
        this.tools = tools;
    }

    Declaration read() {
        String name = header.key();
        if (name.isBlank() || name.startsWith("-") || name.chars().anyMatch(Character::isISOControl)) {
            throw header.problem("a benchmark's name must be one line of text that does not start with a dash", null);
        }
        String tool = find(TOOL).map(EntryReader::tool).orElse(Tools.RUN);
        Map<String, Tools.Option> known = new LinkedHashMap<>(tools.options(tool));
        known.keySet().removeIf(key -> OF_THE_SUITE.contains(key) || key.startsWith(EXPORT));
        known.putIfAbsent(Declaration.BUILD, new Tools.Option(1, false, false));
        known.putIfAbsent(Declaration.ALLOW_SHARED, new Tools.Option(0, true, false));

        Map<String, List<List<String>>> options = new LinkedHashMap<>();
        List<String> operands = new ArrayList<>();
        if (tool.equals(Tools.TIME)) {
            String fit = name.replaceAll("[^A-Za-z0-9._-]", "_");
            options.put("name", List.of(List.of(fit.substring(0, Math.min(fit.length(), LONGEST_FILE_NAME)))));
        }
        for (Setting setting : settings) {
            Tools.Option option = known.get(setting.key());
            if (option != null) {
                options.put(setting.key(), setting.occurrences(option));
            } else if (isOperands(setting.key(), tool)) {
                operands.addAll(setting.words());
            } else if (!setting.key().equals(TOOL)) {
                throw unknown(setting, tool, known.keySet());
            }
        }
        options.values().removeIf(List::isEmpty);
        if (operands.isEmpty() && !tool.equals(Tools.JVM) && !options.containsKey("bin")) {
            throw header.problem(
                    "'" + name + "' has nothing to run",
                    "add " + tools.operands(tool) + " = "
                            + (tool.equals(Tools.TIME) ? "[\"./app\", \"--version\"]" : "[\"./app --version\"]"));
        }
        return checked(new Declaration(name, tool, options, operands));
    }

    private Declaration checked(Declaration entry) {
        if (entry.values("output").stream().anyMatch(file -> file.endsWith("/" + SuiteFile.NAME))) {
            throw find("output").orElse(header).problem("'output' would overwrite " + SuiteFile.NAME, null);
        }
        try {
            entry.variables();
            entry.rule(tools);
            return entry;
        } catch (Tools.Refusal refusal) {
            throw find(refusal.key).orElse(header).problem(String.valueOf(refusal.getMessage()), null);
        } catch (UsageException openQuote) {
            throw find("env").orElse(header).problem("a quote is never closed", null);
        }
    }

    private boolean isOperands(String key, String tool) {
        List<String> plurals =
                List.of(tools.operands(tool), tools.operands(tool.equals(Tools.TIME) ? Tools.RUN : tool));
        return plurals.contains(key) || plurals.contains(key + "s");
    }

    private UsageException unknown(Setting setting, String tool, Set<String> known) {
        if (OF_THE_SUITE.contains(setting.key())) {
            return setting.problem(
                    "'" + setting.key() + "' cannot be set for one benchmark", "see 'tare suite --help'");
        }
        if (setting.key().startsWith(EXPORT)) {
            return setting.problem(
                    "'" + setting.key() + "' cannot be set for one benchmark",
                    "give --export-html, --export-go or --json to 'tare suite' or 'tare evidence record'");
        }
        List<String> valid = new ArrayList<>(List.of(TOOL, tools.operands(tool)));
        valid.addAll(known);
        String others = Tools.NAMES.stream()
                .filter(other -> tools.options(other).containsKey(setting.key())
                        || tools.operands(other).equals(setting.key()))
                .collect(joining(" and "));
        return setting.unknown(
                " for tool = \"" + tool + "\"" + (others.isEmpty() ? "" : "; it belongs to " + others), valid);
    }

    private static String tool(Setting setting) {
        String tool = setting.word();
        if (!Tools.NAMES.contains(tool)) {
            throw setting.problem(
                    "tool must be run, time or jvm, not '" + tool + "'",
                    "did you mean '" + Nearest.to(tool, Tools.NAMES) + "'?");
        }
        return tool;
    }

    private Optional<Setting> find(String key) {
        return settings.stream().filter(setting -> setting.key().equals(key)).findFirst();
    }
}
