package dev.tare.process.launch;

import dev.tare.core.host.Proc;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Ends processes that tare started, by their ids. */
public final class ProcessTrees {
    private static final Duration GRACE = Duration.ofMillis(300);

    /** A process stuck in the kernel, or one that changed its user, cannot be killed at all. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final Duration PAUSE = Duration.ofMillis(2);

    private ProcessTrees() {}

    /** Asks the living roots and their descendants to stop, then kills them, until the supplier finds no more. */
    static void end(Supplier<Set<ProcessHandle>> livingRoots) {
        long began = System.nanoTime();
        Set<ProcessHandle> asked = new HashSet<>();
        for (Set<ProcessHandle> roots = livingRoots.get(); !roots.isEmpty(); roots = livingRoots.get()) {
            long waited = System.nanoTime() - began;
            if (waited > PATIENCE.toNanos()) {
                return;
            }
            for (ProcessHandle process : withDescendants(roots)) {
                if (waited > GRACE.toNanos()) {
                    process.destroyForcibly();
                } else if (asked.add(process)) {
                    process.destroy();
                }
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** Unlike {@link ProcessHandle#isAlive}, this is false for a process that has exited and not yet been reaped. */
    public static boolean isRunning(ProcessHandle process) {
        return process.isAlive()
                && Proc.line(process.pid() + "/status", "State")
                        .filter(state -> state.startsWith("Z"))
                        .isEmpty();
    }

    static Set<ProcessHandle> withDescendants(Set<ProcessHandle> roots) {
        Set<ProcessHandle> all = new LinkedHashSet<>(roots);
        roots.forEach(root -> root.descendants().forEach(all::add));
        return all;
    }
}
