package dev.tare.fork;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.BenchmarkException;

/** Stack traces cut down to the user's own frames. */
final class StackTraces {
    /** Part of the name of each of JMH's worker threads. */
    static final String WORKER = "-jmh-worker-";

    private static final int FRAMES_AT_EACH_END = 3;
    private static final int MOST_CAUSES = 3;
    private static final int LONGEST_MESSAGE = 2000;

    private StackTraces() {}

    static String of(Throwable thrown) {
        Throwable error = thrown;
        while (error instanceof InvocationTargetException || error instanceof BenchmarkException) {
            Throwable inner = error.getSuppressed().length > 0 ? error.getSuppressed()[0] : error.getCause();
            if (inner == null) {
                break;
            }
            error = inner;
        }
        StringBuilder text = new StringBuilder();
        for (int depth = 0; error != null && depth <= MOST_CAUSES; depth++, error = error.getCause()) {
            String summary = error.toString();
            text.append(depth == 0 ? "" : "\ncaused by ")
                    .append(summary, 0, Math.min(summary.length(), LONGEST_MESSAGE))
                    .append(frames(error.getStackTrace()));
        }
        return text.toString();
    }

    /** The frames of the thread that is running the user's code, each on a new line. */
    static String ofRunningBenchmark() {
        String found = "";
        for (Map.Entry<Thread, StackTraceElement[]> thread :
                Thread.getAllStackTraces().entrySet()) {
            String name = thread.getKey().getName();
            if (name.contains(WORKER) && Arrays.stream(thread.getValue()).anyMatch(StackTraces::isHarness)) {
                return frames(thread.getValue());
            }
            if (name.equals("main")) {
                found = frames(thread.getValue());
            }
        }
        return found;
    }

    private static String frames(StackTraceElement[] frames) {
        List<String> own = new ArrayList<>(Arrays.stream(frames)
                .takeWhile(frame -> !isHarness(frame))
                .map(frame -> "\n  at " + frame)
                .toList());
        if (own.size()
                > 2 * FRAMES_AT_EACH_END) { // the outermost frames are the user's, and the innermost show the fault
            own.subList(FRAMES_AT_EACH_END, own.size() - FRAMES_AT_EACH_END).clear();
            own.add(FRAMES_AT_EACH_END, "\n  ...");
        }
        return String.join("", own);
    }

    private static boolean isHarness(StackTraceElement frame) {
        String type = frame.getClassName();
        return type.contains(".jmh_generated.")
                || type.startsWith("dev.tare.fork.")
                || type.startsWith("dev.tare.bench.");
    }
}
