package dev.tare.process.launch;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a process ended. */
public sealed interface Exit {
    /**
     * The process ended by itself.
     *
     * @param code its status, or 128 plus the signal that killed it
     * @param usage null where the system cannot tell
     * @param leftBehind processes that it started and that still run
     */
    record Finished(
            int code,
            boolean signalled,
            double seconds,
            @Nullable Usage usage,
            Set<ProcessHandle> leftBehind) implements Exit {}

    /** tare ended the process, with everything that it started. */
    enum Ended implements Exit {
        OUT_OF_TIME,
        CANCELLED
    }

    /** Covers the process and the descendants that it waited for. The peak RSS is that of the largest of them. */
    record Usage(double userSeconds, double systemSeconds, long peakRssBytes) {}
}
