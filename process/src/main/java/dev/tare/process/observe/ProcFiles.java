package dev.tare.process.observe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What Linux's {@code /proc} says of living processes. Where it says nothing, the answers are empty. */
public final class ProcFiles {
    private static final String LISTENING = "0A";

    private ProcFiles() {}

    public static Optional<Path> folder(ProcessHandle process) {
        return link(of(process, "cwd"));
    }

    /** A process's program and libraries, and the files that it has mapped or open. */
    public static FileUse files(ProcessHandle process) {
        Stream<Path> mapped = lines(of(process, "maps")).stream()
                .filter(line -> line.contains(" /"))
                .map(line -> Path.of(line.substring(line.indexOf(" /") + 1).replaceFirst(" \\(deleted\\)$", "")));
        return FileUse.of(link(of(process, "exe")).stream().toList(), Access.EXECUTE)
                .and(FileUse.of(
                        Stream.concat(mapped, descriptors(process))
                                .filter(Files::isRegularFile)
                                .distinct()
                                .toList(),
                        Access.READ));
    }

    /** The processes that listen on any of these TCP ports, with the port. */
    public static Map<ProcessHandle, Integer> listeningOn(Set<Integer> ports) {
        Map<Path, Integer> sockets = new HashMap<>();
        for (String table : ports.isEmpty() ? List.<String>of() : List.of("/proc/net/tcp", "/proc/net/tcp6")) {
            for (String line : lines(Path.of(table))) {
                String[] fields = line.strip().split("\\s+", -1);
                if (fields[3].equals(LISTENING)) {
                    sockets.put(
                            Path.of("socket:[" + fields[9] + "]"),
                            Integer.parseInt(fields[1].replaceFirst(".*:", ""), 16));
                }
            }
        }
        sockets.values().retainAll(ports);
        Map<ProcessHandle, Integer> listeners = new HashMap<>();
        if (!sockets.isEmpty()) {
            ProcessHandle.allProcesses()
                    .forEach(process -> descriptors(process)
                            .flatMap(target -> Stream.ofNullable(sockets.get(target)))
                            .forEach(port -> listeners.put(process, port)));
        }
        return listeners;
    }

    private static Stream<Path> descriptors(ProcessHandle process) {
        try (Stream<Path> all = Files.list(of(process, "fd"))) {
            return all.flatMap(descriptor -> link(descriptor).stream()).toList().stream();
        } catch (IOException | UncheckedIOException hidden) {
            return Stream.empty();
        }
    }

    private static Path of(ProcessHandle process, String name) {
        return Path.of("/proc/" + process.pid(), name);
    }

    private static Optional<Path> link(Path link) {
        try {
            return Optional.of(Files.readSymbolicLink(link));
        } catch (IOException hidden) {
            return Optional.empty();
        }
    }

    private static List<String> lines(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8).lines().toList();
        } catch (IOException hidden) {
            return List.of();
        }
    }
}
