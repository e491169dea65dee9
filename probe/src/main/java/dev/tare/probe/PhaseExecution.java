package dev.tare.probe;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One phase on a main loop in this JVM. Everything, from the reset to reading the invariants, happens inside frames, so
 * that the waiting thread has one thing to watch for: that frames keep coming.
 */
final class PhaseExecution implements FrameSource.Receiver {
    private static final int POLLS_PER_PATIENCE = 10;

    /** Sampling starts this long before a gap counts as long, or the stall could be over before its first sample. */
    private static final long SAMPLING_LEAD = 6 * ScenarioSettings.MILLISECOND;

    private final Phase phase;
    private final ScenarioSettings settings;
    private final FrameSource source;
    private final DriverSchedule drivers;
    private final FrameLog log;
    private final GcPauses pauses = new GcPauses();
    private final GapStacks stacks = new GapStacks();
    private final CompletableFuture<PhaseRecording> outcome = new CompletableFuture<>();
    private final AtomicLong frames = new AtomicLong();

    private Map<String, String> configuration = Map.of();
    private Map<String, Double> countedBefore = Map.of();
    private long settled;
    private long origin;
    private long began;
    private long pausesBefore;

    private volatile @Nullable Thread loop;
    private volatile long lastFrame;

    /** The gap that the last frame began; negative before the phase. */
    private volatile int openGap = -1;

    PhaseExecution(Phase phase, ScenarioSettings settings, FrameSource source) {
        this.phase = phase;
        this.settings = settings;
        this.source = source;
        this.drivers = new DriverSchedule(phase);
        this.log = new FrameLog(phase, settings);
    }

    @Override
    public void frame() {
        if (outcome.isDone()) {
            return;
        }
        loop = Thread.currentThread();
        try {
            long now = source.nanoTime();
            if (frames.getAndIncrement() == 0) {
                phase.resets.forEach(reset -> reset.call(0));
                configuration = source.configuration();
                settled = source.nanoTime() + settings.settling();
            } else if (openGap >= 0) {
                measure(now);
            } else if (now - settled >= 0) {
                begin();
            }
        } catch (Throwable thrown) { // includes failed assertions, which the loop would only log
            fail(thrown);
        }
    }

    @Override
    public void fail(Throwable cause) {
        outcome.completeExceptionally(new PhaseAbortedException(String.valueOf(cause), cause));
    }

    /** Counts polls rather than time, so that a suspended process is not taken for a stuck loop. */
    PhaseRecording await() throws PhaseAbortedException, InterruptedException {
        try {
            long seen = -1;
            for (int silentPolls = 0; silentPolls < POLLS_PER_PATIENCE; ) {
                try {
                    return outcome.get(settings.patience() / POLLS_PER_PATIENCE, NANOSECONDS);
                } catch (TimeoutException unfinished) {
                    long delivered = frames.get();
                    silentPolls = delivered == seen ? silentPolls + 1 : 0;
                    seen = delivered;
                }
            }
            List<String> stack = stack();
            throw new PhaseAbortedException(
                    PhaseAbortedException.silence(settings)
                            + (stack.isEmpty() ? "" : "; it is at\n" + String.join("\n", stack)),
                    null);
        } catch (ExecutionException failed) {
            throw (PhaseAbortedException) failed.getCause();
        } finally {
            outcome.cancel(false); // a loop that wakes later must not go on driving
        }
    }

    /** Called from another thread. */
    void sampleStack() {
        int gap = openGap;
        if (gap >= 0 && !outcome.isDone() && source.nanoTime() - lastFrame > settings.longGap() - SAMPLING_LEAD) {
            List<String> stack = stack();
            if (gap == openGap) {
                stacks.add(gap, stack);
            }
        }
    }

    private void begin() {
        countedBefore = read(settings.counters());
        pausesBefore = pauses.count();
        origin = source.nanoTime();
        began = System.nanoTime();
        drive(origin);
    }

    private void measure(long now) {
        log.add(now - origin);
        long pausesNow = pauses.count();
        if (pausesNow != pausesBefore) {
            log.markCollection(openGap);
            pausesBefore = pausesNow;
        }
        drive(now);
    }

    private void drive(long now) {
        lastFrame = now;
        openGap = log.size();
        if (!drivers.drive(now - origin)) {
            Map<String, Double> counters = read(settings.counters());
            countedBefore.forEach((name, before) -> counters.merge(name, -before, Double::sum));
            outcome.complete(
                    new PhaseRecording(log, began, true, stacks, configuration, counters, read(phase.invariants)));
        }
    }

    private List<String> stack() {
        Thread thread = loop;
        return thread == null
                ? List.of()
                : Stream.of(thread.getStackTrace()).map(String::valueOf).toList();
    }

    private static Map<String, Double> read(Map<String, LoopAction> steps) {
        Map<String, Double> values = new LinkedHashMap<>();
        steps.forEach((name, step) -> values.put(name, step.call(0)));
        return values;
    }
}
