package dev.tare.dist;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Completion for fish. */
final class FishCompletion {
    /** A subcommand is recognised by its position, since a later word such as "time" may be an argument. */
    private static final String WHERE = """
            function __tare_after
                set -l words (commandline -opc)
                string match -qr -- "^$argv\\$" "tare $words[2..-1]"
            end

            """;

    private FishCompletion() {}

    static String of(CommandSpec root) {
        return WHERE
                + CommandModel.from(root).stream()
                        .flatMap(FishCompletion::lines)
                        .collect(joining());
    }

    private static Stream<String> lines(CommandSpec command) {
        String words = command.qualifiedName() + (command.subcommands().isEmpty() ? "( .*)?" : " ?");
        String start = "complete -c tare -n \"__tare_after '" + words + "'\"";
        return Stream.concat(
                CommandModel.children(command).stream()
                        .map(child -> start + " -f -a " + child.name()
                                + end(child.usageMessage().description())),
                CommandModel.options(command).stream()
                        .map(option -> start + option(option) + end(option.description())));
    }

    private static String option(OptionSpec option) {
        List<String> choices = CommandModel.choices(option);
        return Stream.of(option.names())
                        .map(name -> name.startsWith("--")
                                ? " -l " + name.substring(2)
                                : (name.length() == 2 ? " -s " : " -o ") + name.substring(1))
                        .collect(joining())
                + (option.arity().min() > 0 ? " -r" : "")
                + (choices.isEmpty() ? "" : " -f -a '" + String.join(" ", choices) + "'");
    }

    private static String end(String[] description) {
        return " -d '" + CommandModel.summary(description).replaceAll("[\\\\']", "\\\\$0") + "'\n";
    }
}
