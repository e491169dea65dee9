package dev.tare.process.fairness;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tare.process.command.ProcessRunner;
import dev.tare.process.observe.ProcFiles;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.SideBuilder;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The processes that hooks and commands have left running on each side, and the rule that each side must have its own. */
final class ServerRule {
    /** A helper that one side started earlier than the other also ends earlier. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final List<Side> sides;
    private final ProcessRunner runner;
    private final Map<Side, Integer> started = new HashMap<>();

    ServerRule(List<Side> sides, ProcessRunner runner) {
        this.sides = sides;
        this.runner = runner;
    }

    /** With their descendants. */
    List<ProcessHandle> of(Side side) {
        return roots(side).stream()
                .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
                .toList();
    }

    boolean exist() {
        return sides.stream().anyMatch(side -> !roots(side).isEmpty());
    }

    /** Notes how many each side has, so that a death can be noticed. */
    void count() {
        sides.forEach(side -> started.put(side, roots(side).size()));
    }

    /** A server that cannot have its port dies, or is never started, and both sides' clients then time the other's. */
    Optional<Objection> imbalance() {
        long began = System.nanoTime();
        Optional<Objection> objection = findImbalance();
        while (objection.isPresent()
                && System.nanoTime() - began < PATIENCE.toNanos()
                && !runner.cancellation().isImminent()) {
            objection = findImbalance();
        }
        return objection;
    }

    /** Whether a run called a port that is served by another side's process, from the user's working tree, or in place of the changed code. */
    Optional<Objection> misdirected(Observation observation, SideBuilder builder, boolean codeWentUnused) {
        List<ProcessHandle> own = of(observation.side());
        for (Map.Entry<ProcessHandle, Integer> listener :
                ProcFiles.listeningOn(observation.use().ports()).entrySet()) {
            ProcessHandle process = listener.getKey();
            if (own.contains(process)) {
                continue;
            }
            Optional<String> owner = sides.stream()
                    .filter(side -> of(side).contains(process))
                    .map(side -> "the server of '" + side.label() + "'")
                    .findFirst()
                    .or(() -> Optional.of("process " + process.pid() + ", which no side started")
                            .filter(any -> codeWentUnused
                                    || ProcFiles.folder(process)
                                            .filter(folder -> builder.isInCache(folder)
                                                    || builder.workingTree().roots().stream()
                                                            .anyMatch(folder::startsWith))
                                            .isPresent()));
            if (owner.isPresent()) {
                return Optional.of(Objection.toSharing(
                        observation.quoted() + " calls port " + listener.getValue() + ", which is served by "
                                + owner.get(),
                        fix(),
                        null));
            }
        }
        return Optional.empty();
    }

    /** A side's folder is used again by the next run, so nothing may go on running in it. */
    void end() {
        runner.end(sides.stream().flatMap(side -> roots(side).stream()).collect(toSet()));
    }

    private Optional<Objection> findImbalance() {
        Map<Side, Integer> living =
                sides.stream().collect(toMap(side -> side, side -> roots(side).size()));
        Side most = Collections.max(sides, Comparator.comparing(side -> living.getOrDefault(side, 0)));
        return sides.stream()
                .filter(side -> living.getOrDefault(side, 0)
                        < Math.min(living.getOrDefault(most, 0), Math.max(1, started.getOrDefault(side, 0))))
                .findFirst()
                .map(side -> Objection.toSharing(
                        "a process that was started for '" + most.label() + "' is still running, while that of '"
                                + side.label() + "' has ended or never began, so both may be timing one server",
                        fix(),
                        null));
    }

    private static String fix() {
        return "have --setup start a server for each side, on a socket in its folder or on a free port that it writes to a file there";
    }

    /** tare adopts whatever its commands orphan. A daemon that has left its folder goes by who left it running. */
    private List<ProcessHandle> roots(Side side) {
        if (!runner.hasLeftProcesses()) { // listing processes reads all of /proc
            return List.of();
        }
        return ProcessHandle.current()
                .children()
                .filter(ProcFiles::isRunning)
                .filter(process -> ProcFiles.folder(process)
                        .filter(folder -> sides.stream().anyMatch(any -> any.owns(folder)))
                        .or(() -> runner.folderThatLeft(process))
                        .filter(side::owns)
                        .isPresent())
                .toList();
    }
}
