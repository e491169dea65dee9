package dev.tare.fork;

import static java.util.Objects.requireNonNull;

import dev.tare.bench.run.CorrectnessException;
import dev.tare.bench.run.MatrixDeclaration;
import dev.tare.bench.run.PreparedCell;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.fork.protocol.MessageChannel;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A fork: it answers tare's requests over the socket that its argument names, and ends when that closes. */
public final class ForkMain {
    static final String LISTENER = "tare-listener";

    /** The time allowed for shutdown hooks, such as one that removes a benchmark's temporary files. */
    private static final long MILLIS_TO_EXIT = 1000;

    private @Nullable BenchmarkDiscovery discovery;
    private @Nullable JmhTrial trial;
    private @Nullable MatrixDeclaration matrix;
    private @Nullable AllocationRecorder allocations;
    private @Nullable CpuProfiler profiler;

    private ForkMain() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        MessageChannel channel = new MessageChannel(SocketChannel.open(UnixDomainSocketAddress.of(arguments[0])));
        BlockingQueue<ForkRequest<?>> requests = new LinkedBlockingQueue<>();
        new Thread(() -> listen(channel, requests), LISTENER).start();
        ForkMain fork = new ForkMain();
        while (true) {
            ForkReply reply = fork.answer(requests.take());
            Thread.interrupted(); // an interrupt that the user's code left pending would close the socket
            channel.send(reply);
        }
    }

    /** Runs on a thread of its own, so that the fork notices the end of tare even while a benchmark hangs. */
    private static void listen(MessageChannel channel, BlockingQueue<ForkRequest<?>> requests) {
        try {
            while (true) {
                ForkRequest<?> request = channel.receive(ForkRequest.class);
                if (request instanceof ForkRequest.DumpStack) {
                    channel.send(new ForkReply.StackDump(StackTraces.ofRunningBenchmark()));
                } else {
                    requests.add(request);
                }
            }
        } catch (IOException tareIsDone) {
            exit();
        }
    }

    private static void exit() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            new Thread(() -> Runtime.getRuntime().exit(0)).start();
            Thread.sleep(MILLIS_TO_EXIT);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private ForkReply answer(ForkRequest<?> request) {
        try {
            return carryOut(request);
        } catch (CorrectnessException e) {
            return new ForkReply.Failed(FailureCause.INCORRECT, String.valueOf(e.getMessage()));
        } catch (UnusableCodeException e) {
            return new ForkReply.Failed(FailureCause.THREW, String.valueOf(e.getMessage()));
        } catch (Throwable e) {
            return new ForkReply.Failed(FailureCause.THREW, "it threw " + StackTraces.of(e));
        }
    }

    /** The commonest requests come first, because each test loads a class. */
    private ForkReply carryOut(ForkRequest<?> request) throws Exception {
        if (request instanceof ForkRequest.DescribeJvm) {
            return describeJvm();
        } else if (request instanceof ForkRequest.RunIteration iteration) {
            return requireNonNull(trial).run(iteration);
        } else if (request instanceof ForkRequest.OpenBenchmark open) {
            BenchmarkAnnotations benchmark = new BenchmarkAnnotations(open.entry());
            trial = JmhTrial.ofBenchmark(benchmark, open);
            String probes = InstrumentationCheck.inClass(Class.forName(benchmark.harnessClass()));
            return unlessInstrumented(probes, new ForkReply.Done());
        } else if (request instanceof ForkRequest.OpenCell open) {
            return openCell(open);
        } else if (request instanceof ForkRequest.RecheckCell) {
            requireNonNull(CellBenchmark.current).checkAfter();
        } else if (request instanceof ForkRequest.CheckRejections check) {
            matrix(check.matrixClass()).checkRejections(check.contract(), check.implementation());
        } else if (request instanceof ForkRequest.Discover discover) {
            discovery = new BenchmarkDiscovery(discover);
            return discovery.run();
        } else if (request instanceof ForkRequest.CompileHarnesses compile) {
            requireNonNull(discovery).compileHarnesses(compile.classNames());
        } else if (request instanceof ForkRequest.OpenEmptyBenchmark) {
            trial = JmhTrial.ofBuiltIn(EmptyBenchmark.class, "nothing");
        } else if (request instanceof ForkRequest.PrepareCounting prepare) {
            allocations = new AllocationRecorder(prepare.file());
        } else if (request instanceof ForkRequest.CountAllocations count) {
            return requireNonNull(allocations).count(requireNonNull(trial), count.iteration());
        } else if (request instanceof ForkRequest.StartProfile start) {
            profiler = CpuProfiler.start(start.fileWithoutSuffix());
        } else if (request instanceof ForkRequest.StopProfile) {
            return requireNonNull(profiler).stop();
        } else {
            throw new IllegalArgumentException(request.toString());
        }
        return new ForkReply.Done();
    }

    private static ForkReply describeJvm() throws UnusableCodeException {
        UnusableCodeException.requireModule("java.management", "JMH");
        UnusableCodeException.requireModule("jdk.unsupported", "JMH");
        return unlessInstrumented(
                InstrumentationCheck.inThisJvm(),
                new ForkReply.JvmInfo(
                        System.getProperty("java.version"),
                        System.getProperty("java.vm.name"),
                        System.getProperty("java.vm.version")));
    }

    private ForkReply openCell(ForkRequest.OpenCell open) throws Exception {
        CellBenchmark.current = null; // frees the previous workload, which may be large
        PreparedCell cell = matrix(open.matrixClass()).open(open.contract(), open.workload(), open.implementation());
        cell.checkBefore();
        CellBenchmark.current = cell;
        trial = JmhTrial.ofBuiltIn(CellBenchmark.class, cell.preparesEachCall() ? "consuming" : "reusing");
        String probes = InstrumentationCheck.inClass(Class.forName(open.matrixClass()));
        return unlessInstrumented(probes, new ForkReply.CellOpened(cell.facts()));
    }

    private static ForkReply unlessInstrumented(@Nullable String evidence, ForkReply reply) {
        return evidence == null ? reply : new ForkReply.Failed(FailureCause.INSTRUMENTED, evidence);
    }

    /** A fork only ever runs one matrix. */
    private MatrixDeclaration matrix(String className) throws ReflectiveOperationException, UnusableCodeException {
        if (matrix == null) {
            matrix = MatrixLoader.load(Class.forName(className));
        }
        return matrix;
    }
}
