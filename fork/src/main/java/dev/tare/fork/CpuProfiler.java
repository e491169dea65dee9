package dev.tare.fork;

import dev.tare.fork.protocol.ForkReply;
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

    ForkReply.ProfileWritten stop() throws IOException;

    /** Uses async-profiler or, where its library cannot be loaded or started, the flight recorder. */
    static CpuProfiler start(Path fileWithoutSuffix) {
        try {
            AsyncProfiler profiler = AsyncProfiler.getInstance();
            profiler.start("cpu", INTERVAL.toNanos());
            return () -> {
                profiler.stop();
                Path file = Path.of(fileWithoutSuffix + ".collapsed");
                Files.writeString(file, profiler.dumpCollapsed(Counter.SAMPLES));
                return new ForkReply.ProfileWritten(file, false);
            };
        } catch (LinkageError | RuntimeException cannotRunHere) {
            Recording recording = new Recording();
            recording.enable("jdk.ExecutionSample").withPeriod(INTERVAL);
            recording.start();
            return () -> {
                Path file = Path.of(fileWithoutSuffix + ".jfr");
                recording.dump(file);
                recording.close();
                return new ForkReply.ProfileWritten(file, true);
            };
        }
    }
}
