package dev.tare.fork.protocol;

import dev.tare.bench.run.MatrixDeclaration.ClaimInfo;
import dev.tare.bench.run.MatrixDeclaration.ContractInfo;
import dev.tare.bench.run.PreparedCell;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fork's answer to a {@link ForkRequest}. */
public sealed interface ForkReply {
    record Done() implements ForkReply {}

    /** The reason is written for the user. */
    record Failed(FailureCause cause, String reason) implements ForkReply {}

    record JvmInfo(String javaVersion, String vmName, String vmVersion) implements ForkReply {}

    /**
     * What a side holds.
     *
     * @param addedPackage the package in which a source file that declares none was compiled
     * @param sources every source file that was compiled
     * @param compilerHints JMH's flags for the JIT compiler, which every fork of the side needs
     */
    record Discovery(
            @Nullable String addedPackage,
            List<Path> sources,
            List<FoundBenchmark> benchmarks,
            List<FoundMatrix> matrices,
            List<String> compilerHints)
            implements ForkReply {}

    /** The entry is the benchmark's line in JMH's list of benchmarks. */
    record FoundBenchmark(String entry, boolean hasIterationFixtures) {}

    record FoundMatrix(String className, List<ContractInfo> contracts, List<ClaimInfo> claims) {}

    record CellOpened(PreparedCell.Facts facts) implements ForkReply {}

    /**
     * The compiler's and the collectors' figures are totals since the JVM started.
     *
     * @param seconds the time of one operation
     * @param nanos the length of the whole iteration, with its fixtures
     * @param secondary scores over all measured iterations, which only a trial's last iteration has
     */
    record IterationScores(
            double seconds,
            double operations,
            long nanos,
            long compilerMillis,
            long collections,
            long collectingMillis,
            List<SecondaryScore> secondary)
            implements ForkReply {}

    record SecondaryScore(String name, String unit, double value) {}

    /** The totals of one iteration. */
    record Allocations(long bytes, long objects, double operations) implements ForkReply {}

    /** The file holds collapsed stacks from async-profiler, or else a flight recording. */
    record ProfileWritten(Path file, boolean isFlightRecording) implements ForkReply {}

    record StackDump(String frames) implements ForkReply {}
}
