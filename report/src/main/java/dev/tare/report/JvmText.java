package dev.tare.report;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a reader of JVM benchmarks needs to know about how they were run. */
final class JvmText {
    private static final int MOST_WARMUPS = 1;

    private JvmText() {}

    static boolean measured(Result result) {
        return !result.sources().isEmpty()
                && result.sources().getFirst().format().equals(Source.JVM);
    }

    /** Such as "OpenJDK 64-Bit Server VM 25.0.1+8 with -Xmx1g". */
    static String jvm(Source side) {
        String flags = side.facts().getOrDefault(Source.JVM_ARGS, "");
        return side.facts().getOrDefault(Source.TOOLCHAIN, "") + (flags.isEmpty() ? "" : " with " + flags);
    }

    /** Of the contents of its entries, which hold the measured code where the input has only the benchmarks. */
    static Optional<String> hashOfClassPath(Source side) {
        List<String> hashes = side.facts().entrySet().stream()
                .filter(fact -> fact.getKey().startsWith(Source.CLASSPATH))
                .map(Map.Entry::getValue)
                .toList();
        return hashes.isEmpty() ? Optional.empty() : Optional.of(Sha256.of(String.join("", hashes)));
    }

    /** Sentences for the end of a report. */
    static String method(Result result) {
        if (result.benchmarks().stream()
                .allMatch(benchmark -> benchmark.metrics().isEmpty())) {
            long ran = result.benchmarks().stream().filter(Benchmark::isOk).count();
            long tried = result.benchmarks().stream()
                    .filter(benchmark -> benchmark.status() != Status.UNSUPPORTED)
                    .count();
            return ran == 0
                    ? ""
                    : ran + " of " + Numbers.count(tried, "benchmark") + " ran without a fault. Nothing was timed.";
        }
        List<String> warmups = notes(result, Identity.WARMUP);
        List<String> flags = notes(result, Identity.ADDED_FLAGS);
        return "Warm-up in each fork: "
                + (warmups.size() <= MOST_WARMUPS
                        ? String.join("; ", warmups)
                        : "as long as each benchmark needed, which the result file records")
                + ". Besides JMH's hints to the compiler, tare added "
                + (flags.isEmpty() ? "no flags" : String.join(" or ", flags))
                + ". B/op and allocs/op are heap allocations, not process memory, and were counted in forks that timed nothing.";
    }

    /** Each benchmark's times in nanoseconds, with a bar between forks. */
    static String samples(Result result) {
        Names names = new Names(result);
        StringBuilder text = new StringBuilder("Samples in ns/op, in run order, with | between forks:\n");
        for (Benchmark benchmark : result.benchmarks()) {
            Metric time = benchmark.time();
            if (time != null && benchmark.isOk()) {
                text.append(names.qualified(benchmark.id())).append(':');
                for (int i = 0; i < time.size(); i++) {
                    text.append(i > 0 && time.round(i) != time.round(i - 1) ? " | " : " ")
                            .append(Numbers.fixed(time.sample(i) * 1e9, 3));
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    private static List<String> notes(Result result, String key) {
        return result.benchmarks().stream()
                .filter(Benchmark::isOk)
                .map(benchmark -> benchmark.id().config().getOrDefault(key, ""))
                .filter(note -> !note.isEmpty())
                .distinct()
                .map(Escapes::line)
                .toList();
    }
}
