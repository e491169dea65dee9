package dev.tare.process.launch;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Starts each command on the core where the last one ended. Linux would use idle cores in turn, and cores differ in
 * speed, so the two runs of a pair would differ too. Only the waiting process is pinned. The command gets all cores
 * back before it starts, and the kernel still moves it if that core has become busy.
 */
final class CorePlacement {
    /** Room for 8,192 cores, the most that Linux can be built for. */
    private static final int MASK_BYTES = 1024;

    /** The index of the core among the fields that follow the command's name in /proc/PID/stat. */
    private static final int PROCESSOR_FIELD = 36;

    private final MemorySegment allowed = Arena.ofAuto().allocate(MASK_BYTES, 8);
    private final MemorySegment last = Arena.ofAuto().allocate(MASK_BYTES, 8);
    private boolean holding;

    /** Pins the shell to the last core. Does nothing before the first command has ended, or if a sandbox forbids it. */
    void hold(int shell) {
        holding = Libc.call("sched_getaffinity", 0, MASK_BYTES, allowed.address()) == 0
                && Libc.call("sched_setaffinity", shell, MASK_BYTES, last.address()) == 0;
    }

    /** Gives all cores back to the pinned shell's fork. */
    void free(int held) throws IOException {
        if (holding) {
            Libc.check("sched_setaffinity", held, MASK_BYTES, allowed.address());
        }
    }

    /** Remembers the core that a command ended on. The command must not have been reaped yet. */
    void follow(int ended) {
        last.fill((byte) 0);
        try (InputStream file = new FileInputStream("/proc/" + ended + "/stat")) {
            String stat = new String(file.readAllBytes(), ISO_8859_1);
            int core =
                    Integer.parseInt(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[PROCESSOR_FIELD]);
            last.set(JAVA_BYTE, core / Byte.SIZE, (byte) (1 << (core % Byte.SIZE)));
        } catch (IOException hidden) {
            // A command that changed its user can be hidden. The next command then starts on any core.
        }
    }
}
