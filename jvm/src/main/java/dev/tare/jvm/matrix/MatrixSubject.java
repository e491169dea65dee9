package dev.tare.jvm.matrix;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.bench.run.MatrixDeclaration.EntryInfo;
import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import dev.tare.bench.run.PreparedCell;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkRequest;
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
import org.jspecify.annotations.Nullable;

/** One implementation of one contract as a subject. It reports a benchmark for each workload. */
public final class MatrixSubject extends ForkSubject {
    private final SideContract contract;
    private final EntryInfo entry;
    private final String variant;

    /** Whether the implementation is compared with itself on other sides, instead of with its competitors. */
    private final boolean acrossSides;

    /** The configuration that all of its benchmarks share. */
    private final Map<String, String> common = new LinkedHashMap<>();

    // By the workload's name.
    private final Map<String, PreparedCell.Facts> facts = new HashMap<>();
    private final Map<String, Outcome.Dropped> outs = new HashMap<>();
    private final Map<String, Map<String, Metric>> figures = new HashMap<>();

    public MatrixSubject(
            PreparedSide side,
            SideContract contract,
            EntryInfo entry,
            boolean acrossSides,
            List<String> added,
            JvmSettings settings) {
        super(new ForkSession(
                side, added, List.of(), requireNonNullElse(settings.timeout(), JvmSettings.DEFAULT_TIMEOUT)));
        this.contract = contract;
        this.entry = entry;
        this.acrossSides = acrossSides;
        variant = acrossSides ? side.target.label() : entry.name();
        common.put(Identity.ADDED_FLAGS, String.join(" ", added));
        common.put(MatrixCell.VERSION, entry.version());
        if (!acrossSides) {
            common.put(MatrixCell.ROLE, entry.own() ? MatrixCell.OWN : MatrixCell.COMPETITOR);
            putIfKnown(common, MatrixCell.REPORT_ONLY, contract.declared().reportOnlyReason());
        }
        String unsupported = entry.unsupportedReason();
        if (unsupported != null) {
            contract.workloads().forEach(workload -> drop(workload, Status.UNSUPPORTED, unsupported));
        }
    }

    @Override
    public Identity identity() {
        return Identity.withLabels(contract.name(), Map.of(), common)
                .withKind(BenchmarkKind.MATRIX)
                .withVariant(variant);
    }

    Identity identity(WorkloadInfo workload) {
        Map<String, String> labels = new LinkedHashMap<>(Map.of(MatrixCell.WORKLOAD, workload.name()));
        workload.labels().forEach(labels::putIfAbsent);
        Map<String, String> config = new LinkedHashMap<>(common);
        if (!acrossSides) {
            config.put(MatrixCell.ROW, String.valueOf(workload.row()));
        }
        config.put(MatrixCell.SEED, String.valueOf(workload.seed()));
        PreparedCell.Facts known = facts.get(workload.name());
        if (known != null) {
            putIfKnown(config, MatrixCell.COUNT, known.count());
            config.put(MatrixCell.INPUT_SHA256, known.inputSha256());
            config.put(MatrixCell.OUTPUT_SHA256, known.outputSha256());
            putIfKnown(config, MatrixCell.STATE, known.state());
        }
        return Identity.withLabels(contract.name(), labels, config)
                .withKind(BenchmarkKind.MATRIX)
                .withVariant(variant);
    }

    void noteWarmup(String how) {
        common.put(Identity.WARMUP, how);
    }

    boolean runs(WorkloadInfo workload) {
        return !outs.containsKey(workload.name());
    }

    void checkRejections() throws ForkFailure {
        session.start(List.of());
        session.ask(new ForkRequest.CheckRejections(
                contract.matrixClass(), contract.declared().name(), entry.name()));
    }

    ForkRequest.OpenCell opening(WorkloadInfo workload) {
        return new ForkRequest.OpenCell(
                contract.matrixClass(), contract.declared().name(), entry.name(), workload.name());
    }

    /** Prepares a workload and checks the implementation's correctness on it. Returns the hash of the input. */
    String open(WorkloadInfo workload) throws ForkFailure {
        try {
            PreparedCell.Facts opened = session.open(opening(workload)).facts();
            facts.put(workload.name(), opened);
            return opened.inputSha256();
        } catch (ForkFailure e) {
            if (e.is(FailureCause.THREW)) { // the fault is in the generator or the reference, not the implementation
                drop(workload, Status.FAILED, e.reason());
            }
            throw e;
        }
    }

    /** Turns a failure into an exclusion from these workloads, so that the subject can go on with the others. */
    void excludeIfFailed(List<WorkloadInfo> workloads) {
        ForkFailure failure = session.failure;
        session.failure = null;
        if (failure != null) {
            workloads.forEach(
                    workload -> drop(workload, acrossSides ? Status.FAILED : Status.EXCLUDED, failure.reason()));
        }
    }

    public void drop(WorkloadInfo workload, Status status, String reason) {
        outs.putIfAbsent(workload.name(), new Outcome.Dropped(status, reason));
    }

    void keepTimes(WorkloadInfo workload) {
        double[] times =
                session.measured.stream().mapToDouble(Iteration::seconds).toArray();
        figuresOf(workload).put(Metric.TIME, Metric.of(Unit.SECONDS, times));
        String unit = contract.declared().throughputUnit();
        Double amount = requireNonNull(facts.get(workload.name())).amount();
        if (unit != null && amount != null && amount > 0) {
            double[] rates = Arrays.stream(times).map(time -> amount / time).toArray();
            figuresOf(workload).put(Metric.THROUGHPUT, Metric.of(Unit.inferred(unit), rates));
        }
    }

    void keep(WorkloadInfo workload, AllocationCount allocated, boolean exact) {
        for (Outcome.Reading reading : allocated.readings(exact)) {
            figuresOf(workload).put(reading.metric(), Metric.of(reading.unit(), reading.value()));
        }
    }

    /** Returns the figures that have been kept since the last report, and forgets them. */
    Outcome report(List<WorkloadInfo> workloads) {
        List<Benchmark> benchmarks = new ArrayList<>();
        for (WorkloadInfo workload : workloads) {
            Outcome.Dropped out = outs.get(workload.name());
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

    private static void putIfKnown(Map<String, String> config, String key, @Nullable Object value) {
        if (value != null) {
            config.put(key, value.toString());
        }
    }

    /** Reverse alphabetical order puts time first, then throughput, then allocations. */
    private Map<String, Metric> figuresOf(WorkloadInfo workload) {
        return figures.computeIfAbsent(workload.name(), name -> new TreeMap<>(Comparator.<String>reverseOrder()));
    }
}
