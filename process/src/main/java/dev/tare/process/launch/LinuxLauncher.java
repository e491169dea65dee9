package dev.tare.process.launch;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Measures wall time, processor time and a true peak RSS on Linux 5.11 or later. tare adopts every orphan of its
 * commands, so none can slip away, and commands stay in tare's process group, so that they can use the terminal.
 */
final class LinuxLauncher implements Launcher {
    private static final int PR_SET_CHILD_SUBREAPER = 36;
    private static final int SYS_PIDFD_OPEN = 434;
    private static final int SYS_CLOSE_RANGE = 436;
    private static final int CLOSE_RANGE_CLOEXEC = 4;
    private static final int P_ALL = 0;
    private static final int WNOHANG = 1;
    private static final int WEXITED = 4;
    private static final int WNOWAIT = 0x1000000;
    private static final int RUSAGE_BYTES = 144;

    private final Map<String, String> environment;
    private final ChildStreams streams = new ChildStreams();
    private final CorePlacement placement = new CorePlacement();
    private final MemorySegment status = Arena.ofAuto().allocate(128, 8);
    private final MemorySegment usage = Arena.ofAuto().allocate(RUSAGE_BYTES, 8);

    private LinuxLauncher(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Empty where the kernel or a sandbox lacks what this needs. */
    static Optional<Launcher> open() {
        try {
            Libc.close(Libc.check(
                    "syscall", SYS_PIDFD_OPEN, ProcessHandle.current().pid(), 0));
            hideOwnDescriptors();
            Libc.check("prctl", PR_SET_CHILD_SUBREAPER, 1);
            Launcher launcher = new LinuxLauncher(UserEnvironment.bytes());
            // Run an empty command, so that loading this code is not part of the first sample.
            launcher.run(
                    new Invocation(
                            List.of("/bin/sh", "-c", ""),
                            Map.of(),
                            null,
                            OutputTarget.NOWHERE,
                            new OutputTarget.Pipe(chunk -> {})),
                    null,
                    () -> false);
            return Optional.of(launcher);
        } catch (IOException unsupported) {
            return Optional.empty();
        }
    }

    @Override
    public Exit run(Invocation invocation, @Nullable Duration limit, BooleanSupplier cancelled) throws IOException {
        Map<String, String> variables = new LinkedHashMap<>(environment);
        variables.keySet().removeAll(invocation.unset());
        invocation.allVariables().forEach((name, value) -> variables.put(bytes(name), bytes(value)));
        HoldingScript script = HoldingScript.of(
                invocation.arguments().stream().map(LinuxLauncher::bytes).toList(),
                variables,
                invocation.folder() == null ? null : bytes(invocation.folder().toString()));
        Set<ProcessHandle> bystanders = childrenBut(Set.of());
        hideOwnDescriptors();
        try (Arena arena = Arena.ofConfined();
                HeldProcess held =
                        HeldProcess.start(script, streams.open(invocation), placement, invocation.spawner(), arena)) {
            streams.closeChildEnds();
            int pidfd = Libc.check("syscall", SYS_PIDFD_OPEN, held.pid, 0);
            try {
                return measure(held, pidfd, limit == null ? Long.MAX_VALUE : limit.toNanos(), cancelled, bystanders);
            } finally {
                Libc.close(pidfd);
            }
        } finally {
            streams.finish();
        }
    }

    @Override
    public void end(Set<ProcessHandle> leftBehind) {
        endAllBut(childrenBut(leftBehind));
    }

    @Override
    public void endAllBut(Set<ProcessHandle> kept) {
        ProcessTrees.end(() -> childrenBut(kept));
    }

    @Override
    public List<String> caveats() {
        return List.of();
    }

    private Exit measure(
            HeldProcess held, int pidfd, long limit, BooleanSupplier cancelled, Set<ProcessHandle> bystanders)
            throws IOException {
        double heldSeconds = held.cpuSeconds();
        long began = held.release();
        long left = limit;
        while (!streams.await(pidfd, (int) Math.min(POLL_INTERVAL.toMillis(), left / 1_000_000 + 1))) {
            left = limit - (System.nanoTime() - began);
            if (left <= 0 || cancelled.getAsBoolean()) {
                ProcessTrees.end(() -> childrenBut(bystanders));
                return left <= 0 ? Exit.Ended.OUT_OF_TIME : Exit.Ended.CANCELLED;
            }
        }
        double seconds = (System.nanoTime() - began) / 1e9;

        placement.follow(held.pid);
        Libc.check("wait4", held.pid, status.address(), 0, usage.address());
        int signal = status.get(JAVA_INT, 0) & 0x7f;
        int code = signal == 0 ? (status.get(JAVA_INT, 0) >> 8) & 0xff : 128 + signal;
        double user = timeval(0);
        double system = timeval(16);
        // The kernel knows only the sum exactly, so the time before the release comes off both in proportion.
        double own = user + system > heldSeconds ? 1 - heldSeconds / (user + system) : 0;
        Exit.Usage used = new Exit.Usage(toMicros(user * own), toMicros(system * own), usage.get(JAVA_LONG, 32) * 1024);
        return new Exit.Finished(code, signal != 0, seconds, used, childrenBut(bystanders));
    }

    /** tare's living children, adopted ones included. Dead ones are reaped on the way. */
    private Set<ProcessHandle> childrenBut(Set<ProcessHandle> others) {
        // Listing reads all of /proc, so first ask whether there are any.
        if (Libc.call("waitid", P_ALL, 0, status.address(), WEXITED | WNOHANG | WNOWAIT) == -1) {
            return Set.of();
        }
        Set<ProcessHandle> living = new HashSet<>();
        boolean reaped = false;
        for (ProcessHandle child : ProcessHandle.current().children().toList()) {
            if (Libc.call("wait4", child.pid(), 0, WNOHANG, 0) != 0) {
                reaped = true;
            } else if (!others.contains(child)) {
                living.add(child);
            }
        }
        // A child that died during the listing has handed its own children over since.
        return reaped && living.isEmpty() ? childrenBut(others) : living;
    }

    private double timeval(int offset) {
        return usage.get(JAVA_LONG, offset) + usage.get(JAVA_LONG, offset + 8) / 1e6;
    }

    private static double toMicros(double seconds) {
        return Math.rint(seconds * 1e6) / 1e6;
    }

    private static void hideOwnDescriptors() throws IOException {
        Libc.check("syscall", SYS_CLOSE_RANGE, 3, Integer.MAX_VALUE, CLOSE_RANGE_CLOEXEC);
    }

    private static String bytes(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
