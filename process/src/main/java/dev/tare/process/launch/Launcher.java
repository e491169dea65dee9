package dev.tare.process.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Starts processes, one at a time, and measures them. */
public interface Launcher {
    /** How often a waiting launcher looks for a cancellation. */
    Duration POLL_INTERVAL = Duration.ofMillis(50);

    /** The most exact launcher that this system supports. */
    static Launcher best() {
        return Platform.IS_LINUX_64 ? LinuxLauncher.open().orElseGet(PlainLauncher::new) : new PlainLauncher();
    }

    /**
     * Runs a process to its end, or ends it at the limit or on cancellation.
     *
     * @throws IOException if it could not be started
     */
    Exit run(Invocation invocation, @Nullable Duration limit, BooleanSupplier cancelled) throws IOException;

    /** Ends processes that an earlier run left behind, and all that they started. */
    void end(Set<ProcessHandle> leftBehind);

    /** Ends every process that runs have left behind, even one that has since changed its id by forking, except these. */
    default void endAllBut(Set<ProcessHandle> kept) {}

    /** What a reader of the figures should know about how they were taken. */
    List<String> caveats();
}
