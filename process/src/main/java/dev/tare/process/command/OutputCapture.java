package dev.tare.process.command;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.Status;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Outcome;
import dev.tare.process.launch.OutputTarget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects one run's output, and turns it into the run's outcome: an output check, a harness's results or a time. */
final class OutputCapture {
    private final Job job;
    private final @Nullable OutputCheck check;
    private final @Nullable HarnessReader harness;
    private final boolean discardErrors;
    private final OutputTail errors = new OutputTail();
    private final OutputTail lastOutput = new OutputTail();
    private final HarnessLog outLog = new HarnessLog();
    private final HarnessLog errorLog = new HarnessLog();
    private final @Nullable OutputDigest output;
    private HarnessReader.@Nullable Results results;
    private @Nullable String problem;

    /** Must be created just before the run, so that a harness's old result file is not taken for a new one. */
    OutputCapture(Job job, @Nullable OutputCheck check, @Nullable HarnessReader harness, boolean discardErrors) {
        this.job = job;
        this.check = check;
        this.harness = harness;
        this.discardErrors = discardErrors && harness == null;
        output = check == null ? null : new OutputDigest();
        try {
            results = harness == null ? null : harness.expect(job.folder());
        } catch (UsageException unreadable) {
            problem = unreadable.getMessage();
        }
    }

    OutputTarget out() {
        if (output != null) {
            return new OutputTarget.Pipe(output);
        }
        return harness != null && job.output().equals(OutputTarget.NOWHERE) ? both(lastOutput, outLog) : job.output();
    }

    OutputTarget err() {
        if (job.output() instanceof OutputTarget.Inherited) {
            return new OutputTarget.Inherited(2);
        }
        return harness != null
                ? both(errors, errorLog)
                : discardErrors ? OutputTarget.NOWHERE : new OutputTarget.Pipe(errors);
    }

    boolean wroteMuchErrorOutput() {
        return errors.wasCostlyToRead();
    }

    /** Text to append to a failure message. Falls back on standard output, where test runners report failures. */
    String endOfOutput() {
        return discardErrors
                ? "; add --show-output to see what it prints"
                : errors.asSuffix().isEmpty() ? lastOutput.asSuffix("output") : errors.asSuffix();
    }

    /** The outcome of a run that ended with an accepted status. {@code during} names the run in messages. */
    Outcome outcome(List<Outcome.Reading> readings, int exitCode, String during) {
        Optional<String> wrong =
                check == null ? Optional.empty() : check.problem(job.identity().variant(), requireNonNull(output));
        if (wrong.isPresent()) {
            return new Outcome.Dropped(Status.EXCLUDED, wrong.get());
        }
        if (problem != null) {
            return new Outcome.Dropped(Status.FAILED, problem);
        }
        try {
            return new Outcome.Sample(
                    readings,
                    exitCode,
                    results == null
                            ? List.of()
                            : oneSampleEach(results.read(
                                    outLog.followedBy(errorLog)
                                            .orElseThrow(() -> new UsageException("it printed more than "
                                                    + HarnessLog.MOST_MEGABYTES + " MB; use --parse-file")),
                                    job.identity().variant())));
        } catch (UsageException noResult) {
            return new Outcome.Dropped(
                    Status.FAILED, "gave no usable result" + during + ": " + noResult.getMessage() + endOfOutput());
        }
    }

    private static OutputTarget both(OutputTail tail, HarnessLog log) {
        return new OutputTarget.Pipe(tail.andThen(log));
    }

    /** Samples of one process are not independent, so a run counts as their mean. A repeated benchmark counts once. */
    private List<Benchmark> oneSampleEach(List<Benchmark> reported) {
        Set<List<Object>> seen = new HashSet<>();
        List<Benchmark> samples = new ArrayList<>();
        for (Benchmark benchmark : reported) {
            Map<String, Metric> means = new LinkedHashMap<>();
            benchmark
                    .metrics()
                    .forEach((name, metric) -> means.put(
                            name,
                            Metric.of(
                                            MetricSpec.directed(name, metric.unit()),
                                            metric.reported() != null
                                                    ? metric.median()
                                                    : metric.summary().mean())
                                    .withResolution(metric.resolution())));
            if (seen.add(benchmark.id().key()) || !benchmark.isOk()) {
                samples.add(new Benchmark(
                        withParameters(benchmark.id()).withKind(BenchmarkKind.REPORTED),
                        benchmark.status(),
                        benchmark.reason(),
                        means,
                        List.of()));
            }
        }
        return samples;
    }

    /** Across revisions the variant is the revision, so only its name can tell a benchmark's parameter values apart. */
    private Identity withParameters(Identity reported) {
        return job.identity().isOwnVariant()
                ? reported
                : reported.withMoreLabels(job.identity().labels());
    }
}
