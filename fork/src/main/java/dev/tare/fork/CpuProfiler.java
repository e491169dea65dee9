package dev.tare.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import jdk.jfr.Recording;
import one.profiler.AsyncProfiler;
import one.profiler.Counter;

/** Samples where this JVM spends its processor time. */
interface CpuProfiler {
    Duration INTERVAL = Duration.ofMillis(1);

    /** Writes the samples, and returns the file: collapsed stacks, or a flight recording. */
    Path stop() throws IOException;

    /** With async-profiler or, where its library cannot be loaded or started, with the flight recorder. */
    static CpuProfiler start(String fileWithoutSuffix) {
        try {
            AsyncProfiler profiler = AsyncProfiler.getInstance();
            profiler.start("cpu", INTERVAL.toNanos());
            return () -> {
                profiler.stop();
                return Files.writeString(
                        Path.of(fileWithoutSuffix + ".collapsed"), profiler.dumpCollapsed(Counter.SAMPLES));
            };
        } catch (LinkageError | RuntimeException cannotRunHere) {
            Recording recording = new Recording();
            recording.enable("jdk.ExecutionSample").withPeriod(INTERVAL);
            recording.start();
            return () -> {
                Path file = Path.of(fileWithoutSuffix + ".jfr");
                recording.dump(file);
                recording.close();
                return file;
            };
        }
    }
}
