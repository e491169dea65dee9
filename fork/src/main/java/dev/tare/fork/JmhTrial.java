package dev.tare.fork;

import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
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

    // Found once, before the benchmark runs. Finding them uses streams and maps, and between turns that would teach the
    // compiler other types for library code that the benchmark uses too.
    private static final @Nullable CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();
    private static final GarbageCollectorMXBean[] COLLECTORS =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);

    private final BenchmarkParams parameters;
    private final Object handler;
    private final Method runIteration;
    private final JmhScores scores;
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
        scores = new JmhScores(parameters);
    }

    static JmhTrial ofBenchmark(Message request) throws ReflectiveOperationException {
        BenchmarkAnnotations declared = new BenchmarkAnnotations(request.text(Key.ENTRY));
        WorkloadParams values = new WorkloadParams();
        request.map(Key.LABELS).forEach((name, value) -> values.put(name, value, 0));
        // A single shot is the one mode that calls exactly once, but threads may wait on each other until time is up.
        Mode mode = request.is(Key.ONCE) && declared.threads() == 1
                ? Mode.SingleShotTime
                : Mode.valueOf(request.text(Key.MODE));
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
                TimeValue.nanoseconds(request.whole(Key.TIMEOUT))));
    }

    /** A benchmark of this module, timed on average. */
    static JmhTrial ofOwn(Class<?> type, String method, Message request) throws ReflectiveOperationException {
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
                TimeValue.nanoseconds(request.whole(Key.TIMEOUT))));
    }

    Class<?> harness() throws ClassNotFoundException {
        String target = parameters.generatedBenchmark();
        return Class.forName(target.substring(0, target.lastIndexOf('.')));
    }

    void turn(Message request, Message reply) throws ReflectiveOperationException {
        int batch = (int) request.whole(Key.BATCH);
        // These modes only divide their count by the batch, which could round a short turn's count down to nothing.
        boolean counts = parameters.getMode() == Mode.AverageTime || parameters.getMode() == Mode.Throughput;
        IterationParams iteration = new IterationParams(
                request.is(Key.MEASURED) ? IterationType.MEASUREMENT : IterationType.WARMUP,
                1,
                TimeValue.nanoseconds(request.whole(Key.NANOS)),
                counts ? 1 : batch);
        long began = System.nanoTime();
        IterationResult result =
                (IterationResult) runIteration.invoke(handler, parameters, iteration, first, request.is(Key.LAST));
        reply.with(Key.NANOS, System.nanoTime() - began).with(Key.COMPILER_MILLIS, compilerMillis());
        describeCollections(reply);
        first = false;
        scores.add(result, counts ? batch : 1, request.is(Key.MEASURED), reply);
        if (request.is(Key.LAST)) {
            scores.addSecondary(reply);
            Method shutdown = handler.getClass().getMethod("shutdown");
            shutdown.setAccessible(true);
            shutdown.invoke(handler);
        }
    }

    private static long compilerMillis() {
        return COMPILER == null ? 0 : COMPILER.getTotalCompilationTime(); // null under -Xint
    }

    private static void describeCollections(Message reply) {
        long count = 0;
        long millis = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            count += collector.getCollectionCount();
            millis += collector.getCollectionTime();
        }
        reply.with(Key.COLLECTIONS, count).with(Key.COLLECTING_MILLIS, millis);
    }
}
