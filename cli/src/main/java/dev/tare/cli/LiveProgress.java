package dev.tare.cli;

import dev.tare.core.rounds.Observer;
import dev.tare.report.ProgressLine;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.time.Duration;
import java.util.function.Supplier;

/** Shows a measurement as it goes, on standard error. The scheduler calls it between runs only. */
final class LiveProgress implements Observer, AutoCloseable {
    /** The terminal draws beside the next timed run, so it is given little to do. */
    private static final Duration REDRAW = Duration.ofMillis(100);

    /** Where nothing can be redrawn, as in the log of a CI job. */
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(30);

    private final Console console;
    private final Screen screen;
    private final boolean live;
    private final boolean quiet;
    private long nextDraw = System.nanoTime();
    private boolean warned;
    private final long began = System.nanoTime();
    private long nextLine = began + BETWEEN_LINES.toNanos();
    private String task = "";

    /** A line that redraws itself would tear up the output of commands, so that rules it out. */
    LiveProgress(Console console, Style style, boolean commandsPrint) {
        this.console = console;
        this.screen = console.screen(Console.ERR, style);
        this.quiet = style == Style.NONE;
        this.live = style == Style.FULL
                || style == Style.NOCOLOR
                || (style == Style.AUTO
                        && !commandsPrint
                        && console.isInteractive(Console.ERR)
                        && console.isInteractive(Console.OUT));
    }

    @Override
    public void ran(Supplier<Progress> progress) {
        if (live && System.nanoTime() - nextDraw >= 0) {
            console.err().print(ProgressLine.of(progress.get(), task, screen));
            nextDraw = System.nanoTime() + REDRAW.toNanos();
        }
    }

    /** For work whose rounds are long: what is next, and what share of everything is done. */
    void at(String what, double fraction) {
        long now = System.nanoTime();
        task = ProgressLine.task(what, fraction, Duration.ofNanos(now - began));
        if (live) {
            console.err().print(ProgressLine.of(task, screen));
        } else if (!quiet && now - nextLine >= 0) {
            console.err().println(screen.spell(task));
            nextLine = now + BETWEEN_LINES.toNanos();
        }
    }

    @Override
    public void willTakeLong(int rounds, Duration estimate) {
        if (!quiet && !warned) {
            warned = true;
            erase();
            console.err()
                    .print(TerminalReport.labelled(
                            screen, Screen.Ink.YELLOW, "note", ProgressLine.longWait(rounds, estimate)));
        }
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
        if (live) {
            console.err().print(ProgressLine.ERASE);
        }
    }
}
