package dev.tare.fork;

import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;

/**
 * Counts heap allocations one by one. Without thread-local buffers, every object that survives escape analysis is an
 * event of the flight recorder, whose stack tells the benchmark's from the harness's.
 */
final class AllocationRecorder {
    private static final String EVENT = "jdk.ObjectAllocationOutsideTLAB";

    /** The end of the name of the method in which JMH calls the benchmark. */
    private static final String TIMED_LOOP = "_jmhStub";

    /** In sampling mode, JMH grows this buffer inside the timed loop. */
    private static final String SAMPLE_BUFFER = "org.openjdk.jmh.util.SampleBuffer";

    private final Path file;

    AllocationRecorder(Path file) {
        this.file = file;
        new Recording().start(); // the recorder's first start discards compiled code, so it precedes the warm-up
    }

    ForkReply.Allocations count(JmhTrial trial, ForkRequest.RunIteration iteration)
            throws IOException, ReflectiveOperationException {
        double operations;
        try (Recording recording = new Recording()) {
            recording.enable(EVENT).withStackTrace();
            recording.start();
            operations = trial.run(iteration).operations();
            recording.stop();
            recording.dump(file);
        }
        long objects = 0;
        long bytes = 0;
        IdentityHashMap<RecordedStackTrace, Boolean> timed = new IdentityHashMap<>();
        try (RecordingFile events = new RecordingFile(file)) {
            while (events.hasMoreEvents()) {
                RecordedEvent event = events.readEvent();
                if (event.getEventType().getName().equals(EVENT) && isTheBenchmarks(event, timed)) {
                    objects++;
                    bytes += event.getLong("allocationSize");
                }
            }
        }
        Files.delete(file);
        return new ForkReply.Allocations(bytes, objects, operations);
    }

    /** All allocations of a thread that the benchmark started count, as they do in JMH's own figures. */
    private static boolean isTheBenchmarks(RecordedEvent event, IdentityHashMap<RecordedStackTrace, Boolean> timed) {
        RecordedThread thread = event.getThread();
        RecordedStackTrace stack = event.getStackTrace();
        String name = thread == null ? null : thread.getJavaName();
        if (name == null
                || stack == null
                || name.equals("main")
                || name.equals(ForkMain.LISTENER)
                || name.startsWith("JFR ")) {
            return false;
        }
        return !name.contains(StackTraces.WORKER) || timed.computeIfAbsent(stack, AllocationRecorder::isInTheTimedLoop);
    }

    private static boolean isInTheTimedLoop(RecordedStackTrace stack) {
        for (RecordedFrame frame : stack.getFrames()) {
            if (frame.getMethod().getType().getName().equals(CellBenchmark.Consumed.class.getName())) {
                return false;
            }
            if (frame.getMethod().getName().endsWith(TIMED_LOOP)) {
                return !stack.getFrames().get(0).getMethod().getType().getName().equals(SAMPLE_BUFFER);
            }
        }
        return stack.isTruncated(); // a stack that deep cannot be the harness's
    }
}
