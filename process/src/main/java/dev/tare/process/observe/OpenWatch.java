package dev.tare.process.observe;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.tare.process.launch.Libc;
import dev.tare.process.launch.Platform;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Notices which files in some folders are opened, by any process. Unlike a {@link Trace}, it no longer slows a server
 * once it is closed, but it cannot tell which process opened a file. See inotify(7).
 */
public final class OpenWatch implements AutoCloseable {
    private static final int IN_NONBLOCK = 0x800;
    private static final int IN_OPEN = 0x20;
    private static final int IN_Q_OVERFLOW = 0x4000;
    private static final int EVENT_BYTES = 16;

    private final int descriptor = Platform.IS_LINUX_64 ? Libc.call("inotify_init1", IN_NONBLOCK | Libc.O_CLOEXEC) : -1;
    private final Map<Integer, Path> folders = new HashMap<>();
    private final Set<Path> opened = new LinkedHashSet<>();
    private boolean complete = descriptor >= 0;

    /** Folders that do not exist are passed over. */
    public OpenWatch(Collection<Path> wanted) {
        try (Arena arena = Arena.ofConfined()) {
            for (Path folder : wanted) {
                if (descriptor >= 0 && Files.isDirectory(folder)) {
                    int watch = Libc.call(
                            "inotify_add_watch",
                            descriptor,
                            arena.allocateFrom(folder.toString()).address(),
                            IN_OPEN);
                    complete &= watch >= 0;
                    folders.put(watch, folder);
                }
            }
        }
    }

    /** What has been opened so far, among the files that pass the test. */
    public FileUse use(Predicate<Path> wanted) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment events = arena.allocate(1 << 16, 8);
            int length;
            while (descriptor >= 0
                    && (length = Libc.call("read", descriptor, events.address(), events.byteSize())) > 0) {
                for (int at = 0; at < length; at += EVENT_BYTES + events.get(JAVA_INT, at + 12)) {
                    complete &= (events.get(JAVA_INT, at + 4) & IN_Q_OVERFLOW) == 0;
                    Path folder = folders.get(events.get(JAVA_INT, at));
                    if (folder != null && events.get(JAVA_INT, at + 12) > 0) {
                        opened.add(folder.resolve(events.getString(at + EVENT_BYTES)));
                    }
                }
            }
        }
        FileUse use = FileUse.of(opened.stream().filter(wanted).toList(), Access.READ);
        return complete ? use : use.cutShort();
    }

    @Override
    public void close() {
        if (descriptor >= 0) {
            Libc.close(descriptor);
        }
    }
}
