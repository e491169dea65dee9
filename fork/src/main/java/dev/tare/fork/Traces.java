package dev.tare.fork;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Map;
import org.openjdk.jmh.runner.BenchmarkException;

/** Stack traces cut down to the user's own frames. */
final class Traces {
    /** In the names that JMH gives its threads. */
    static final String WORKER = "-jmh-worker-";

    private static final int MOST_FRAMES = 6;
    private static final int MOST_CAUSES = 3;
    private static final int LONGEST_MESSAGE = 2000;

    private Traces() {}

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

    /** The frames of a thread that is running users' code, each on a new line. */
    static String whereItIs() {
        String found = "";
        for (Map.Entry<Thread, StackTraceElement[]> thread :
                Thread.getAllStackTraces().entrySet()) {
            String name = thread.getKey().getName();
            if (name.contains(WORKER) && Arrays.stream(thread.getValue()).anyMatch(Traces::isHarness)) {
                return frames(thread.getValue());
            }
            if (name.equals("main")) {
                found = frames(thread.getValue());
            }
        }
        return found;
    }

    private static String frames(StackTraceElement[] frames) {
        return Arrays.stream(frames)
                .takeWhile(frame -> !isHarness(frame))
                .limit(MOST_FRAMES)
                .map(frame -> "\n  at " + frame)
                .collect(joining());
    }

    private static boolean isHarness(StackTraceElement frame) {
        String type = frame.getClassName();
        return type.contains(".jmh_generated.")
                || type.startsWith("dev.tare.fork.")
                || type.startsWith("dev.tare.bench.");
    }
}
