package dev.tare.report.view;

import static dev.tare.report.document.Inline.text;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.document.Inline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a result was measured, in the few lines that a terminal has room for. {@link RunConditions} has all of it. */
public final class RunSummary {
    /** Below this, the meter's own rounding could be all that it shows. */
    private static final double NOTABLE_LOAD = 0.25;

    private static final int SHORT_HASH = 10;

    private RunSummary() {}

    /** What each side is, and the hashes of what it ran. */
    public static Block sides(Result result) {
        List<Inline> lines = new ArrayList<>();
        for (Source source : result.sources()) {
            List<String> parts = new ArrayList<>();
            StringBuilder classPath = new StringBuilder();
            source.facts().forEach((key, value) -> {
                if (key.equals(Source.COMMIT) || key.equals(Source.CHANGES)) {
                    parts.add((key.equals(Source.COMMIT) ? "commit " : "uncommitted changes ") + shortHash(value));
                } else if (key.startsWith(Source.SHA256)) {
                    String file = key.substring(Source.SHA256.length());
                    parts.add((file.equals(source.label()) ? "sha256" : file) + " " + shortHash(value));
                } else if (key.startsWith(Source.CLASSPATH)) {
                    classPath.append(value);
                }
            });
            // The class path holds the measured code where the input has only the benchmarks.
            if (!classPath.isEmpty()) {
                parts.add("class path " + shortHash(Sha256.of(classPath.toString())));
            }
            if (source.format().equals(Source.JVM)) {
                String flags = source.facts().getOrDefault(Source.JVM_ARGS, "");
                parts.add(
                        source.facts().getOrDefault(Source.TOOLCHAIN, "") + (flags.isEmpty() ? "" : " with " + flags));
            }
            lines.add(text(parts.isEmpty() ? "" : source.label() + ": " + String.join(", ", parts)));
        }
        return new Block.Items(Inline.EMPTY, lines);
    }

    /** The machine of each shard. */
    public static Block shards(Suite suite) {
        List<Inline> lines = new ArrayList<>();
        for (Environment shard : suite.shards()) {
            Environment.Machine machine = shard.machine();
            String host =
                    machine == null ? "unknown" : processor(machine) + ", " + machine.os() + ", " + machine.kernel();
            lines.add(text("shard " + requireNonNull(shard.shard()).place() + ": " + host));
        }
        return new Block.Items(Inline.EMPTY, lines);
    }

    /** What stands beside the name of a suite's entry. */
    public static String outcome(Suite.Entry entry) {
        ShardStamp stamp = entry.result().environment().shard();
        return SuiteOutcomes.describe(entry) + ", exit status " + entry.exitStatus()
                + (stamp == null ? "" : " · shard " + stamp.place());
    }

    /** What stands under the title of a page. */
    public static String dateAndPlace(Environment environment) {
        List<String> parts = new ArrayList<>(List.of(RunConditions.date(environment.date())));
        Environment.Checkout checkout = environment.checkout();
        if (checkout != null && checkout.commit() != null) {
            parts.add("commit " + shortHash(checkout.commit()) + (checkout.dirty() ? " with uncommitted changes" : ""));
        }
        parts.add(environment.machine() == null ? "read from saved files" : processor(environment.machine()));
        return String.join(" · ", parts);
    }

    /** Sentences for the end of a report. */
    public static Block method(Result result) {
        if (!timedNothing(result)) {
            return new Block.Remark(rounds(result) + (isOfJvm(result) ? " " + forks(result) : ""));
        }
        long ran = result.benchmarks().stream().filter(Benchmark::isOk).count();
        long tried = result.benchmarks().stream()
                .filter(benchmark -> benchmark.status() != Status.UNSUPPORTED)
                .count();
        String smoke = ran + " of " + Numbers.count(tried, "benchmark") + " ran without a fault. Nothing was timed.";
        return new Block.Remark(ran > 0 && isOfJvm(result) ? smoke : "");
    }

    /** Each benchmark's times in nanoseconds, with a bar between forks. */
    public static Block samples(Result result) {
        BenchmarkNames names = new BenchmarkNames(result);
        List<String> lines = new ArrayList<>(List.of("Samples in ns/op, in run order, with | between forks:"));
        for (Benchmark benchmark : result.benchmarks()) {
            Metric time = benchmark.time();
            if (time != null && benchmark.isOk()) {
                lines.add(IntStream.range(0, time.size())
                        .mapToObj(i -> (i > 0 && time.round(i) != time.round(i - 1) ? " | " : " ")
                                + Numbers.fixed(time.sample(i) * 1e9, 3))
                        .collect(joining("", names.qualified(benchmark.id()) + ":", "")));
            }
        }
        return new Block.CodeLines(lines);
    }

    public static boolean timedNothing(Result result) {
        return result.benchmarks().stream()
                .allMatch(benchmark -> benchmark.metrics().isEmpty());
    }

    static boolean isOfJvm(Result result) {
        return !result.sources().isEmpty()
                && result.sources().getFirst().format().equals(Source.JVM);
    }

    private static String rounds(Result result) {
        Measurement measurement = requireNonNull(result.measurement());
        Environment.Load load = result.environment().load();
        double busy = load == null || measurement.seconds() < 0.5 ? 0 : load.otherCores() + load.stolenCores();
        int rounds = measurement.rounds().size();
        Optional<Integer> stall = RunConditions.unseenStall(result);
        return Numbers.count(rounds, measurement.subjects().size() > 1 ? "round" : "run") + " in "
                + Figures.roughly(measurement.seconds())
                + (busy < NOTABLE_LOAD ? "." : ", while other work used " + Numbers.fixed(busy, 1) + " cores.")
                + (stall.isEmpty() ? "" : " A stall rarer than 1 run in " + stall.get() + " could have been missed.");
    }

    private static String forks(Result result) {
        List<String> warmups = configured(result, Identity.WARMUP);
        List<String> flags = configured(result, Identity.ADDED_FLAGS);
        String each = "as long as each benchmark needed, which the result file records";
        return "Warm-up in each fork: " + (warmups.size() > 1 ? each : String.join("", warmups))
                + ". Besides JMH's hints to the compiler, tare added "
                + (flags.isEmpty() ? "no flags" : String.join(" or ", flags))
                + ". B/op and allocs/op are heap allocations, not process memory, and were counted in forks that timed nothing.";
    }

    private static List<String> configured(Result result, String key) {
        return result.benchmarks().stream()
                .filter(Benchmark::isOk)
                .map(benchmark -> benchmark.id().config().getOrDefault(key, ""))
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
    }

    private static String processor(Environment.Machine machine) {
        return requireNonNullElse(machine.cpu(), machine.architecture()) + ", "
                + Numbers.count(machine.cores(), "core");
    }

    private static String shortHash(String hash) {
        return hash.substring(0, Math.min(hash.length(), SHORT_HASH));
    }
}
