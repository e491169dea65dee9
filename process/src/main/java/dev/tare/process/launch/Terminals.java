package dev.tare.process.launch;

import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.OptionalInt;

/** Whether a standard stream is a terminal, and how wide. */
public final class Terminals {
    private static final int TIOCGWINSZ = 0x5413;
    private static final int USUAL_COLUMNS = 80;

    private Terminals() {}

    /** The columns of the terminal behind descriptor 1 or 2; empty for a pipe or a file. */
    @SuppressWarnings("SystemConsoleNull") // From JDK 25 it is null again without a terminal.
    public static OptionalInt columns(int descriptor) {
        if (!Platform.IS_LINUX_64) {
            return System.console() == null ? OptionalInt.empty() : OptionalInt.of(USUAL_COLUMNS);
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment size = arena.allocate(8, 8);
            if (Libc.call("ioctl", descriptor, TIOCGWINSZ, size.address()) != 0) {
                return OptionalInt.empty();
            }
            int columns = Short.toUnsignedInt(size.get(JAVA_SHORT, 2));
            return OptionalInt.of(columns == 0 ? USUAL_COLUMNS : columns);
        }
    }
}
