package dev.tare.report;

import dev.tare.core.model.Bisection;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Interval;
import dev.tare.core.rounds.Observer;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.report.view.Figures;
import dev.tare.report.view.ResultNotices;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One line that a terminal redraws in place. */
public final class ProgressLine {
    /** Returns to the start of the line and clears it. */
    public static final String ERASE = "\r\u001b[K";

    private static final int BAR = 16;
    private static final double ENOUGH_TO_FORECAST = 0.02;

    private ProgressLine() {}

    /** The task is empty, or what {@link #task} gave. */
    public static String of(Observer.Progress progress, String task, Screen screen) {
        int filled = (int) (progress.fraction() * BAR);
        String bar = screen.unicode()
                ? "━".repeat(filled) + "·".repeat(BAR - filled)
                : "#".repeat(filled) + ".".repeat(BAR - filled);
        return of(
                (progress.groups() > 1 ? "[" + (progress.group() + 1) + "/" + progress.groups() + "] " : "")
                        + (progress.warmingUp() ? "warm-up " : "round ") + (progress.rounds() + 1) + "  " + bar
                        + soFar(progress.latest()) + (task.isEmpty() ? "" : "  " + task),
                screen);
    }

    /** A line that wraps could not be erased, so it is cut. */
    public static String of(String text, Screen screen) {
        return ERASE + text.substring(0, Math.min(text.length(), screen.columns() - 1));
    }

    /** Such as "40% done, about 3 min left: apply/1 KiB". */
    public static String task(String what, double fraction, Duration spent) {
        return (fraction < ENOUGH_TO_FORECAST
                        ? ""
                        : (int) (100 * fraction) + "% done, about "
                                + Figures.roughly(spent.toMillis() / 1e3 * (1 - fraction) / fraction) + " left: ")
                + Escapes.line(what);
    }

    public static String longWait(int rounds, Duration estimate) {
        return "This will take about " + Figures.roughly(estimate.toMillis() / 1e3) + " or more, for " + rounds
                + " rounds; --max-time sets a limit.";
    }

    /** A commit that a bisection has just measured. Unlike the other lines, this one stays on the screen. */
    public static String step(Bisection.Step step, Screen screen) {
        return screen.wrap(
                Escapes.line(ResultNotices.commit(step.commit()) + ": " + ResultNotices.outcome(step)), "  ");
    }

    private static String soFar(@Nullable Comparison latest) {
        Interval interval = latest == null || !latest.change().isRatio()
                ? null
                : latest.change().interval();
        return interval == null
                ? ""
                : "  so far " + Numbers.signedPercent(interval.low() - 1, 1) + " to "
                        + Numbers.signedPercent(interval.high() - 1, 1);
    }
}
