package dev.tare.jvm.matrix;

import static java.util.Objects.requireNonNullElse;

import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import dev.tare.core.model.Status;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Turn;
import dev.tare.core.text.Lists;
import dev.tare.core.text.Numbers;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.jvm.forks.AllocationCount;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.Iteration;
import dev.tare.jvm.forks.IterationSpec;
import dev.tare.jvm.forks.UntimedTasks;
import dev.tare.jvm.rounds.ConcurrentForks;
import dev.tare.jvm.rounds.ForkRounds;
import dev.tare.jvm.rounds.JvmContext;
import dev.tare.jvm.rounds.ProfileTarget;
import dev.tare.jvm.warmup.WarmupRule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/**
 * The rounds of some workloads of one contract. In each round every implementation gets a new fork, and the
 * forks go through the workloads together, in a shuffled order.
 */
public final class MatrixRounds extends ForkRounds<MatrixSubject> {
    /** The forks of a row without a claim. The first gives eleven samples and the others ten, for an odd total. */
    public static final int FORKS = 3;

    private static final int SAMPLES = 10;
    private static final IterationSpec PROFILING = new IterationSpec(Duration.ofMillis(500), 1);
    private static final IterationSpec WARMING = new IterationSpec(Duration.ofMillis(5), 1);

    /**
     * A matrix has too many cells to run a pilot for each. A fork's first workload warms up the implementation as a
     * whole, so later workloads need less time.
     */
    private static final WarmupRule FIRST = new WarmupRule(0.4, 0.6, 5, WarmupRule.ENOUGH_CALLS);

    private static final WarmupRule LATER = new WarmupRule(0.04, 0.25, 3, WarmupRule.ENOUGH_CALLS);
    private static final WarmupRule FOR_VERDICT = new WarmupRule(1, 1.5, 8, WarmupRule.ENOUGH_CALLS);
    private static final WarmupRule BEFORE_COUNTING = new WarmupRule(0.02, 0.15, 1, WarmupRule.ENOUGH_CALLS);
    private static final int MOST_NAMED = 5;

    private final SideContract contract;
    private final List<WorkloadInfo> workloads;
    private final IterationSpec spec;
    private final WarmupRule first;

    private final Set<String> unsettled = new ConcurrentSkipListSet<>();
    private final Set<String> uneven = new ConcurrentSkipListSet<>();
    private final Map<String, Double> firstMedians = new ConcurrentHashMap<>();
    private final Map<String, String> inputs = new ConcurrentHashMap<>();

    /** A group that seeks a verdict has more time for each sample and for warming up. */
    public MatrixRounds(
            SideContract contract,
            List<WorkloadInfo> workloads,
            List<MatrixSubject> subjects,
            boolean forVerdict,
            JvmContext context) {
        int passes = context.settings().smoke()
                ? 1
                : 1 + requireNonNullElse(context.settings().count(), forVerdict ? 3 * FEWEST_ROUNDS : FORKS);
        int cells = workloads.stream()
                .mapToInt(workload -> running(subjects, workload).size())
                .sum();
        super(subjects, context, passes * cells);
        this.contract = contract;
        this.workloads = workloads;
        spec = new IterationSpec(forVerdict ? IterationSpec.MEASURING : IterationSpec.WARMING, 1);
        first = forVerdict ? FOR_VERDICT : FIRST;
        subjects.forEach(subject ->
                subject.noteWarmup(WarmupRule.inWords(workloads.size() > 1 ? LATER.least() : first.least())));
    }

    @Override
    protected void round(List<MatrixSubject> order, Turn turn) {
        boolean counting = turn.kind() == Turn.Kind.WARMUP;
        boolean observed = turn.kind() == Turn.Kind.OBSERVED;
        if (counting || context.settings().smoke()) {
            checkRejections(order);
        }
        Random random = new Random(turn.salt());
        List<WorkloadInfo> shuffled = new ArrayList<>(workloads);
        Collections.shuffle(shuffled, random);
        for (WorkloadInfo workload : shuffled) {
            List<MatrixSubject> subjects = running(order, workload);
            context.progress().begin(contract.nameOf(workload), observed ? 0 : subjects.size());
            if (counting) {
                count(subjects, workload);
            } else if (callsOnce(turn)) {
                ConcurrentForks.together(subjects, UntimedTasks.CORES, subject -> {
                    open(subject, workload);
                    subject.session.ask(new ForkRequest.RecheckCell());
                });
            } else {
                time(subjects, workload, SAMPLES + (turn.number() == 0 ? 1 : 0), random);
            }
            subjects.forEach(subject -> subject.excludeIfFailed(List.of(workload)));
        }
        order.forEach(
                subject -> subject.outcome = counting || observed ? new Outcome.Skipped() : subject.report(workloads));
    }

    @Override
    public Optional<String> tearDown() {
        note(unsettled, "The compiler or the heap never settled in %s, whose times may be too long: %s.");
        note(
                uneven,
                workloads.size() == 1
                        ? "In %s, one fork was over twice as slow as another: %s."
                        : "In %s, one fork was over twice as slow as another, as when an earlier workload changes how the code is compiled: %s. Use --bench to measure such a row alone.");
        return super.tearDown();
    }

    @Override
    public List<List<ProfileTarget>> profileTargets() {
        return workloads.stream()
                .map(workload -> running(subjects, workload).stream()
                        .map(subject -> new ProfileTarget(
                                subject.identity(workload),
                                subject.session,
                                subject.opening(workload),
                                () -> subject.session.runUntil(WARMING, first::isOver),
                                PROFILING,
                                seconds -> (int) Math.ceil(seconds / PROFILING.seconds())))
                        .toList())
                .flatMap(row ->
                        contract.hasRatios() ? Stream.of(row) : row.stream().map(List::of))
                .toList();
    }

    /** Rejections are checked in separate forks, since their exceptions would change how the timed code is compiled. */
    private void checkRejections(List<MatrixSubject> order) {
        List<MatrixSubject> subjects = order.stream()
                .filter(subject -> workloads.stream().anyMatch(subject::runs))
                .toList();
        ConcurrentForks.together(subjects, UntimedTasks.CORES, MatrixSubject::checkRejections);
        for (MatrixSubject subject : subjects) {
            if (subject.session.failure != null || !context.settings().smoke()) {
                subject.session.close();
            }
            subject.excludeIfFailed(workloads);
        }
    }

    /** Each subject is counted once. That can show that all allocate the same, but cannot prove a difference. */
    private void count(List<MatrixSubject> subjects, WorkloadInfo workload) {
        Map<MatrixSubject, AllocationCount> counts = new ConcurrentHashMap<>();
        ConcurrentForks.together(subjects, UntimedTasks.CORES, subject -> {
            try {
                boolean fresh = !subject.session.isRunning();
                if (fresh) {
                    subject.session.startCounting(context.forks().scratchFile());
                }
                open(subject, workload);
                subject.session.runUntil(WARMING, (fresh ? FIRST : BEFORE_COUNTING)::isOver);
                counts.put(subject, subject.session.count(WARMING));
            } catch (ForkFailure e) {
                // Counting is slow and may time out, so only a wrong result excludes an implementation here.
                if (e.is(FailureCause.INCORRECT) || e.is(FailureCause.INSTRUMENTED)) {
                    throw e;
                }
                subject.session.close();
            }
        });
        boolean exact = counts.size() > 1 && AllocationCount.areAlike(List.copyOf(counts.values()));
        counts.forEach((subject, allocated) -> subject.keep(workload, allocated, exact));
    }

    private void time(List<MatrixSubject> subjects, WorkloadInfo workload, int samples, Random random) {
        // If any fork has to be started, all get the longer warm-up, so that they are treated alike.
        WarmupRule warmup = subjects.stream().allMatch(subject -> subject.session.isRunning()) ? LATER : first;
        ConcurrentForks.together(subjects, UntimedTasks.CORES, subject -> {
            open(subject, workload);
            if (!warmup.isWarm(subject.session.runUntil(WARMING, warmup::isOver))) {
                unsettled.add(cell(subject, workload));
            }
        });
        ConcurrentForks.inTurns(subjects, subject -> samples, subject -> spec, random);
        ConcurrentForks.together(subjects, UntimedTasks.CORES, subject -> {
            subject.session.ask(new ForkRequest.RecheckCell());
            subject.keepTimes(workload);
            double median = Iteration.sorted(subject.session.measured).median();
            double ratio = median / firstMedians.computeIfAbsent(cell(subject, workload), first -> median);
            if (ratio > 2 || ratio < 0.5) {
                uneven.add(cell(subject, workload));
            }
        });
    }

    private void open(MatrixSubject subject, WorkloadInfo workload) throws ForkFailure {
        if (!subject.session.isRunning()) {
            subject.session.start(List.of());
        }
        String input = subject.open(workload);
        if (!input.equals(inputs.computeIfAbsent(workload.name(), name -> input))) {
            subject.drop(
                    workload,
                    Status.FAILED,
                    "its input differs from that of another fork: either the sides have different generators, or one depends on more than its seed");
        }
    }

    private String cell(MatrixSubject subject, WorkloadInfo workload) {
        return contract.nameOf(workload) + " (" + subject.identity().variant() + ")";
    }

    /** The sentence's two {@code %s} stand for the number of cells and for their names. */
    private void note(Set<String> cells, String sentence) {
        if (!cells.isEmpty()) {
            context.note(sentence.formatted(Numbers.count(cells.size(), "cell"), Lists.some(cells, MOST_NAMED)));
        }
    }

    private static List<MatrixSubject> running(List<MatrixSubject> subjects, WorkloadInfo workload) {
        return subjects.stream().filter(subject -> subject.runs(workload)).toList();
    }
}
