package dev.tare.process.fairness;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tare.process.command.ProcessRunner;
import dev.tare.process.launch.ProcessTrees;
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

/** The rule that each side must have its own server. A server is any process that a hook or command leaves running. */
final class ServerRule {
    /** How long an imbalance may last, since a short-lived helper that starts earlier on one side also ends earlier. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final String FIX = "have --setup start a server for each side, on a socket in its folder"
            + " or on a free port that it writes to a file there";

    private final List<Side> sides;
    private final ProcessRunner runner;
    private final Map<Side, Integer> started = new HashMap<>();

    ServerRule(List<Side> sides, ProcessRunner runner) {
        this.sides = sides;
        this.runner = runner;
    }

    /** The side's servers and their descendants. */
    List<ProcessHandle> of(Side side) {
        return roots(side).stream()
                .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
                .toList();
    }

    boolean exist() {
        return sides.stream().anyMatch(side -> !roots(side).isEmpty());
    }

    /** Records how many servers each side has, so that the death of one can be noticed. */
    void count() {
        sides.forEach(side -> started.put(side, roots(side).size()));
    }

    /** Objects if a side lacks a server, as when its port was taken. Both sides would then time the other server. */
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

    /**
     * Objects if a run called another side's server, one in a checkout, or any other while its own code went unused.
     */
    Optional<Objection> misdirected(Observation observation, SideBuilder builder, boolean codeWentUnused) {
        List<ProcessHandle> own = of(observation.side());
        for (Map.Entry<ProcessHandle, Integer> listener :
                ProcFiles.listeningOn(observation.use().ports()).entrySet()) {
            ProcessHandle process = listener.getKey();
            if (own.contains(process)) {
                continue;
            }
            boolean runsInCheckout = ProcFiles.folder(process)
                    .filter(folder -> builder.isInCache(folder)
                            || builder.workingTree().roots().stream().anyMatch(folder::startsWith))
                    .isPresent();
            Optional<String> owner = sides.stream()
                    .filter(side -> of(side).contains(process))
                    .map(side -> "the server of " + side.quoted())
                    .findFirst();
            if (owner.isEmpty() && (codeWentUnused || runsInCheckout)) {
                owner = Optional.of("process " + process.pid() + ", which no side started");
            }
            if (owner.isPresent()) {
                return Optional.of(Objection.toSharing(
                        observation.side().quoted() + " calls port " + listener.getValue() + ", which is served by "
                                + owner.get(),
                        FIX));
            }
        }
        return Optional.empty();
    }

    /** Ends all servers, since the next run will use the sides' folders again. */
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
                        FIX));
    }

    /** tare's adopted children that run in the side's folder, or that a command in that folder left running. */
    private List<ProcessHandle> roots(Side side) {
        if (!runner.hasLeftProcesses()) { // listing processes reads all of /proc
            return List.of();
        }
        return ProcessHandle.current()
                .children()
                .filter(ProcessTrees::isRunning)
                .filter(process -> ProcFiles.folder(process)
                        .filter(folder -> sides.stream().anyMatch(any -> any.owns(folder)))
                        .or(() -> runner.folderThatLeft(process))
                        .filter(side::owns)
                        .isPresent())
                .toList();
    }
}
