package dev.tare.evidence.suite;

import dev.tare.core.model.Rule;
import dev.tare.process.command.ShellWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A saved invocation of one tool.
 *
 * @param options for each long option, the words that follow each of its occurrences
 * @param operands what follows the options
 */
public record Declaration(String name, String tool, Map<String, List<List<String>>> options, List<String> operands) {
    static final String BUILD = "build";
    static final String ALLOW_SHARED = "allow-shared";
    static final String AGAINST = "against";
    static final String GATE = "fail-if-slower";
    static final String SHARD = "shard";
    private static final String ENV = "env";

    public boolean has(String key) {
        return options.containsKey(key);
    }

    /** Every word that is given to any of these options. */
    List<String> values(String... keys) {
        return Stream.of(keys)
                .flatMap(key -> options.getOrDefault(key, List.of()).stream())
                .flatMap(List::stream)
                .toList();
    }

    Declaration without(String... keys) {
        Map<String, List<List<String>>> rest = new LinkedHashMap<>(options);
        Stream.of(keys).forEach(rest::remove);
        return new Declaration(name, tool, rest, operands);
    }

    /** With the option given once for each value, in place of what it had. */
    Declaration with(String key, List<String> values) {
        return occurring(key, values.stream().map(List::of).toList());
    }

    Declaration withFlag(String key) {
        return occurring(key, List.of(List.of()));
    }

    /** What it asks to be held to. Any entry may have a build, even where its tool takes none. */
    Rule rule(Tools tools) {
        return tools.rule(without(BUILD, ALLOW_SHARED).arguments(List.of()));
    }

    /** From the tool's name on, with these options first. No word can be read as another option, nor by a shell. */
    public List<String> arguments(List<String> first) {
        List<String> arguments = new ArrayList<>(List.of(tool));
        arguments.addAll(first);
        options.forEach((key, occurrences) -> occurrences.forEach(words -> {
            arguments.add("--" + key + (words.size() == 1 ? "=" + words.getFirst() : ""));
            arguments.addAll(words.size() == 1 ? List.of() : words);
        }));
        if (!operands.isEmpty()) {
            arguments.add("--");
            arguments.addAll(operands);
        }
        return arguments;
    }

    /** For the record, and so without the values of variables. */
    public List<String> commandLine() {
        Declaration masked = with(
                ENV,
                variables().keySet().stream().map(variable -> variable + "=...").toList());
        return Stream.concat(Stream.of("tare"), masked.arguments(List.of()).stream())
                .toList();
    }

    /** What its commands get beside the user's environment. */
    Map<String, String> variables() {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String assignments : values(ENV)) {
            for (String word : ShellWords.of(assignments).words()) {
                int equals = word.indexOf('=');
                if (equals < 1) {
                    throw new Tools.Refusal(
                            ENV, "env needs NAME=VALUE; for a value with spaces, write env = { NAME = \"a b\" }");
                }
                variables.put(word.substring(0, equals), word.substring(equals + 1));
            }
        }
        return variables;
    }

    private Declaration occurring(String key, List<List<String>> occurrences) {
        Map<String, List<List<String>>> more = new LinkedHashMap<>(options);
        more.put(key, occurrences);
        return occurrences.isEmpty() ? without(key) : new Declaration(name, tool, more, operands);
    }
}
