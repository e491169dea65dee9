package dev.tare.process.command;

import dev.tare.core.model.UsageException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How command lines become arguments. All commands of a comparison share one, so that none pays for a shell alone.
 *
 * @param program the shell and its options; empty for none
 * @param chosen whether the user chose this shell, in which case hooks use it too
 * @param caveat a note for the report, if the shell's start is part of the times
 */
public record Shell(
        List<String> program, boolean chosen, @Nullable String caveat) {
    private static final List<String> DEFAULT = List.of("/bin/sh");

    /** The default shell if any of the commands needs one, else none. */
    public static Shell neededBy(List<String> commands) {
        for (String command : commands) {
            String feature = ShellWords.of(command).shellFeature();
            if (feature != null) {
                return new Shell(
                        DEFAULT,
                        false,
                        "Times include the start of a shell: " + feature
                                + (commands.size() > 1
                                        ? " needs one, so every command ran"
                                        : " needs one, so the command ran")
                                + " in /bin/sh.");
            }
        }
        return new Shell(List.of(), false, null);
    }

    /** The choice is {@code none}, {@code default}, or a shell with its options. */
    public static Shell named(String choice) {
        if (choice.equals("none")) {
            return new Shell(List.of(), true, null);
        }
        List<String> program =
                choice.equals("default") ? DEFAULT : ShellWords.of(choice).words();
        if (program.isEmpty()) {
            throw new UsageException("--shell is empty", "use --shell=none to run without a shell");
        }
        return new Shell(program, true, "Times include the start of the shell, " + String.join(" ", program) + ".");
    }

    List<String> command(String line) {
        if (!program.isEmpty()) {
            return through(program, line);
        }
        List<String> words = ShellWords.of(line).words();
        if (words.isEmpty()) {
            throw new UsageException("a command is empty");
        }
        return words;
    }

    /** Hooks are not timed, so by default they always get a shell. */
    List<String> hook(String line) {
        return chosen && !line.isBlank() ? command(line) : through(DEFAULT, line);
    }

    /** The program that this line starts first, as far as that can be known without running it. */
    String programOf(String line) {
        if (!chosen && !line.isBlank() && ShellWords.of(line).shellFeature() == null) {
            return ShellWords.of(line).words().getFirst();
        }
        return command(line).getFirst();
    }

    private static List<String> through(List<String> shell, String line) {
        return Stream.concat(shell.stream(), Stream.of("-c", line)).toList();
    }
}
