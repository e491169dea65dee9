package dev.tare.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.tare.core.text.Numbers;
import dev.tare.probe.Counter;
import dev.tare.probe.FrameSource;
import dev.tare.probe.Phase;
import dev.tare.probe.Report;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.Duration;

/** Prints what the probe allocates and keeps, and what a counter costs while it is off. */
final class ProbeMemory {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final Counter OFF = Counter.named("off");

    /** Keeps the arithmetic from being optimised away. */
    static volatile long sink;

    private ProbeMemory() {}

    /** An hour passes in moments: each frame comes as soon as the last returns, one budget later by this clock. */
    private static final class ScriptedHour implements FrameSource {
        long now;
        long liveAtEnd;

        @Override
        public Subscription subscribe(Receiver receiver, Duration budget) {
            for (int frame = 1; now < Duration.ofMinutes(61).toNanos(); frame++) {
                receiver.frame();
                now += budget.toNanos() * (frame % 100 == 0 ? 4 : 1) + frame % 7 * 1000L;
            }
            liveAtEnd = liveBytes();
            return () -> {};
        }

        @Override
        public long nanoTime() {
            return now;
        }
    }

    public static void main(String[] arguments) throws IOException {
        allocation();
        hour();
        counter();
    }

    /** On a real clock. The executor runs each frame at once, so that no queue of its own allocates. */
    private static void allocation() {
        long[] allocated = new long[2];
        int[] frames = {0};
        Phase phase = phase(Duration.ofSeconds(6)).eachFrame(seconds -> {
            if (seconds > 1) {
                allocated[frames[0]++ == 0 ? 0 : 1] = THREADS.getCurrentThreadAllocatedBytes();
            }
        });
        PlantedStalls.quietly(phase).run(FrameSource.of(Runnable::run));
        Lab.row(
                "Allocated by pacing, driving and recording " + frames[0] + " frames",
                allocated[1] - allocated[0] + " B");
    }

    private static void hour() throws IOException {
        ScriptedHour hour = new ScriptedHour();
        long before = liveBytes();
        Report report = PlantedStalls.quietly(phase(Duration.ofHours(1))).run(hour);
        Lab.row(
                "One hour on a scripted clock, in a heap of "
                        + megabytes(Runtime.getRuntime().maxMemory()),
                report.timeline("phase").size() + " gaps; " + megabytes(hour.liveAtEnd - before)
                        + " live at its end; a file of " + megabytes(Files.size(report.file())));
    }

    private static void counter() {
        double[] with = new double[15];
        double[] without = new double[with.length];
        for (int i = 0; i < with.length; i++) {
            with[i] = nanosPerStep(true);
            without[i] = nanosPerStep(false);
        }
        Lab.row(
                "A step of arithmetic with a counter that is off, and without",
                Numbers.fixed(Lab.median(with), 2) + " ns and " + Numbers.fixed(Lab.median(without), 2) + " ns");
    }

    private static double nanosPerStep(boolean counted) {
        int steps = 30_000_000;
        long start = System.nanoTime();
        long state = start;
        for (int i = 0; i < steps; i++) {
            state = (state ^ (state >>> 29)) * 0xbf58476d1ce4e5b9L;
            if (counted) {
                OFF.increment();
            }
        }
        sink = state;
        return (System.nanoTime() - start) / (double) steps;
    }

    private static Phase phase(Duration duration) {
        return Phase.named("phase", duration).sweep(2400, 600, position -> {}).every(Duration.ofMillis(500), () -> {});
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static String megabytes(long bytes) {
        return Numbers.fixed(bytes / 1e6, 1) + " MB";
    }
}
