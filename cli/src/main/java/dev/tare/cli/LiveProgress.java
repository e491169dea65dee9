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

    private final Console console;
    private final Screen screen;
    private final boolean live;
    private final boolean quiet;
    private long nextDraw = System.nanoTime();
    private boolean warned;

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
            console.err().print(ProgressLine.of(progress.get(), screen));
            nextDraw = System.nanoTime() + REDRAW.toNanos();
        }
    }

    @Override
    public void willTakeLong(int rounds, Duration estimate) {
        if (!quiet && !warned) {
            warned = true;
            close();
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
        if (live) {
            console.err().print(ProgressLine.ERASE);
        }
    }
}
