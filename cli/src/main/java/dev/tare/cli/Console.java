package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.text.Escapes;
import dev.tare.engine.Workspace;
import dev.tare.process.launch.Cancellation;
import dev.tare.process.launch.Terminals;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * tare's link with its user. Writing to a closed pipe is no error, so a reader that leaves early costs no result.
 *
 *  @param columns the width of the terminal behind descriptor 1 or 2, if there is one
 */
record Console(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Workspace workspace,
        IntFunction<OptionalInt> columns,
        Cancellation cancellation) {
    static final int OUT = 1;
    static final int ERR = 2;

    private static final int FEWEST_COLUMNS = 20;

    static Console ofProcess(Cancellation cancellation) {
        return new Console(
                System.in,
                stream(FileDescriptor.out),
                stream(FileDescriptor.err),
                new Workspace(Path.of(""), UserEnvironment.variables()),
                Terminals::columns,
                cancellation);
    }

    PrintStream stream(int descriptor) {
        return descriptor == OUT ? out : err;
    }

    Screen screen(int descriptor, Style style) {
        OptionalInt terminal = columns.apply(descriptor);
        String asked = variable("COLUMNS");
        int width = asked.matches("[1-9]\\d{0,4}") ? Integer.parseInt(asked) : terminal.orElse(Screen.UNLIMITED);
        // A log with no locale at all, as in most containers, is read as UTF-8.
        String locale = Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .map(this::variable)
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(terminal.isPresent() ? "C" : "UTF-8");
        return new Screen(
                Math.max(FEWEST_COLUMNS, width),
                style == Style.AUTO
                        ? isInteractive(descriptor) && variable("NO_COLOR").isEmpty()
                        : style == Style.FULL || style == Style.COLOR,
                locale.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8"));
    }

    boolean isInteractive(int descriptor) {
        return !Set.of("", "dumb", "unknown").contains(variable("TERM"))
                && columns.apply(descriptor).isPresent();
    }

    void note(int descriptor, String text) {
        stream(descriptor)
                .print(TerminalReport.labelled(screen(descriptor, Style.AUTO), Screen.Ink.YELLOW, "note", text));
    }

    void heading(int descriptor, String text) {
        Screen screen = screen(descriptor, Style.AUTO);
        stream(descriptor).println(screen.paint(Screen.Ink.BOLD, screen.spell("== " + Escapes.line(text))));
    }

    void error(String message, @Nullable String hint) {
        Screen screen = screen(ERR, Style.AUTO);
        err.print(TerminalReport.labelled(screen, Screen.Ink.RED, "error", message));
        if (hint != null) {
            err.print(TerminalReport.labelled(screen, Screen.Ink.CYAN, "hint", hint));
        }
    }

    String variable(String name) {
        return workspace.variable(name);
    }

    private static PrintStream stream(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor), false, UTF_8);
    }
}
