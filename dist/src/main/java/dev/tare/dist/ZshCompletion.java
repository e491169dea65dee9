package dev.tare.dist;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Completion for zsh, with a function for each command. */
final class ZshCompletion {
    private ZshCompletion() {}

    static String of(CommandSpec root) {
        return CommandModel.from(root).stream()
                .map(ZshCompletion::function)
                .collect(joining("\n", "#compdef tare\n\n", "\n_tare \"$@\"\n"));
    }

    private static String function(CommandSpec command) {
        String name = "_" + command.qualifiedName("_");
        String options = CommandModel.options(command).stream()
                .flatMap(option -> Stream.of(option.names()).map(spelling -> quote(option(spelling, option))))
                .collect(joining(" \\\n    "));
        if (command.subcommands().isEmpty()) {
            return "%s() {\n  _arguments -S %s \\\n    '*: :_files'\n}\n".formatted(name, options);
        }
        String children = CommandModel.children(command).stream()
                .map(child -> quote(child.name() + ":"
                        + CommandModel.summary(child.usageMessage().description())))
                .collect(joining("\n    "));
        return """
                %1$s() {
                  local curcontext=$curcontext state state_descr line
                  local -A opt_args
                  local -a children=(%2$s)
                  _arguments -C %3$s \\
                    '1: :->command' '*:: :->rest' && return
                  case $state in
                    command) _describe command children ;;
                    rest) (( $+functions[%1$s_$words[1]] )) && %1$s_$words[1] ;;
                  esac
                }
                """.formatted(name, children, options);
    }

    private static String option(String spelling, OptionSpec option) {
        List<String> choices = CommandModel.choices(option);
        String value = ":" + escape(option.paramLabel()) + ":"
                + (choices.isEmpty() ? "_files" : "(" + String.join(" ", choices) + ")");
        return (option.isMultiValue() ? "*" : "")
                + spelling
                + (option.arity().min() > 0 && spelling.startsWith("--") ? "=" : "")
                + "[" + escape(CommandModel.summary(option.description())) + "]"
                + value.repeat(option.arity().min());
    }

    private static String escape(String text) {
        return text.replaceAll("[\\\\\\[\\]:]", "\\\\$0");
    }

    private static String quote(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
