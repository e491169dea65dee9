package dev.tare.fork.protocol;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

/**
 * What tare can ask of a fork. The fork sends one reply to each request: an {@code R}, or a {@link ForkReply.Failed}.
 */
public sealed interface ForkRequest<R extends ForkReply> {
    record DescribeJvm() implements ForkRequest<ForkReply.JvmInfo> {}

    /**
     * Compiles the source file, if there is one, and lists the side's benchmarks and matrices.
     *
     * @param folder receives all that is generated. Its subfolder {@code classes} must be on the fork's class path.
     * @param roots the jars and folders of classes to search
     */
    record Discover(Path folder, @Nullable Path source, List<Path> roots, List<String> compilerFlags)
            implements ForkRequest<ForkReply.Discovery> {}

    /** Follows {@link Discover} in the same fork. */
    record CompileHarnesses(List<String> classNames) implements ForkRequest<ForkReply.Done> {}

    /**
     * Begins a trial of a JMH benchmark.
     *
     * @param entry the benchmark's line in JMH's list of benchmarks
     * @param once whether an iteration should make a single call, as in a smoke test
     * @param interruptAfterNanos when JMH interrupts an iteration's threads; null for never
     */
    record OpenBenchmark(
            String entry,
            Mode mode,
            Map<String, String> parameters,
            boolean once,
            @Nullable Long interruptAfterNanos) implements ForkRequest<ForkReply.Done> {}

    /** Begins a trial of a method that does nothing. */
    record OpenEmptyBenchmark() implements ForkRequest<ForkReply.Done> {}

    /** Checks that an implementation refuses the inputs that its contract rejects. */
    record CheckRejections(String matrixClass, String contract, String implementation)
            implements ForkRequest<ForkReply.Done> {}

    /** Prepares one cell of a matrix, checks its correctness, and begins a trial of it. */
    record OpenCell(String matrixClass, String contract, String implementation, String workload)
            implements ForkRequest<ForkReply.CellOpened> {}

    /** Checks the open cell's correctness again, after timing. */
    record RecheckCell() implements ForkRequest<ForkReply.Done> {}

    /** Runs one JMH iteration of the open trial. The last iteration also runs the trial's teardown. */
    record RunIteration(long nanos, int batch, boolean measured, boolean last)
            implements ForkRequest<ForkReply.IterationScores> {}

    /** Starts the flight recorder. Starting it discards compiled code, so this must come before the warm-up. */
    record PrepareCounting(Path file) implements ForkRequest<ForkReply.Done> {}

    record CountAllocations(RunIteration iteration) implements ForkRequest<ForkReply.Allocations> {}

    record StartProfile(Path fileWithoutSuffix) implements ForkRequest<ForkReply.Done> {}

    record StopProfile() implements ForkRequest<ForkReply.ProfileWritten> {}

    /** Asks where the benchmark is. The fork answers this even while it is busy with another request. */
    record DumpStack() implements ForkRequest<ForkReply.StackDump> {}
}
