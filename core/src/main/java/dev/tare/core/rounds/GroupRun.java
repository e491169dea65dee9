package dev.tare.core.rounds;

import dev.tare.core.model.Comparison;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The measurement of one group: checks, warm-ups, then shuffled rounds until the answer or the budget ends it. */
final class GroupRun {
    private static final int LASTING_DOUBT = 20;

    private final Session session;
    private final Plan plan;
    private final Group group;
    private final int number;
    private final List<SubjectSamples> subjects;
    private final Budget budget;
    private final Settling settling;
    private final Shuffler shuffler;

    /** Candidates whose answer is known; they sit out the remaining rounds. */
    private final Set<SubjectSamples> answered = new HashSet<>();

    private final Map<Series, Integer> doubtedSince = new HashMap<>();

    private int rounds;
    private int iterations;
    private int nextLook = 1;
    private boolean stopped;
    private @Nullable SubjectSamples lastToRun;
    private @Nullable Comparison latest;

    GroupRun(Session session, int number, Group group, List<SubjectSamples> subjects) {
        this.session = session;
        this.group = group;
        this.plan = group.aim() == Group.Aim.VERDICT ? session.plan : session.plan.limitedTo(group.rounds());
        this.number = number;
        this.subjects = subjects;
        Duration left = session.timeLeft();
        this.budget = new Budget(
                plan,
                session.rule,
                session.clock,
                left == null || session.plan.isFixed() ? left : left.dividedBy(session.groups - number));
        this.shuffler = new Shuffler(session.random, !plan.allowsSettling() && !plan.isForked());
        this.settling = new Settling(plan.allowsSettling());
    }

    void run() {
        if (running().size() == subjects.size()) {
            group.fixture()
                    .observe(() -> turn(Kind.OBSERVED, plan.warmups(), 0))
                    .ifPresent(this::failAll);
        }
        if (plan.traits().contains(Plan.Trait.CHECKED)) {
            untimedRound(Kind.CHECK, 0);
        }
        for (int warmup = 0; warmup < plan.warmups() && !stopped; warmup++) {
            untimedRound(Kind.WARMUP, warmup);
        }
        budget.beginRounds();
        while (!stopped && !running().isEmpty() && budget.allowsAnother(rounds)) {
            timedRound();
            if (group.aim() == Group.Aim.VERDICT && subjects.get(0).isHarness() && rounds > 0) {
                session.share(
                        Contest.among(subjects).stream().mapToInt(Contest::size).sum());
                budget.require(session.rule);
            }
            if (iterations == 1 && !stopped && !running().isEmpty()) {
                budget.overrun(1).ifPresent(estimate -> session.observer.willTakeLong(budget.fewestRounds(), estimate));
            }
            if (!plan.isFixed() && rounds >= Math.max(nextLook, plan.minRounds())) {
                nextLook = Stopping.nextLook(rounds);
                look();
            }
        }
        session.spent = session.spent.plus(budget.spent());
        if (rounds > 0
                && subjects.stream().filter(SubjectSamples::isOk).count() > 1
                && !session.observer.isCancelled()) {
            group.fixture().review().ifPresent(this::failAll);
        }
        if (!plan.allowsSettling()
                && !plan.isForked()
                && subjects.size() > Math.max(2, rounds - 1)
                && rounds >= SignBound.FIXED.minimumCount(session.rule.alphaEach())) {
            session.caveats.add(
                    "There were too few rounds to see whether each command is slower straight after a rival, as when a cache is shared. Use more runs than commands.");
        }
        if (settling.foundCarryOver()) {
            session.caveats.add("Runs were slower straight after a rival, as when a cache or daemon is shared, so an"
                    + " untimed run came before each timed one.");
        }
    }

    /** Whether time or the user ended the rounds short of the number asked for. */
    boolean fellShort() {
        return rounds < plan.minRounds() && !running().isEmpty();
    }

    private void failAll(String reason) {
        subjects.forEach(subject -> subject.drop(new Outcome.Out(Status.FAILED, reason)));
    }

    private List<SubjectSamples> running() {
        List<SubjectSamples> running = new ArrayList<>(subjects);
        running.removeIf(subject -> !subject.isOk() || answered.contains(subject));
        return running;
    }

    private void untimedRound(Kind kind, int count) {
        int salt = session.random.nextInt();
        begin(running(), kind, count, salt);
        for (SubjectSamples subject : running()) {
            ask(subject, kind, count, salt);
        }
    }

    private void timedRound() {
        List<SubjectSamples> order = shuffler.next(running());
        boolean settle = settling.isNeeded(order);
        int salt = session.random.nextInt();
        begin(order, Kind.TIMED, iterations, salt);
        Map<SubjectSamples, Outcome.Sample> samples = new LinkedHashMap<>();
        for (SubjectSamples subject : order) {
            boolean afterRival = lastToRun != null;
            Outcome.Sample first =
                    settle && !subject.equals(lastToRun) ? ask(subject, Kind.SETTLING, iterations, salt) : null;
            Outcome.Sample timed = ask(subject, Kind.TIMED, iterations, salt);
            if (timed != null) {
                samples.put(subject, timed);
                if (first != null && afterRival) {
                    settling.saw(subject, first.seconds(), timed.seconds());
                }
            }
        }
        if (stopped) {
            return;
        }
        List<Integer> indexes = new ArrayList<>();
        samples.forEach((subject, sample) -> {
            subject.add(session.rounds.size(), sample);
            indexes.add(subject.index);
        });
        session.rounds.add(new Round(indexes, settle || plan.isForked()));
        rounds++;
        iterations++;
    }

    private void begin(List<SubjectSamples> order, Kind kind, int count, int salt) {
        Turn turn = turn(kind, count, salt);
        if (!stopped && !order.isEmpty()) {
            group.fixture().beginRound(order.stream().map(own -> own.subject).toList(), turn);
        }
    }

    private Turn turn(Kind kind, int count, int salt) {
        Duration left = session.timeLeft();
        Duration limit = left == null ? null : left.minus(budget.spent());
        stopped |= session.observer.isCancelled() || (limit != null && limit.compareTo(Duration.ZERO) <= 0);
        return new Turn(kind, count, salt, limit);
    }

    private Outcome.@Nullable Sample ask(SubjectSamples subject, Kind kind, int count, int salt) {
        Turn turn = turn(kind, count, salt);
        if (stopped || !subject.isOk()) {
            return null;
        }
        Outcome outcome = subject.subject.run(turn);
        lastToRun = subject;
        stopped = outcome instanceof Outcome.Stopped;
        if (outcome instanceof Outcome.Out out) {
            subject.drop(out);
        }
        boolean warmingUp = kind == Kind.CHECK || kind == Kind.WARMUP;
        session.observer.ran(() -> new Observer.Progress(
                number, session.groups, warmingUp, warmingUp ? count : rounds, budget.fractionSpent(rounds), latest));
        return outcome instanceof Outcome.Sample sample ? sample : null;
    }

    private void look() {
        List<Contest> open =
                Contest.among(subjects).stream().filter(Contest::isFair).toList();
        // Answered candidates are judged again too, since their baseline may have failed and been replaced.
        Set<SubjectSamples> needed = new HashSet<>(running());
        open.forEach(contest -> needed.removeAll(Set.of(contest.baseline(), contest.candidate())));
        needed.removeIf(this::isDescribed);
        PairedStatistics statistics = new PairedStatistics(session.rule, session.rounds);
        for (Contest contest : open) {
            for (Contest.Match match : contest.matches()) {
                latest = match.judge(match.baseline().mainMetric(), statistics).orElse(null);
                if (latest != null && needsSettling(match.candidate(), latest) && settling.insist()) {
                    startOver();
                    return;
                }
                if (latest != null && !Stopping.isSettled(latest, session.rule, plan)) {
                    needed.add(contest.baseline());
                    needed.add(contest.candidate());
                }
            }
        }
        answered.addAll(subjects);
        answered.removeAll(needed);
    }

    /** Forks cost too much to spend more than the least number on a mere description. */
    private boolean isDescribed(SubjectSamples alone) {
        return plan.isForked()
                || (alone.hasSamples()
                        && alone.series().values().stream()
                                .filter(Series::isOk)
                                .allMatch(series -> Stopping.isDescribed(
                                        series.side(series.mainMetric())
                                                .orElseThrow()
                                                .samples(),
                                        session.rule,
                                        plan)));
    }

    /** A doubt that noise raised goes away with more rounds; one that lasts is real. */
    private boolean needsSettling(Series candidate, Comparison comparison) {
        if (comparison.evidence().doubt() != Comparison.Doubt.CARRY_OVER) {
            doubtedSince.remove(candidate);
            return false;
        }
        return rounds - doubtedSince.computeIfAbsent(candidate, first -> rounds) >= LASTING_DOUBT;
    }

    /** The samples so far measured the switching between subjects, so they count as warm-ups. */
    private void startOver() {
        session.rounds
                .subList(session.rounds.size() - rounds, session.rounds.size())
                .clear();
        subjects.forEach(SubjectSamples::forgetSamples);
        answered.clear();
        budget.beginRounds();
        rounds = 0;
        nextLook = 1;
    }
}
