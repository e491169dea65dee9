package dev.tare.jvm.plan;

import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.run.MatrixDeclaration;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.jvm.forks.JvmSide;
import dev.tare.jvm.forks.SideContents;
import dev.tare.jvm.rounds.JvmSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.util.Optional;

/** Sides as a fork would discover them, made without starting a fork. */
final class DiscoveredSides {
    static final JvmSettings DEFAULTS = settings(null, Map.of(), null, false);

    private DiscoveredSides() {}

    static JvmSettings settings(String filter, Map<String, List<String>> parameters, String baseline, boolean smoke) {
        return new JvmSettings(
                filter == null ? null : Pattern.compile(filter), parameters, baseline, smoke, null, null, null);
    }

    /** Each name is a class and a method, such as {@code A.fast}. */
    static SideContents benchmarks(String label, String... names) {
        return side(
                label,
                Stream.of(names)
                        .map(name -> benchmark(name, Mode.AverageTime, Map.of()))
                        .toList(),
                List.of());
    }

    static ForkReply.FoundBenchmark benchmark(String name, Mode mode, Map<String, String[]> parameters) {
        String[] parts = name.split("\\.", 2);
        BenchmarkListEntry entry = new BenchmarkListEntry(
                parts[0],
                parts[0],
                parts[1],
                mode,
                Optional.none(),
                new int[] {1},
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.none(),
                Optional.eitherOf(parameters.isEmpty() ? null : parameters),
                Optional.none(),
                Optional.none(),
                Optional.none());
        return new ForkReply.FoundBenchmark(entry.toLine(), false);
    }

    /** The contract {@code sum}, with two competitors. It has a claim on each workload whose name starts with "claimed". */
    static SideContents matrix(String label, String... workloads) {
        MatrixDeclaration matrix = MatrixDeclaration.of(race -> {
            Contract<Integer, Integer> sum = race.contract("sum", input -> input);
            for (Implementation entrant :
                    List.of(race.own("ours", "1"), race.competitor("x", "1"), race.competitor("y", "1"))) {
                sum.by(entrant, input -> input);
            }
            for (String workload : workloads) {
                sum.workload(workload, 1, Random::nextInt);
                if (workload.startsWith("claimed")) {
                    sum.claim(workload, 2);
                }
            }
        });
        return side(label, List.of(), List.of(new ForkReply.FoundMatrix("Sums", matrix.contracts(), matrix.claims())));
    }

    static SideContents side(
            String label, List<ForkReply.FoundBenchmark> benchmarks, List<ForkReply.FoundMatrix> matrices) {
        return new SideContents(
                new JvmSide(label, Path.of("/"), null, List.of(), Path.of("java"), List.of(), Map.of()),
                new ForkReply.Discovery(null, List.of(), benchmarks, matrices, List.of()));
    }

    /** Such as {@code A.fast: old, new (absent)}. */
    static List<String> describe(List<List<Pairings.ComparedCase>> groups) {
        return groups.stream()
                .map(group -> group.getFirst().benchmark().identity().fullName() + ": "
                        + String.join(
                                ", ",
                                group.stream()
                                        .map(one -> one.variant() + (one.present() ? "" : " (absent)"))
                                        .toList()))
                .toList();
    }
}
