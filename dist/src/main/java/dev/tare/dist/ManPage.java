package dev.tare.dist;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** One command's page, in the macros of man(7). */
final class ManPage {
    private static final String EXIT_STATUS = """
            .TP
            .B 0
            Measured, whether or not the figures are good.
            .TP
            .B 1
            A run, a benchmark or a verification failed. What was measured is saved.
            .TP
            .B 2
            Wrong usage or unreadable input. Nothing was run or overwritten.
            .TP
            .B 3
            A declared gate failed.
            .TP
            .B 4
            A gate could be neither passed nor failed within the budget.
            .TP
            .B 130, 143
            Interrupted. Finished rounds are saved.
            """;

    private ManPage() {}

    static String of(CommandSpec command) {
        String name = command.qualifiedName("-");
        String[] description = command.usageMessage().description();
        String operands = command.subcommands().isEmpty()
                ? command.positionalParameters().stream()
                        .map(operand -> " " + synopsis(operand))
                        .collect(joining())
                : " COMMAND";
        return ".TH %s 1 \"\" \"tare %s\" \"tare manual\"\n.nh\n.ad l\n"
                        .formatted(name.toUpperCase(Locale.ROOT), command.root().version()[0])
                + section("NAME", Stream.of(name + " \\- " + escape(CommandModel.summary(description)) + "\n"))
                + section("SYNOPSIS", Stream.of(bold(command.qualifiedName()) + line(" [OPTION]..." + operands)))
                + section("DESCRIPTION", Stream.of(line(CommandModel.text(description))))
                + section(
                        "COMMANDS",
                        CommandModel.children(command).stream()
                                .map(child -> item(
                                        reference(child), child.usageMessage().description())))
                + section(
                        "ARGUMENTS",
                        command.positionalParameters().stream()
                                .map(operand -> item(label(operand), operand.description())))
                + section(
                        "OPTIONS",
                        CommandModel.options(command).stream().map(option -> item(term(option), option.description())))
                + section(
                        "NOTES",
                        Stream.of(command.usageMessage().footer())
                                .filter(note -> !note.isBlank())
                                .map(note -> line(CommandModel.text(note)) + ".br\n"))
                + section("EXIT STATUS", Stream.of(EXIT_STATUS))
                + section("SEE ALSO", Stream.ofNullable(command.parent()).map(parent -> reference(parent) + "\n"));
    }

    private static String synopsis(ArgSpec operand) {
        return (operand.required() ? operand.paramLabel() : "[" + operand.paramLabel() + "]")
                + (operand.isMultiValue() ? "..." : "");
    }

    private static String section(String title, Stream<String> parts) {
        String body = parts.collect(joining()).replaceFirst("\\.br\n$", "");
        return body.isEmpty() ? "" : ".SH " + title + "\n" + body;
    }

    private static String item(String term, String[] description) {
        return ".TP\n" + term + "\n" + line(CommandModel.text(description));
    }

    private static String term(OptionSpec option) {
        return Stream.of(option.names()).map(ManPage::bold).collect(joining(", "))
                + (option.arity().max() > 0 ? " " + label(option) : "");
    }

    private static String label(ArgSpec argument) {
        return "\\fI" + escape(argument.paramLabel()) + "\\fR";
    }

    private static String reference(CommandSpec command) {
        return bold(command.qualifiedName("-")) + "(1)";
    }

    private static String bold(String text) {
        return "\\fB" + escape(text) + "\\fR";
    }

    /** A dot at the start of a line would be a request. */
    private static String line(String text) {
        return escape(text).replaceAll("(?m)^\\.", "\\\\&.") + "\n";
    }

    /** Typesetters would turn these into characters that no shell understands. */
    private static String escape(String text) {
        return text.codePoints()
                .mapToObj(character -> switch (character) {
                    case '\\' -> "\\e";
                    case '-' -> "\\-";
                    case '\'' -> "\\(aq";
                    case '`' -> "\\(ga";
                    case '^' -> "\\(ha";
                    case '~' -> "\\(ti";
                    default -> character < 128 ? Character.toString(character) : "\\[u%04X]".formatted(character);
                })
                .collect(joining());
    }
}
