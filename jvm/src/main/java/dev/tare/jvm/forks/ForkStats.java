package dev.tare.jvm.forks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a fork's memory and compiler time from Linux's {@code /proc}. On other systems the figures are zero. */
final class ForkStats {
    /** The kernel keeps fifteen characters of a thread's name. */
    private static final Pattern COMPILER = Pattern.compile("(C[12] CompilerThre|JVMCI.*)\n");

    private final Path threads;

    /** The time of each compiler thread. The JVM ends idle compiler threads, whose time must still count. */
    private final Map<Path, Long> nanos = new HashMap<>();

    ForkStats(long pid) {
        threads = Path.of("/proc", String.valueOf(pid), "task");
    }

    /** The fork's resident memory, in bytes. */
    double resident() {
        try (Stream<String> lines = Files.lines(threads.resolveSibling("status"), ISO_8859_1)) {
            return lines.filter(line -> line.startsWith("VmRSS:"))
                    .mapToDouble(line -> 1024.0 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException | UncheckedIOException endedOrNotLinux) {
            return 0;
        }
    }

    /**
     * The seconds that the compiler threads have run, or waited for a core. The JVM's own figure moves only when a
     * compilation ends, so a long one would read as a quiet compiler.
     */
    double compiling() {
        try (Stream<Path> all = Files.list(threads)) {
            for (Path thread : all.toList()) {
                read(thread);
            }
        } catch (IOException | UncheckedIOException endedOrNotLinux) {
            // the figures so far stand
        }
        return nanos.values().stream().mapToLong(Long::longValue).sum() / 1e9;
    }

    private void read(Path thread) throws IOException {
        String name = Files.readString(thread.resolve("comm"), ISO_8859_1);
        if (COMPILER.matcher(name).matches()) {
            String[] fields = Files.readString(thread.resolve("schedstat")).split(" ", -1);
            nanos.put(thread, Long.parseLong(fields[0]) + Long.parseLong(fields[1]));
        }
    }
}
