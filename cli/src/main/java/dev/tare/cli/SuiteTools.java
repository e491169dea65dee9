package dev.tare.cli;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.evidence.suite.Tools;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives {@code tare.toml} the subcommands' own options, so that each is defined once. */
final class SuiteTools implements Tools {
    private final Map<String, CommandLine> parsers = new HashMap<>();

    @Override
    public Map<String, Option> options(String tool) {
        Map<String, Option> options = new LinkedHashMap<>();
        for (OptionSpec option : spec(tool).options()) {
            for (String name : option.names()) {
                if (name.startsWith("--") && !option.hidden() && !option.inherited()) {
                    options.put(
                            name.substring(2),
                            new Option(option.arity().max(), option.arity().min() == 0, option.isMultiValue()));
                }
            }
        }
        return options;
    }

    /** As the help calls them, in the plural. */
    @Override
    public String operands(String tool) {
        return spec(tool).positionalParameters().stream()
                .map(operands -> operands.paramLabel().toLowerCase(Locale.ROOT).replaceFirst("s?$", "s"))
                .findFirst()
                .orElse("inputs");
    }

    @Override
    public Rule rule(List<String> arguments) {
        try {
            CommandLine.ParseResult given = parser(arguments.getFirst())
                    .parseArgs(arguments.toArray(String[]::new))
                    .subcommand();
            return new Rule(
                    Rule.DEFAULT_ALPHA,
                    given.matchedOptionValue("--threshold", Rule.DEFAULT_THRESHOLD),
                    1,
                    false,
                    given.matchedOptionValue("--statistic", Statistic.MEDIAN),
                    given.hasMatchedOption("--fail-if-slower")
                            ? given.matchedOption("--fail-if-slower").<Double>getValue()
                            : null);
        } catch (CommandLine.ParameterException e) {
            ArgSpec at =
                    e instanceof CommandLine.OverwrittenOptionException twice ? twice.getOverwritten() : e.getArgSpec();
            String key = Stream.of(at instanceof OptionSpec option ? option.names() : new String[0])
                    .filter(name -> arguments.stream().anyMatch(word -> word.startsWith(name + "=")))
                    .findFirst()
                    .orElse("--");
            throw new Refusal(key.substring(2), String.valueOf(e.getMessage()).replaceFirst("option '--", "'"));
        }
    }

    @Override
    public boolean hasBaseline(List<String> arguments) {
        Object tool = parser(arguments.getFirst())
                .parseArgs(arguments.toArray(String[]::new))
                .subcommand()
                .commandSpec()
                .userObject();
        return switch (tool) {
            case RunCommand run -> run.hasBaseline();
            case JvmCommand jvm -> jvm.sides.count(jvm.revisions.names.size()) > 1 || jvm.selection.baseline != null;
            default -> false;
        };
    }

    private CommandSpec spec(String tool) {
        return requireNonNull(parser(tool).getSubcommands().get(tool)).getCommandSpec();
    }

    private CommandLine parser(String tool) {
        return parsers.computeIfAbsent(tool, name -> Tare.parser(name, subcommand -> {}));
    }
}
