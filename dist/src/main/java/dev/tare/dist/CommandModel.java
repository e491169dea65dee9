package dev.tare.dist;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Reads picocli's model of tare's commands, for man pages and completions. */
final class CommandModel {
    private CommandModel() {}

    /** A command and all beneath it. */
    static List<CommandSpec> from(CommandSpec command) {
        return Stream.concat(Stream.of(command), children(command).stream().flatMap(child -> from(child).stream()))
                .toList();
    }

    static List<CommandSpec> children(CommandSpec command) {
        return command.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .toList();
    }

    static List<OptionSpec> options(CommandSpec command) {
        return command.options().stream().filter(option -> !option.hidden()).toList();
    }

    /** The values that an option allows. Empty if it allows any. */
    static List<String> choices(ArgSpec argument) {
        Iterable<String> candidates = argument.completionCandidates();
        return candidates == null
                ? List.of()
                : StreamSupport.stream(candidates.spliterator(), false)
                        .map(choice -> choice.toLowerCase(Locale.ROOT))
                        .toList();
    }

    /** picocli has already formatted an option's description, but not a command's. */
    static String text(String... lines) {
        return String.join(" ", lines).replace("%n", "\n").replace("%%", "%").strip();
    }

    /** The first sentence, for a menu. */
    static String summary(String[] lines) {
        return text(lines).split("\\.(\\s|$)|\\n", 2)[0];
    }
}
