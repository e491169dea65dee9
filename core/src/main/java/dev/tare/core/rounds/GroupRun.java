package dev.tare.core.rounds;

import static java.util.Objects.requireNonNull;

import dev.tare.core.judge.BenchmarkPair;
import dev.tare.core.judge.SubjectPair;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Round;
import dev.tare.core.model.Status;
import dev.tare.core.rounds.Turn.Kind;
import dev.tare.core.stats.PairedStatistics;
import dev.tare.core.stats.SignBound;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The measurement of one group: checks, warm-ups, then shuffled rounds until the answer or the budget ends it. */
final class GroupRun {
    private static final int LASTING_DOUBT = 20;

    /** More suspended rounds in a row than this are no accident, and repeating them would never end. */
    private static final int MOST_SUSPENDED = 5;

    private final SchedulerState state;
    private final Plan plan;
    private final Group group;
    private final int number;
    private final List<SubjectSamples> subjects;
    private final Budget budget;
    private final Settling settling;
    private final Shuffler shuffler;

    /** Candidates whose answer is known; they sit out the remaining rounds. */
    private final Set<SubjectSamples> answered = new HashSet<>();

    private final Map<List<Object>, Integer> doubtedSince = new HashMap<>();

    private int rounds;
    private int iterations;
    private int suspendedInARow;
    private int nextLook = 1;
    private boolean stopped;
    private @Nullable SubjectSamples lastToRun;
    private @Nullable Comparison latest;

    GroupRun(SchedulerState state, int number, Group group, List<SubjectSamples> subjects) {
        this.state = state;
        this.group = group;
        this.plan = group.aim() == RecordedGroup.Aim.VERDICT ? state.plan : state.plan.limitedTo(group.rounds());
        this.number = number;
        this.subjects = subjects;
        Duration left = state.timeLeft();
        this.budget = new Budget(
                plan,
                state.rule,
                state.clock,
                left == null || state.plan.isFixed() ? left : left.dividedBy(state.groups - number));
        this.shuffler = new Shuffler(state.random, mayHideCarryOver());
        this.settling = new Settling(plan.allowsSettling() && group.runner().canCarryOver());
    }

    void run() {
        if (running().size() == subjects.size()) {
            group.fixture()
                    .observe(() -> turn(Kind.OBSERVED, plan.warmups(), 0))
                    .ifPresent(this::failAll);
        }
        if (plan.traits().contains(Plan.Trait.CHECKED)) {
            OpenRound check;
            do {
                check = new OpenRound(running(), Kind.CHECK, 0, false);
                check.run();
            } while (check.wasSuspended);
        }
        for (int warmup = 0; warmup < plan.warmups() && !stopped; warmup++) {
            new OpenRound(running(), Kind.WARMUP, warmup, false).run();
        }
        budget.beginRounds();
        while (!stopped && !running().isEmpty() && budget.allowsAnother(rounds)) {
            timedRound();
            if (group.aim() == RecordedGroup.Aim.VERDICT && subjects.get(0).reportsBenchmarks() && rounds > 0) {
                state.expect(pairs().stream()
                        .mapToInt(pair -> pair.tests(state.rule))
                        .sum());
                budget.require(state.rule);
            }
            if (iterations == 1 && rounds == 1 && !stopped && !running().isEmpty()) {
                budget.overrun(1).ifPresent(estimate -> state.observer.willTakeLong(budget.fewestRounds(), estimate));
            }
            if (!plan.isFixed() && rounds >= Math.max(nextLook, plan.minRounds())) {
                nextLook = Stopping.nextLook(rounds);
                look();
            }
        }
        state.spent = state.spent.plus(budget.spent());
        if (rounds > 0 && subjects.stream().filter(SubjectSamples::isOk).count() > 1 && !state.observer.isCancelled()) {
            group.fixture().review().ifPresent(this::failAll);
        }
        if (mayHideCarryOver()
                && subjects.size() > Math.max(2, rounds - 1)
                && rounds >= SignBound.FIXED.minimumCount(state.rule.alphaEach())) {
            state.note(
                    "There were too few rounds to see whether each command is slower straight after a rival, as when a cache is shared. Use more runs than commands.");
        }
        if (settling.foundCarryOver()) {
            state.note("Runs were slower straight after a rival, as when a cache or daemon is shared, so an"
                    + " untimed run came before each timed one.");
        }
    }

    /** Whether time or the user ended the rounds short of the number asked for. */
    boolean fellShort() {
        return rounds < plan.minRounds() && !running().isEmpty();
    }

    private void failAll(String reason) {
        subjects.forEach(subject -> subject.drop(new Outcome.Dropped(Status.FAILED, reason)));
    }

    private List<SubjectSamples> running() {
        List<SubjectSamples> running = new ArrayList<>(subjects);
        running.removeIf(subject -> !subject.isOk() || answered.contains(subject));
        return running;
    }

    /** Without settling runs, carry-over shows only where a subject happens to follow itself. */
    private boolean mayHideCarryOver() {
        return group.runner().canCarryOver() && !plan.allowsSettling();
    }

    private void timedRound() {
        List<SubjectSamples> order = shuffler.next(running());
        OpenRound round = new OpenRound(order, Kind.TIMED, iterations, settling.isNeeded(order));
        round.run();
        if (stopped) {
            return;
        }
        iterations++;
        if (round.wasSuspended) {
            return;
        }
        round.samples.forEach((subject, sample) -> subject.add(state.rounds.size(), sample));
        state.rounds.add(new Round(
                round.samples.keySet().stream().map(subject -> subject.index).toList(),
                round.settles || !group.runner().canCarryOver()));
        rounds++;
    }

    private Turn turn(Kind kind, int count, int salt) {
        Duration left = state.timeLeft();
        Duration limit = left == null ? null : left.minus(budget.spent());
        stopped |= state.observer.isCancelled() || (limit != null && limit.compareTo(Duration.ZERO) <= 0);
        return new Turn(kind, count, salt, limit);
    }

    private List<SubjectPair> pairs() {
        List<Benchmark> benchmarks = new ArrayList<>();
        return SubjectPair.in(SubjectSamples.record(group.aim(), subjects, benchmarks), benchmarks, state.rounds);
    }

    private SubjectSamples samplesOf(RecordedGroup.Member member) {
        return subjects.get(member.subject() - subjects.get(0).index);
    }

    private void look() {
        List<SubjectPair> fair = pairs().stream()
                .filter(pair -> pair.firstRoundWithOtherStatus().isEmpty())
                .toList();
        // Answered candidates are judged again too, since their baseline may have failed and been replaced.
        Set<SubjectSamples> needed = new HashSet<>(running());
        fair.forEach(pair -> needed.removeAll(Set.of(samplesOf(pair.baseline()), samplesOf(pair.candidate()))));
        needed.removeIf(this::isDescribed);
        PairedStatistics statistics = new PairedStatistics(state.rule, state.rounds);
        for (SubjectPair pair : fair) {
            for (BenchmarkPair both : pair.working()) {
                for (String metric : MetricSpec.gatedAgainst(both.baseline(), state.rule)) {
                    latest = both.compare(metric, statistics).orElse(null);
                    if (latest != null && hasLastingCarryOver(both, latest) && settling.insist()) {
                        startOver();
                        return;
                    }
                    if (latest != null && !Stopping.isSettled(latest, state.rule, plan)) {
                        needed.add(samplesOf(pair.baseline()));
                        needed.add(samplesOf(pair.candidate()));
                    }
                }
            }
        }
        answered.addAll(subjects);
        answered.removeAll(needed);
    }

    private boolean isDescribed(SubjectSamples alone) {
        List<Benchmark> own = new ArrayList<>();
        SubjectSamples.record(group.aim(), List.of(alone), own);
        return plan.traits().contains(Plan.Trait.COSTLY)
                || (!own.isEmpty()
                        && own.stream()
                                .filter(Benchmark::isOk)
                                .allMatch(benchmark -> Stopping.isDescribed(
                                        requireNonNull(benchmark.metrics().get(benchmark.mainMetric())),
                                        state.rule,
                                        plan)));
    }

    /** A doubt that noise raised goes away with more rounds; one that lasts is real. */
    private boolean hasLastingCarryOver(BenchmarkPair pair, Comparison comparison) {
        List<Object> candidate = List.of(
                pair.subjects().candidate().subject(), pair.candidate().id().key(), comparison.metric());
        if (comparison.evidence().doubt() != Comparison.Doubt.CARRY_OVER) {
            doubtedSince.remove(candidate);
            return false;
        }
        return rounds - doubtedSince.computeIfAbsent(candidate, first -> rounds) >= LASTING_DOUBT;
    }

    /** The samples so far measured the switching between subjects, so they count as warm-ups. */
    private void startOver() {
        state.rounds.subList(state.rounds.size() - rounds, state.rounds.size()).clear();
        subjects.forEach(SubjectSamples::forgetSamples);
        answered.clear();
        doubtedSince.clear();
        budget.beginRounds();
        rounds = 0;
        nextLook = 1;
    }

    /** One round while its runner runs it. */
    private final class OpenRound implements CurrentRound {
        final Map<SubjectSamples, Outcome.Sample> samples = new LinkedHashMap<>();
        final boolean settles;
        boolean wasSuspended;
        private final List<Integer> order;
        private final Kind kind;
        private final int count;
        private final int salt = state.random.nextInt();

        /** The settling run that has just been made straight after a rival's run, if one has. */
        private Outcome.@Nullable Sample afterRival;

        OpenRound(List<SubjectSamples> order, Kind kind, int count, boolean settles) {
            this.order = order.stream()
                    .map(subject -> subject.index - subjects.get(0).index)
                    .toList();
            this.kind = kind;
            this.count = count;
            this.settles = settles;
        }

        void run() {
            if (order.isEmpty() || turn(order.get(0), kind).isEmpty()) {
                return;
            }
            group.fixture().beginRound(order);
            state.observer.wasSuspended(); // a pause between rounds does no harm
            long began = state.clock.getAsLong();
            group.runner().run(this);
            suspendedInARow = wasSuspended ? suspendedInARow + 1 : 0;
            if (wasSuspended) {
                state.lostNanos += state.clock.getAsLong() - began;
                state.note("tare or the machine was suspended during a round, which was therefore dropped.");
            }
            if (suspendedInARow > MOST_SUSPENDED) {
                failAll("no verdict: tare or the machine was suspended in " + suspendedInARow + " rounds in a row");
            }
        }

        @Override
        public List<Integer> order() {
            return order;
        }

        @Override
        public Kind kind() {
            return kind;
        }

        @Override
        public boolean needsSettling(int subject) {
            return settles && !subjects.get(subject).equals(lastToRun);
        }

        @Override
        public Optional<Turn> turn(int subject, Kind ofRun) {
            if (wasSuspended) {
                return Optional.empty();
            }
            Turn turn = GroupRun.this.turn(ofRun, count, salt);
            return stopped || !subjects.get(subject).isOk() ? Optional.empty() : Optional.of(turn);
        }

        @Override
        public void record(int index, Kind ofRun, Outcome outcome) {
            // Whatever came of the run, a timeout included, may be the pause's doing.
            wasSuspended |= state.observer.wasSuspended();
            if (wasSuspended) {
                return;
            }
            SubjectSamples subject = subjects.get(index);
            stopped |= outcome instanceof Outcome.Stopped;
            if (outcome instanceof Outcome.Dropped out) {
                subject.drop(out);
            } else if (ofRun == Kind.TIMED && outcome instanceof Outcome.Sample sample) {
                samples.put(subject, sample);
                if (afterRival != null) {
                    settling.saw(subject, afterRival.seconds(), sample.seconds());
                }
            }
            afterRival = ofRun == Kind.SETTLING && lastToRun != null && outcome instanceof Outcome.Sample sample
                    ? sample
                    : null;
            lastToRun = subject;
            boolean warmingUp = kind != Kind.TIMED;
            state.observer.ran(() -> new Observer.Progress(
                    number, state.groups, warmingUp, warmingUp ? count : rounds, budget.fractionSpent(rounds), latest));
        }
    }
}
