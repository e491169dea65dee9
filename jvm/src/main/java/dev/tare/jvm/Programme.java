package dev.tare.jvm;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Claim;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Findings;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.process.launch.UserEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that one {@code tare jvm} will measure, as groups for the scheduler. */
public final class Programme {
    /** A fork's mean already holds its stalls, so this many can give a verdict. */
    static final int FEWEST_ROUNDS = 10;

    private static final Duration BUDGET = Duration.ofSeconds(60);

    private final List<Catalogue> sides;
    private final Settings settings;
    private final Venue venue;
    private final List<Stage<?>> stages = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<Claim.Terms> claims = new ArrayList<>();

    /** Throws {@link UsageException} if there is nothing to measure, or if it must not be measured. */
    public Programme(List<Catalogue> sides, Settings settings, Forks forks, Pace.Listener listener) {
        this.sides = sides;
        this.settings = settings;
        venue = new Venue(forks, settings, new Pace(listener), Collections.synchronizedSet(new LinkedHashSet<>()));
        Pairings pairings = new Pairings(sides, settings);
        pairings.duels().forEach(this::add);
        if (settings.baseline() == null) {
            Map<String, List<Sheet>> contracts = sides.stream()
                    .flatMap(side -> Sheet.in(side).stream())
                    .collect(Collectors.groupingBy(Sheet::name, LinkedHashMap::new, Collectors.toList()));
            contracts.values().forEach(sides.size() == 1 ? sheets -> addRace(sheets.getFirst()) : this::addAcrossSides);
        }
        if (groups.isEmpty()) {
            throw nothingToMeasure(pairings);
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

    /** As {@code --bench} finds them, with their parameters. */
    public List<String> names() {
        return names;
    }

    public boolean seeksVerdicts() {
        return groups.stream().anyMatch(group -> group.aim() == Group.Aim.VERDICT);
    }

    public Findings measure(Rule rule, long seed, Observer observer) throws IOException {
        Integer count = settings.smoke() ? Integer.valueOf(1) : settings.count();
        Plan plan = new Plan(
                settings.smoke() ? 0 : 1,
                requireNonNullElse(count, FEWEST_ROUNDS),
                count,
                BUDGET,
                settings.maxTime(),
                rule,
                Set.of(Plan.Trait.FORKED, Plan.Trait.STOPS_EARLY));
        List<Source> sources = new ArrayList<>();
        for (Catalogue side : sides) {
            sources.add(side.source());
        }
        noteIdenticalInputs(sources);
        return new Scheduler(plan, seed, System::nanoTime, observer)
                .measure(groups)
                .from(sources, List.of())
                .judging(settings.smoke() ? List.of() : claims);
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
                seats.size() > 1 && seats.getFirst().present() ? Group.Aim.VERDICT : Group.Aim.FIGURES,
                FEWEST_ROUNDS);
    }

    private void addRace(Sheet sheet) {
        claims.addAll(sheet.claims());
        List<Message> selected = select(sheet, sheet.workloads());
        List<Message> described = selected.stream()
                .filter(workload -> settings.smoke() || !sheet.isClaimed(workload))
                .toList();
        if (!described.isEmpty()) {
            add(
                    new Walk(sheet, described, racers(sheet), false, venue),
                    sheet.hasRatios() ? Group.Aim.RATIOS : Group.Aim.FIGURES,
                    Walk.FORKS);
        }
        selected.stream()
                .filter(workload -> !described.contains(workload))
                .forEach(workload ->
                        add(new Walk(sheet, List.of(workload), racers(sheet), true, venue), Group.Aim.VERDICT, 0));
    }

    /** With several sides, the question is whether the author's own implementation has changed. */
    private void addAcrossSides(List<Sheet> sheets) {
        Map<String, Message> workloads = new LinkedHashMap<>();
        sheets.forEach(sheet ->
                sheet.workloads().forEach(workload -> workloads.putIfAbsent(workload.text(Key.NAME), workload)));
        List<Message> selected = select(sheets.getFirst(), workloads.values());
        if (selected.isEmpty()) {
            return;
        }
        List<Racer> racers = new ArrayList<>();
        for (Catalogue side : sides) {
            Optional<Sheet> own =
                    sheets.stream().filter(sheet -> sheet.side().equals(side)).findFirst();
            Sheet sheet = own.orElse(sheets.getFirst());
            Racer racer = new Racer(side, sheet, sheet.entries().getFirst(), true, heapFlags(), settings);
            selected.stream()
                    .filter(workload -> own.isEmpty() || !sheet.has(workload))
                    .forEach(workload -> racer.drop(workload, Status.UNSUPPORTED, absentFrom(side.target.label())));
            racers.add(racer);
        }
        add(new Walk(sheets.getFirst(), selected, racers, true, venue), Group.Aim.VERDICT, 0);
        venue.caveats()
                .add(
                        "With several sides, a matrix compares its own implementation with itself. Competitors and claims are left out.");
    }

    private static String absentFrom(String side) {
        return "'" + side + "' does not have it";
    }

    private List<Message> select(Sheet sheet, Collection<Message> workloads) {
        List<Message> selected = workloads.stream()
                .filter(workload -> settings.selects(sheet.nameOf(workload)))
                .toList();
        selected.forEach(workload -> names.add(sheet.nameOf(workload)));
        return selected;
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
        groups.add(stage.group(settings.smoke() ? Group.Aim.FIGURES : aim, rounds));
    }

    private UsageException nothingToMeasure(Pairings pairings) {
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
