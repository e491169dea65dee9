package dev.tare.cli;

import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Escapes;
import dev.tare.engine.RunListener;
import dev.tare.process.host.SuspensionWatch;
import dev.tare.report.ProgressLine;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows a measurement as it goes. The engine calls it between runs only. */
final class LiveProgress implements RunListener, AutoCloseable {
    /** The terminal draws beside the next timed run, so it is given little to do. */
    private static final Duration REDRAW = Duration.ofMillis(100);

    /** Where nothing can be redrawn, as in the log of a CI job. */
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(30);

    private final Console console;
    private final Screen screen;
    private final int people;
    private final boolean isForced;
    private final boolean isNested;
    private final SuspensionWatch suspensions = new SuspensionWatch();
    private boolean live;
    private boolean isDrawn;
    private final boolean quiet;
    private long nextDraw = System.nanoTime();
    private boolean warned;
    private final long began = System.nanoTime();
    private long nextLine = began + BETWEEN_LINES.toNanos();
    private String task = "";

    /**
     * @param people the descriptor for what is no progress
     * @param isNested whether another program runs this tare, and has given its own warnings
     */
    LiveProgress(Console console, Style style, int people, boolean isNested) {
        this.console = console;
        this.people = people;
        this.isNested = isNested;
        screen = console.screen(Console.ERR, style);
        quiet = style == Style.NONE;
        isForced = style == Style.FULL || style == Style.NOCOLOR;
        live = isForced
                || (style == Style.AUTO && console.isInteractive(Console.ERR) && console.isInteractive(Console.OUT));
    }

    /** A line that redraws itself would tear up what others print. */
    @Override
    public void othersWillPrint() {
        live = isForced;
    }

    @Override
    public void building(String step) {
        print(Escapes.line(step) + "\n");
    }

    @Override
    public void say(String line) {
        console.stream(people).println(console.screen(people, Style.AUTO).spell(line));
    }

    @Override
    public void bisected(Bisection.Step step) {
        print(ProgressLine.step(step, screen));
    }

    @Override
    public void hasUncommittedChanges() {
        if (!isNested) {
            console.note(
                    Console.ERR, "the tree has uncommitted changes, and every host must have the same to be merged");
        }
    }

    @Override
    public void beginEntry(String name, List<String> notes) {
        console.heading(people, name);
        notes.forEach(note -> console.note(people, note));
    }

    @Override
    public void entryWasRemoved(Suite.Entry entry) {
        console.heading(people, entry.name());
        console.stream(people).println(new TerminalReport(entry.result(), console.screen(people, Style.AUTO)).gates());
    }

    @Override
    public void failed(String message, @Nullable String hint) {
        console.error(message, hint);
    }

    @Override
    public void ran(Supplier<Progress> progress) {
        if (live && System.nanoTime() - nextDraw >= 0) {
            isDrawn = true;
            console.err().print(ProgressLine.of(progress.get(), task, screen));
            nextDraw = System.nanoTime() + REDRAW.toNanos();
        }
    }

    @Override
    public void at(String what, double fraction) {
        long now = System.nanoTime();
        task = ProgressLine.task(what, fraction, Duration.ofNanos(now - began));
        if (live) {
            isDrawn = true;
            console.err().print(ProgressLine.of(task, screen));
        } else if (!quiet && now - nextLine >= 0) {
            console.err().println(screen.spell(task));
            nextLine = now + BETWEEN_LINES.toNanos();
        }
    }

    @Override
    public void willTakeLong(int rounds, Duration estimate) {
        if (!warned) {
            warned = true;
            print(TerminalReport.labelled(screen, Screen.Ink.YELLOW, "note", ProgressLine.longWait(rounds, estimate)));
        }
    }

    @Override
    public void firstRunIsLong(String command, Duration running) {
        if (console.isInteractive(Console.ERR)) {
            print(TerminalReport.labelled(
                    screen,
                    Screen.Ink.YELLOW,
                    "note",
                    "'" + command + "' has been running for " + running.toSeconds()
                            + " s. Ctrl-C ends it, and --timeout sets a limit for each run."));
        }
    }

    @Override
    public boolean wasSuspended() {
        return suspensions.wasSuspended();
    }

    @Override
    public boolean isCancelled() {
        return console.cancellation().isRequested();
    }

    @Override
    public void close() {
        erase();
    }

    void erase() {
        console.err().print(isDrawn ? ProgressLine.ERASE : "");
        isDrawn = false;
    }

    private void print(String lines) {
        erase();
        console.err().print(quiet ? "" : lines);
    }
}
