package dev.tare.jvm;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Rule;
import dev.tare.core.model.Shard;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Findings;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.fork.Key;
import dev.tare.process.fairness.Participant;
import dev.tare.process.launch.UserEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everything that one {@code tare jvm} will measure, as groups for the scheduler. */
public final class Programme {
    /** A fork's mean already holds its stalls, so this many can give a verdict. */
    static final int FEWEST_ROUNDS = 10;

    private static final Duration BUDGET = Duration.ofSeconds(60);

    private final List<Catalogue> sides;
    private final Settings settings;
    private final Venue venue;
    private final Pairings pairings;
    private final List<Stage<?>> stages = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Agenda agenda;
    private final Shard shard;
    private final Guard guard;

    /** Sees to it that a group's comparison of revisions is fair. */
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
    public record Member(Subject subject, Path folder, List<Path> sources, Participant.UntimedRun untimedRun) {}

    /** Throws {@link UsageException} if it must not be measured. */
    public Programme(
            List<Catalogue> sides, Settings settings, Shard shard, Forks forks, Pace.Listener listener, Guard guard) {
        this.guard = guard;
        this.shard = shard;
        this.sides = sides;
        this.settings = settings;
        venue = new Venue(forks, settings, new Pace(listener), Collections.synchronizedSet(new LinkedHashSet<>()));
        pairings = new Pairings(sides, settings);
        agenda = new Agenda(sides, pairings, settings, shard);
        agenda.duels.forEach(this::add);
        agenda.walks.forEach(sides.size() == 1 ? this::addRace : this::addAcrossSides);
        if (groups.isEmpty()) {
            venue.caveats().add("This shard has nothing to measure, since there are more shards than benchmarks.");
        }
        Target last = sides.getLast().target;
        last.classpath().stream()
                .filter(entry -> !Files.exists(last.folder().resolve(entry.replaceFirst("\\*$", ""))))
                .forEach(entry -> venue.caveats().add(entry + " is on the class path, but does not exist."));
        Map<String, String> environment = UserEnvironment.variables();
        Flags.VARIABLES.stream()
                .filter(name -> !environment.getOrDefault(name, "").isBlank())
                .forEach(name -> venue.caveats().add(name + " is set, so every fork also had its flags."));
    }

    public void checkNotEmpty() {
        if (agenda.isEmpty()) {
            throw nothingToMeasure();
        }
    }

    /** As {@code --bench} finds them, with their parameters. */
    public List<String> names() {
        return names;
    }

    /** Whether any shard does. */
    public boolean seeksVerdicts() {
        return agenda.seeksVerdicts();
    }

    /** The same in every shard of one run. */
    public String hashOfWork() {
        return agenda.hash;
    }

    public Findings measure(Rule rule, long seed, Observer observer) throws IOException {
        Integer count = settings.smoke() ? Integer.valueOf(1) : settings.count();
        Plan plan = new Plan(
                settings.smoke() ? 0 : 1,
                requireNonNullElse(count, FEWEST_ROUNDS),
                count,
                BUDGET,
                settings.maxTime(),
                shard.count() == 1 ? rule : ofShard(rule),
                Set.of(Plan.Trait.FORKED, Plan.Trait.STOPS_EARLY));
        List<Source> sources = new ArrayList<>();
        for (Catalogue side : sides) {
            sources.add(side.source());
        }
        noteIdenticalInputs(sources);
        List<Case> cases = agenda.duels.stream()
                .flatMap(List::stream)
                .map(Pairings.Seat::benchmark)
                .toList();
        Together.map(sides, Together.CORES, side -> {
            side.prepare(cases);
            return side;
        });
        return new Scheduler(plan, seed, System::nanoTime, observer)
                .measure(groups)
                .from(sources, List.of())
                .judging(settings.smoke() ? List.of() : agenda.claims);
    }

    /** Profiles what was measured, and returns the files. The place gives the path for the end of a file's name. */
    public List<Path> profile(Function<String, Path> place) throws IOException {
        FlameGraphs graphs = new FlameGraphs(venue, place);
        try {
            for (Stage<?> stage : stages) {
                for (List<Specimen> benchmark : stage.specimens()) {
                    graphs.draw(benchmark);
                }
            }
        } catch (Halt interrupted) {
            venue.caveats().add("Interrupted: not every benchmark was profiled.");
        }
        return graphs.written();
    }

    public List<String> caveats() {
        return List.copyOf(venue.caveats());
    }

    /** A shard takes no more of alpha than it has in the whole, and needs no gate if it compares nothing. */
    private Rule ofShard(Rule rule) {
        boolean compares = groups.stream().anyMatch(group -> group.aim() == Group.Aim.VERDICT);
        return rule.shared(agenda.alphaSharedBy(), rule.fixedCount()).limitedTo(compares ? rule.limit() : null);
    }

    /** A build that was forgotten would come out as a confident "same". */
    private void noteIdenticalInputs(List<Source> sources) {
        Path first = sides.getFirst().target.input();
        for (int i = 1; i < sides.size(); i++) {
            Path other = sides.get(i).target.input();
            if (!Objects.equals(first, other)
                    && Objects.equals(
                            sources.getFirst().facts().get(Source.SHA256 + first),
                            sources.get(i).facts().get(Source.SHA256 + other))) {
                venue.caveats().add(first + " and " + other + " are byte-identical.");
            }
        }
    }

    private void add(List<Pairings.Seat> seats) {
        List<String> users = new ArrayList<>();
        for (Pairings.Seat seat : seats) {
            Target target = seat.benchmark().side().target;
            List<String> flags = Flags.effective(
                    Stream.concat(seat.benchmark().declared().flags().stream(), target.flags().stream())
                            .toList(),
                    target.folder());
            seat.benchmark().side().refuseAgents(flags);
            users.addAll(flags);
        }
        List<Contender> contenders = new ArrayList<>();
        for (Pairings.Seat seat : seats) {
            Contender contender = new Contender(seat.benchmark(), seat.variant(), Flags.forTheHeap(users), settings);
            if (!seat.present()) {
                contender.outcome = new Outcome.Out(Status.UNSUPPORTED, absentFrom(seat.variant()));
            }

            contenders.add(contender);
        }
        contenders.stream()
                .map(contender -> contender.identity().fullName())
                .distinct()
                .forEach(names::add);
        add(
                new Duel(contenders, venue),
                Agenda.seeksVerdict(seats) ? Group.Aim.VERDICT : Group.Aim.FIGURES,
                FEWEST_ROUNDS);
    }

    private void addRace(Agenda.Rows rows) {
        Sheet sheet = rows.sheets().getFirst();
        addWalk(
                rows,
                racers(sheet),
                rows.forVerdict() ? Group.Aim.VERDICT : sheet.hasRatios() ? Group.Aim.RATIOS : Group.Aim.FIGURES);
    }

    /** With several sides, the question is whether the author's own implementation has changed. */
    private void addAcrossSides(Agenda.Rows rows) {
        List<Sheet> sheets = rows.sheets();
        List<Racer> racers = new ArrayList<>();
        for (Catalogue side : sides) {
            Optional<Sheet> own =
                    sheets.stream().filter(sheet -> sheet.side().equals(side)).findFirst();
            Sheet sheet = own.orElse(sheets.getFirst());
            Racer racer = new Racer(side, sheet, sheet.entries().getFirst(), true, heapFlags(), settings);
            rows.workloads().stream()
                    .filter(workload -> own.isEmpty() || !sheet.has(workload))
                    .forEach(workload -> racer.drop(workload, Status.UNSUPPORTED, absentFrom(side.target.label())));
            racers.add(racer);
        }
        addWalk(rows, racers, Group.Aim.VERDICT);
        venue.caveats()
                .add(
                        "With several sides, a matrix compares its own implementation with itself. Competitors and claims are left out.");
    }

    private static String absentFrom(String side) {
        return "'" + side + "' does not have it";
    }

    private void addWalk(Agenda.Rows rows, List<Racer> racers, Group.Aim aim) {
        Sheet sheet = rows.sheets().getFirst();
        rows.workloads().forEach(workload -> names.add(sheet.nameOf(workload)));
        add(
                new Walk(sheet, rows.workloads(), racers, rows.forVerdict(), venue),
                aim,
                rows.forVerdict() ? 0 : Walk.FORKS);
    }

    private List<Racer> racers(Sheet sheet) {
        return sheet.entries().stream()
                .map(entry -> new Racer(sheet.side(), sheet, entry, false, heapFlags(), settings))
                .toList();
    }

    private List<String> heapFlags() {
        return Flags.forTheHeap(sides.stream()
                .flatMap(side -> Flags.effective(side.target.flags(), side.target.folder()).stream())
                .toList());
    }

    private void add(Stage<?> stage, Group.Aim aim, int rounds) {
        stages.add(stage);
        groups.add(guard.guard(
                stage.group(settings.smoke() ? Group.Aim.FIGURES : aim, rounds),
                stage.entrants.stream()
                        .map(entrant -> new Member(
                                entrant,
                                entrant.lane.side.target.folder(),
                                entrant.lane.side.survey.texts(Key.COMPILED).stream()
                                        .map(Path::of)
                                        .toList(),
                                (turn, spawner) -> stage.observe(entrant, turn, spawner)))
                        .toList()));
    }

    private UsageException nothingToMeasure() {
        Catalogue side = sides.getLast();
        if (settings.filter() != null && (pairings.hasAny() || !Sheet.in(side).isEmpty())) {
            return new UsageException(
                    "--bench '" + settings.filter() + "' matches no benchmark",
                    "--list without --bench shows their names");
        }
        return new UsageException(
                "'" + side.target.label() + "' has no @Benchmark method and no Matrix",
                "give a source file, a jar, or the folder that holds the top package of its classes");
    }
}
