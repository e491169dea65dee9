package dev.tare.jvm.matrix;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import dev.tare.jvm.forks.AllocationCount;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.Iteration;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.rounds.ForkSubject;
import dev.tare.jvm.rounds.JvmSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One implementation of one contract as a subject. It reports a benchmark for each workload. */
public final class MatrixSubject extends ForkSubject {
    private final SideContract info;
    private final Message entry;
    private final String variant;

    /** Whether it is held against itself on other sides, and so is no cell of a matrix. */
    private final boolean alone;

    private final Map<String, Map<String, String>> facts = new HashMap<>();
    private final Map<String, Outcome.Out> outs = new HashMap<>();
    private final Map<String, Map<String, Metric>> figures = new HashMap<>();
    private final Map<String, String> common = new LinkedHashMap<>();
    private double amount = Double.NaN;

    /** The entry describes the implementation, as its fork discovered it. */
    public MatrixSubject(
            PreparedSide side,
            SideContract info,
            Message entry,
            boolean alone,
            List<String> added,
            JvmSettings settings) {
        super(new ForkSession(
                side, added, List.of(), requireNonNullElse(settings.timeout(), JvmSettings.DEFAULT_TIMEOUT)));
        this.info = info;
        this.entry = entry;
        this.alone = alone;
        variant = alone ? side.target.label() : entry.text(Key.NAME);
        common.put(Identity.ADDED_FLAGS, String.join(" ", added));
        common.put(MatrixCell.VERSION, entry.text(Key.VERSION));
        if (!alone) {
            common.put(MatrixCell.ROLE, entry.is(Key.OWN) ? MatrixCell.OWN : MatrixCell.COMPETITOR);
            info.reportOnly().ifPresent(reason -> common.put(MatrixCell.REPORT_ONLY, reason));
        }
        String unsupported = entry.optional(Key.REASON);
        if (unsupported != null) {
            info.workloads()
                    .forEach(workload ->
                            outs.put(workload.text(Key.NAME), new Outcome.Out(Status.UNSUPPORTED, unsupported)));
        }
    }

    @Override
    public Identity identity() {
        return Identity.withLabels(info.name(), Map.of(), common).withVariant(variant);
    }

    Identity identity(Message workload) {
        Map<String, String> labels = new LinkedHashMap<>(Map.of(MatrixCell.WORKLOAD, workload.text(Key.NAME)));
        workload.map(Key.LABELS).forEach(labels::putIfAbsent);
        Map<String, String> config = new LinkedHashMap<>(common);
        if (!alone) {
            config.put(
                    MatrixCell.ROW,
                    String.valueOf(info.workloads().stream()
                                    .map(one -> one.text(Key.NAME))
                                    .toList()
                                    .indexOf(workload.text(Key.NAME))
                            + 1));
        }
        config.put(MatrixCell.SEED, workload.text(Key.SEED));
        config.putAll(facts.getOrDefault(workload.text(Key.NAME), Map.of()));
        return Identity.withLabels(info.name(), labels, config).withVariant(variant);
    }

    void noteWarmup(String how) {
        common.put(Identity.WARMUP, how);
    }

    boolean runs(Message workload) {
        return !outs.containsKey(workload.text(Key.NAME));
    }

    Message request(Kind kind) {
        return new Message(kind)
                .with(Key.MATRIX, info.matrix())
                .with(Key.CONTRACT, info.contract().text(Key.NAME))
                .with(Key.IMPLEMENTATION, entry.text(Key.NAME))
                .with(Key.TIMEOUT, ForkSession.NEVER.toNanos());
    }

    Message opening(Message workload) {
        return request(Kind.OPEN_CELL).with(Key.WORKLOAD, workload.text(Key.NAME));
    }

    /** Prepares a workload and puts it through the gate. Returns the hash of its input. */
    String open(Message workload) throws ForkFailure {
        Message reply;
        try {
            reply = session.open(opening(workload));
        } catch (ForkFailure e) {
            if (e.how == ForkFailure.Cause.THREW) {
                drop(workload, Status.FAILED, e.reason());
            } // the generator or the reference
            throw e;
        }
        Map<String, String> known = new TreeMap<>();
        known.put(MatrixCell.INPUT_SHA256, reply.text(Key.INPUT_SHA256));
        known.compute(MatrixCell.OUTPUT_SHA256, (_, _) -> reply.optional(Key.OUTPUT_SHA256));
        known.compute(MatrixCell.COUNT, (_, _) -> reply.optional(Key.COUNT));
        known.compute(MatrixCell.STATE, (_, _) -> reply.optional(Key.STATE));
        facts.put(workload.text(Key.NAME), known);
        amount = reply.optional(Key.AMOUNT) == null ? Double.NaN : reply.number(Key.AMOUNT);
        return reply.text(Key.INPUT_SHA256);
    }

    /** Turns a failure into an exclusion from these workloads, so that it can go on with the others. */
    void settleFailure(List<Message> workloads) {
        ForkFailure failure = session.failure;
        session.failure = null;
        if (failure != null) {
            workloads.forEach(workload -> drop(workload, alone ? Status.FAILED : Status.EXCLUDED, failure.reason()));
        }
    }

    public void drop(Message workload, Status status, String reason) {
        outs.putIfAbsent(workload.text(Key.NAME), new Outcome.Out(status, reason));
    }

    void keepTimes(Message workload) {
        double[] times =
                session.measured.stream().mapToDouble(Iteration::seconds).toArray();
        figuresOf(workload).put(Metric.TIME, Metric.of(Unit.SECONDS, times));
        String unit = info.contract().optional(Key.UNIT);
        if (unit != null && amount > 0) {
            figuresOf(workload)
                    .put(
                            Metric.THROUGHPUT,
                            Metric.of(
                                    Unit.inferred(unit),
                                    Arrays.stream(times)
                                            .map(time -> amount / time)
                                            .toArray()));
        }
    }

    void keep(Message workload, AllocationCount allocated, boolean exact) {
        allocated
                .readings(exact)
                .forEach(reading ->
                        figuresOf(workload).put(reading.metric(), Metric.of(reading.unit(), reading.value())));
    }

    /** What has been kept since the last report. */
    Outcome report(List<Message> workloads) {
        List<Benchmark> benchmarks = new ArrayList<>();
        for (Message workload : workloads) {
            Outcome.Out out = outs.get(workload.text(Key.NAME));
            benchmarks.add(new Benchmark(
                    identity(workload),
                    out == null ? Status.OK : out.status(),
                    out == null ? null : out.reason(),
                    figuresOf(workload),
                    List.of()));
        }
        figures.clear();
        return new Outcome.Sample(List.of(), null, benchmarks);
    }

    private Map<String, Metric> figuresOf(Message workload) {
        return figures.computeIfAbsent(
                workload.text(Key.NAME), name -> new TreeMap<>(Comparator.<String>reverseOrder()));
    }
}
