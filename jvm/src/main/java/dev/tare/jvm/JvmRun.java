package dev.tare.jvm;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.judge.Judge;
import dev.tare.core.model.RecordedGroup.Aim;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Shard;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.jvm.forks.Forks;
import dev.tare.jvm.forks.JvmFlags;
import dev.tare.jvm.forks.JvmSide;
import dev.tare.jvm.forks.MeasurementEnded;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.forks.SideContents;
import dev.tare.jvm.forks.UntimedTasks;
import dev.tare.jvm.jmh.JmhCase;
import dev.tare.jvm.jmh.JmhRounds;
import dev.tare.jvm.jmh.JmhSubject;
import dev.tare.jvm.matrix.MatrixRounds;
import dev.tare.jvm.matrix.MatrixSubject;
import dev.tare.jvm.matrix.SideContract;
import dev.tare.jvm.plan.JvmWorkPlan;
import dev.tare.jvm.plan.Pairings;
import dev.tare.jvm.plan.Pairings.ComparedCase;
import dev.tare.jvm.profile.FlameGraphs;
import dev.tare.jvm.rounds.ForkRounds;
import dev.tare.jvm.rounds.ForkSubject;
import dev.tare.jvm.rounds.JvmContext;
import dev.tare.jvm.rounds.JvmProgress;
import dev.tare.jvm.rounds.JvmSettings;
import dev.tare.jvm.rounds.ProfileTarget;
import dev.tare.process.fairness.SideSubject;
import dev.tare.process.launch.UserEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Everything that one {@code tare jvm} will measure, as groups for the scheduler. */
public final class JvmRun {
    private static final Duration BUDGET = Duration.ofSeconds(60);

    private final List<PreparedSide> sides;
    private final Map<SideContents, PreparedSide> byContents = new HashMap<>();
    private final JvmSettings settings;
    private final JvmContext context;
    private final Pairings pairings;
    private final List<ForkRounds<?>> allRounds = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final JvmWorkPlan workPlan;
    private final Shard shard;
    private final Guard guard;

    /** Wraps a group to check that its comparison of revisions is fair. */
    public interface Guard {
        Guard NONE = (group, members) -> group;

        Group guard(Group group, List<Member> members);
    }

    /**
     * One subject of a group.
     *
     * @param folder where its forks run
     * @param sources the files that were compiled for it
     */
    public record Member(Path folder, List<Path> sources, SideSubject.UntimedRun untimedRun) {}

    /** Throws {@link UsageException} if the settings or a side's flags rule out measuring. */
    public JvmRun(
            List<PreparedSide> sides,
            JvmSettings settings,
            Shard shard,
            Forks forks,
            JvmProgress.Listener listener,
            Guard guard) {
        this.guard = guard;
        this.shard = shard;
        this.sides = sides;
        this.settings = settings;
        context = new JvmContext(
                forks, settings, new JvmProgress(listener), Collections.synchronizedSet(new LinkedHashSet<>()));
        List<SideContents> contents = sides.stream().map(side -> side.contents).toList();
        sides.forEach(side -> byContents.put(side.contents, side));
        pairings = new Pairings(contents, settings);
        workPlan = new JvmWorkPlan(contents, pairings, settings, shard);
        workPlan.jmhGroups.forEach(this::add);
        workPlan.matrixGroups.forEach(sides.size() == 1 ? this::addWithCompetitors : this::addAcrossSides);
        if (groups.isEmpty()) {
            context.note("This shard has nothing to measure, since there are more shards than benchmarks.");
        }
        JvmSide last = sides.getLast().target;
        last.classpath().stream()
                .filter(entry -> !Files.exists(last.folder().resolve(entry.replaceFirst("\\*$", ""))))
                .forEach(entry -> context.note(entry + " is on the class path, but does not exist."));
        Map<String, String> environment = UserEnvironment.variables();
        JvmFlags.VARIABLES.stream()
                .filter(name -> !environment.getOrDefault(name, "").isBlank())
                .forEach(name -> context.note(name + " is set, so every fork also had its flags."));
    }

    public void checkNotEmpty() {
        if (workPlan.isEmpty()) {
            throw nothingToMeasure();
        }
    }

    /** The benchmarks' names as {@code --bench} matches them, with their parameters. */
    public List<String> names() {
        return names;
    }

    /** Whether any shard of the run compares something. */
    public boolean seeksVerdicts() {
        return workPlan.alpha.seeksVerdicts();
    }

    /** The same in every shard of one run. */
    public String hashOfWork() {
        return workPlan.hash;
    }

    public Result measure(Rule rule, long seed, Observer observer) throws IOException {
        Integer count = settings.smoke() ? Integer.valueOf(1) : settings.count();
        Plan plan = new Plan(
                settings.smoke() ? 0 : 1,
                requireNonNullElse(count, ForkRounds.FEWEST_ROUNDS),
                count,
                BUDGET,
                settings.maxTime(),
                shard.count() == 1 ? rule : ofShard(rule),
                Set.of(Plan.Trait.COSTLY, Plan.Trait.STOPS_EARLY));
        List<Source> sources = new ArrayList<>();
        for (PreparedSide side : sides) {
            sources.add(side.source());
        }
        noteIdenticalInputs(sources);
        UntimedTasks.forEach(sides, UntimedTasks.CORES, PreparedSide::compileHarnesses);
        Result measured = new Scheduler(plan, seed, System::nanoTime, observer).measure(groups);
        return Judge.judge(measured.withSources(sources), settings.smoke() ? List.of() : workPlan.claims);
    }

    /** Profiles what was measured, and returns the files. The function turns the end of a name into a path. */
    public List<Path> profile(Function<String, Path> place) throws IOException {
        FlameGraphs graphs = new FlameGraphs(context, place);
        try {
            for (ForkRounds<?> groupRounds : allRounds) {
                for (List<ProfileTarget> benchmark : groupRounds.profileTargets()) {
                    graphs.draw(benchmark);
                }
            }
        } catch (MeasurementEnded interrupted) {
            context.note("Interrupted: not every benchmark was profiled.");
        }
        return graphs.written();
    }

    public List<String> caveats() {
        return List.copyOf(context.caveats());
    }

    /** A shard shares alpha as the whole run would, and has no gate if it compares nothing. */
    private Rule ofShard(Rule rule) {
        boolean compares = groups.stream().anyMatch(group -> group.aim() == Aim.VERDICT);
        return rule.shared(workPlan.alpha.sharedBy(rule), rule.fixedCount()).limitedTo(compares ? rule.limit() : null);
    }

    /** Identical inputs suggest a forgotten build, which would otherwise be reported as a confident "same". */
    private void noteIdenticalInputs(List<Source> sources) {
        Path first = sides.getFirst().target.input();
        for (int i = 1; i < sides.size(); i++) {
            Path other = sides.get(i).target.input();
            if (!Objects.equals(first, other)
                    && Objects.equals(
                            sources.getFirst().facts().get(Source.SHA256 + first),
                            sources.get(i).facts().get(Source.SHA256 + other))) {
                context.note(first + " and " + other + " are byte-identical.");
            }
        }
    }

    private void add(List<ComparedCase> cases) {
        List<String> heapFlags = JvmFlags.forTheHeap(cases.stream()
                .map(ComparedCase::benchmark)
                .flatMap(one -> one.side().target.checkedFlags(one.declared().flags()).stream())
                .toList());
        List<JmhSubject> subjects = new ArrayList<>();
        String name = cases.getFirst().benchmark().name();
        if (settings.baseline() != null && cases.size() == 1 && !("." + name).endsWith("." + settings.baseline())) {
            context.note(
                    name + " was not compared or gated, since the baseline has no case with its mode and parameters.");
        }
        for (ComparedCase compared : cases) {
            JmhCase benchmark = compared.benchmark();
            PreparedSide side = requireNonNull(byContents.get(benchmark.side()));
            side.harnesses.add(benchmark.declared().harnessClass());
            JmhSubject subject = new JmhSubject(side, benchmark, compared.variant(), heapFlags, settings);
            if (!compared.present()) {
                subject.outcome = new Outcome.Dropped(Status.UNSUPPORTED, absentFrom(compared.variant()));
            }
            subjects.add(subject);
        }
        subjects.stream()
                .map(subject -> subject.identity().fullName())
                .distinct()
                .forEach(names::add);
        Aim aim = JvmWorkPlan.seeksVerdict(cases) ? Aim.VERDICT : Aim.FIGURES;
        add(new JmhRounds(subjects, context), aim, ForkRounds.FEWEST_ROUNDS);
    }

    private void addWithCompetitors(JvmWorkPlan.MatrixGroup rows) {
        SideContract contract = rows.contracts().getFirst();
        List<MatrixSubject> subjects = contract.entries().stream()
                .map(entry -> new MatrixSubject(sides.getFirst(), contract, entry, false, heapFlags(), settings))
                .toList();
        Aim unclaimed = contract.hasRatios() ? Aim.RATIOS : Aim.FIGURES;
        addMatrixGroup(rows, subjects, rows.forVerdict() ? Aim.VERDICT : unclaimed);
    }

    /** With several sides, the question is whether the author's own implementation has changed. */
    private void addAcrossSides(JvmWorkPlan.MatrixGroup rows) {
        List<SideContract> contracts = rows.contracts();
        List<MatrixSubject> subjects = new ArrayList<>();
        for (PreparedSide side : sides) {
            Optional<SideContract> own = contracts.stream()
                    .filter(contract -> contract.side().equals(side.contents))
                    .findFirst();
            SideContract contract = own.orElse(contracts.getFirst());
            MatrixSubject subject =
                    new MatrixSubject(side, contract, contract.entries().getFirst(), true, heapFlags(), settings);
            rows.workloads().stream()
                    .filter(workload -> own.isEmpty() || !contract.has(workload))
                    .forEach(workload -> subject.drop(workload, Status.UNSUPPORTED, absentFrom(side.target.label())));
            subjects.add(subject);
        }
        addMatrixGroup(rows, subjects, Aim.VERDICT);
        context.note(
                "With several sides, a matrix compares its own implementation with itself. Competitors and claims are left out.");
    }

    private static String absentFrom(String side) {
        return "'" + side + "' does not have it";
    }

    private void addMatrixGroup(JvmWorkPlan.MatrixGroup rows, List<MatrixSubject> subjects, Aim aim) {
        SideContract contract = rows.contracts().getFirst();
        rows.workloads().forEach(workload -> names.add(contract.nameOf(workload)));
        int rounds = rows.forVerdict() ? 0 : MatrixRounds.FORKS;
        add(new MatrixRounds(contract, rows.workloads(), subjects, rows.forVerdict(), context), aim, rounds);
    }

    private List<String> heapFlags() {
        return JvmFlags.forTheHeap(sides.stream()
                .flatMap(side -> side.target.checkedFlags(List.of()).stream())
                .toList());
    }

    private <T extends ForkSubject> void add(ForkRounds<T> groupRounds, Aim aim, int rounds) {
        allRounds.add(groupRounds);
        groups.add(guard.guard(
                groupRounds.group(settings.smoke() ? Aim.FIGURES : aim, rounds),
                groupRounds.subjects.stream()
                        .map(member -> new Member(
                                member.session.side.target.folder(),
                                member.session.side.contents.discovered.sources(),
                                (turn, spawner) -> groupRounds.observe(member, turn, spawner)))
                        .toList()));
    }

    private UsageException nothingToMeasure() {
        PreparedSide side = sides.getLast();
        if (settings.filter() != null
                && (pairings.hasAny() || !SideContract.in(side.contents).isEmpty())) {
            return new UsageException(
                    "--bench '" + settings.filter() + "' matches no benchmark",
                    "--list without --bench shows their names");
        }
        return new UsageException(
                "'" + side.target.label() + "' has no @Benchmark method and no Matrix",
                "give a source file, a jar, or the folder that holds the top package of its classes");
    }
}
