package dev.tare.fork;

import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Utils;
import org.openjdk.jmh.util.Version;

/**
 * One trial of one benchmark, run by JMH an iteration at a time. JMH's public runner wants the number and length of
 * iterations beforehand, so this calls the handler beneath it; tare's own JMH comes first on every class path.
 */
final class JmhTrial {
    private static final String HANDLER = "org.openjdk.jmh.runner.BenchmarkHandler";

    /** A timeout that is never reached. At its timeout, JMH interrupts the benchmark and carries on regardless. */
    private static final long NEVER = TimeUnit.DAYS.toNanos(365);

    // Looked up before the benchmark runs. The lookup uses streams and maps, which between iterations would show the
    // JIT compiler more types in library code that the benchmark may use too.
    private static final @Nullable CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();
    private static final GarbageCollectorMXBean[] COLLECTORS =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);

    private final BenchmarkParams parameters;
    private final Object handler;
    private final Method runIteration;
    private final List<IterationResult> measured = new ArrayList<>();
    private boolean first = true;

    private JmhTrial(BenchmarkParams parameters) throws ReflectiveOperationException {
        this.parameters = parameters;
        Constructor<?> constructor =
                Class.forName(HANDLER).getConstructor(OutputFormat.class, Options.class, BenchmarkParams.class);
        constructor.setAccessible(true);
        handler = constructor.newInstance(
                OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                new OptionsBuilder(),
                parameters);
        runIteration = handler.getClass()
                .getMethod("runIteration", BenchmarkParams.class, IterationParams.class, boolean.class, boolean.class);
        runIteration.setAccessible(true);
    }

    static JmhTrial ofBenchmark(BenchmarkAnnotations declared, ForkRequest.OpenBenchmark request)
            throws ReflectiveOperationException {
        WorkloadParams values = new WorkloadParams();
        request.parameters().forEach((name, value) -> values.put(name, value, 0));
        // Only single-shot mode makes exactly one call. It would hang threads that need each other's calls to finish.
        Mode mode = request.once() && declared.threads() == 1 ? Mode.SingleShotTime : request.mode();
        BenchmarkListEntry entry = declared.entry().cloneWith(mode);
        return new JmhTrial(new BenchmarkParams(
                entry.getUsername(),
                entry.generatedTarget(),
                mode != Mode.SingleShotTime,
                declared.threads(),
                entry.getThreadGroups(),
                entry.getThreadGroupLabels().orElse(List.of()),
                1,
                0,
                declared.warmup(mode).as(IterationType.WARMUP),
                declared.measurement(mode).as(IterationType.MEASUREMENT),
                mode,
                values,
                TimeUnit.NANOSECONDS,
                entry.getOperationsPerInvocation().orElse(1),
                Utils.getCurrentJvm(),
                declared.flags(),
                System.getProperty("java.version"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.vm.version"),
                Version.getPlainVersion(),
                TimeValue.nanoseconds(Objects.requireNonNullElse(request.interruptAfterNanos(), NEVER))));
    }

    /** One of this module's own benchmarks. Looking it up in JMH's list instead would slow the fork's start. */
    static JmhTrial ofBuiltIn(Class<?> type, String method) throws ReflectiveOperationException {
        String target = type.getPackageName() + ".jmh_generated." + type.getSimpleName() + "_" + method + "_jmhTest."
                + method + "_" + Mode.AverageTime;
        IterationParams unused = new IterationParams(IterationType.MEASUREMENT, 1, TimeValue.NONE, 1);
        return new JmhTrial(new BenchmarkParams(
                method,
                target,
                true,
                1,
                new int[] {1},
                List.of(),
                1,
                0,
                unused,
                unused,
                Mode.AverageTime,
                new WorkloadParams(),
                TimeUnit.NANOSECONDS,
                1,
                "",
                List.of(),
                "",
                "",
                "",
                "",
                TimeValue.nanoseconds(NEVER)));
    }

    ForkReply.IterationScores run(ForkRequest.RunIteration request) throws ReflectiveOperationException {
        // In these modes JMH only divides its count of calls by the batch size, which could round a short iteration's
        // count down to zero. So JMH is told of no batch, and the division is done here.
        boolean divides = parameters.getMode() == Mode.AverageTime || parameters.getMode() == Mode.Throughput;
        int batch = divides ? request.batch() : 1;
        IterationParams iteration = new IterationParams(
                request.measured() ? IterationType.MEASUREMENT : IterationType.WARMUP,
                1,
                TimeValue.nanoseconds(request.nanos()),
                divides ? 1 : request.batch());
        long began = System.nanoTime();
        IterationResult result =
                (IterationResult) runIteration.invoke(handler, parameters, iteration, first, request.last());
        long nanos = System.nanoTime() - began;
        long compilerMillis = COMPILER == null ? 0 : COMPILER.getTotalCompilationTime(); // null under -Xint
        long collections = 0;
        long collectingMillis = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            collections += collector.getCollectionCount();
            collectingMillis += collector.getCollectionTime();
        }
        first = false;
        if (request.measured()) {
            measured.add(result);
        }
        if (request.last()) {
            Method shutdown = handler.getClass().getMethod("shutdown");
            shutdown.setAccessible(true);
            shutdown.invoke(handler);
        }
        JmhScores scores = new JmhScores(parameters, batch);
        return new ForkReply.IterationScores(
                scores.seconds(result),
                (double) result.getMetadata().getMeasuredOps() / batch,
                nanos,
                compilerMillis,
                collections,
                collectingMillis,
                request.last() ? scores.secondary(measured) : List.of());
    }
}
