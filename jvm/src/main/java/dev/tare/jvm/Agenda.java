package dev.tare.jvm;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Claim;
import dev.tare.core.model.Shard;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The work of a whole {@code tare jvm}, and the part of it that falls to one shard. */
final class Agenda {
    // About the seconds that one side or implementation takes.
    private static final int DESCRIBED_ROW = 1;
    private static final int LONE_BENCHMARK = 15;
    private static final int VERDICT = 25;

    /**
     * Rows of one contract that walk together.
     *
     * @param sheets the contract, as each side that has it declares it
     */
    record Rows(List<Sheet> sheets, List<Message> workloads, boolean forVerdict) {}

    final List<List<Pairings.Seat>> duels = new ArrayList<>();
    final List<Rows> walks = new ArrayList<>();
    final List<Claim.Terms> claims = new ArrayList<>();

    /** The hash of the whole's work. */
    final String hash;

    private final Settings settings;
    private final Deal deal = new Deal();
    private final Map<List<String>, Deal.Lot> rows = new HashMap<>();
    private final boolean isEmpty;
    private int verdicts;
    private int comparisons;
    private int mostOfOneWalk;

    Agenda(List<Catalogue> sides, Pairings pairings, Settings settings, Shard shard) {
        this.settings = settings;
        List<List<Pairings.Seat>> allDuels = pairings.duels();
        List<Deal.Lot> lots = allDuels.stream().map(this::addDuel).toList();
        if (settings.baseline() == null) {
            sides.stream()
                    .flatMap(side -> Sheet.in(side).stream())
                    .collect(Collectors.groupingBy(Sheet::name, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(
                            sides.size() == 1
                                    ? sheets -> addRace(sheets.getFirst())
                                    : sheets -> addAcrossSides(sheets, sides.size()));
        }
        isEmpty = allDuels.isEmpty() && walks.isEmpty();
        hash = deal.among(shard.count());

        for (int i = 0; i < lots.size(); i++) {
            if (lots.get(i).fellTo(shard)) {
                duels.add(allDuels.get(i));
            }
        }
        walks.replaceAll(walk -> new Rows(
                walk.sheets(),
                walk.workloads().stream()
                        .filter(workload -> isOwn(key(walk.sheets().getFirst(), workload), shard))
                        .toList(),
                walk.forVerdict()));
        walks.removeIf(walk -> walk.workloads().isEmpty());
        claims.removeIf(claim -> !isOwn(List.of(claim.contract(), claim.workload()), shard));
    }

    static boolean seeksVerdict(List<Pairings.Seat> duel) {
        return duel.size() > 1 && duel.getFirst().present();
    }

    /** Of the whole, as are the next two. */
    boolean isEmpty() {
        return isEmpty;
    }

    boolean seeksVerdicts() {
        return verdicts > 0;
    }

    /** The most that the scheduler would arrive at. It takes every group to compare as much as the largest walk. */
    int alphaSharedBy() {
        return Math.max(comparisons, mostOfOneWalk * verdicts);
    }

    /** A claim whose row was filtered out must still fail somewhere. */
    private boolean isOwn(List<String> row, Shard shard) {
        Deal.Lot lot = rows.get(row);
        return lot == null ? shard.isFirst() : lot.fellTo(shard);
    }

    private Deal.Lot addDuel(List<Pairings.Seat> seats) {
        List<Pairings.Seat> present =
                seats.stream().filter(Pairings.Seat::present).toList();
        if (seeksVerdict(seats)) {
            count(seats.size() - 1, 0);
        }
        return deal.add(
                present.stream()
                        .map(seat -> seat.benchmark().identity().fullName())
                        .collect(joining("\n")),
                present.size() * (present.size() > 1 ? VERDICT : LONE_BENCHMARK));
    }

    private void addRace(Sheet sheet) {
        claims.addAll(sheet.claims());
        int racers = sheet.entries().size();
        List<Message> selected = select(sheet, sheet.workloads());
        selected.forEach(workload -> rows.put(
                key(sheet, workload),
                deal.add(sheet.nameOf(workload), racers * (sheet.isClaimed(workload) ? VERDICT : DESCRIBED_ROW))));
        Map<Boolean, List<Message>> claimed = selected.stream()
                .collect(Collectors.partitioningBy(workload -> !settings.smoke() && sheet.isClaimed(workload)));
        List<Message> described = claimed.getOrDefault(false, List.of());
        if (!described.isEmpty()) {
            walks.add(new Rows(List.of(sheet), described, false));
        }
        for (Message workload : claimed.getOrDefault(true, List.of())) {
            walks.add(new Rows(List.of(sheet), List.of(workload), true));
            count(racers - 1, 1);
        }
    }

    /** A row that a side lacks stays with one that all have: alone, it would look as if that side were broken. */
    private void addAcrossSides(List<Sheet> sheets, int sides) {
        Sheet first = sheets.getFirst();
        Map<String, Message> workloads = new LinkedHashMap<>();
        sheets.forEach(sheet ->
                sheet.workloads().forEach(workload -> workloads.putIfAbsent(workload.text(Key.NAME), workload)));
        List<Message> selected = select(first, workloads.values());
        if (selected.isEmpty()) {
            return;
        }
        List<Message> together = new ArrayList<>();
        boolean hasCommon = false;
        for (Message workload : selected) {
            boolean isCommon = sheets.stream().allMatch(sheet -> sheet.has(workload));
            if (isCommon && hasCommon) {
                rows.put(key(first, workload), deal.add(first.nameOf(workload), sides * VERDICT));
            } else {
                together.add(workload);
            }
            hasCommon |= isCommon;
        }
        Deal.Lot lot = deal.add(
                together.stream().map(first::nameOf).collect(joining("\n")), together.size() * sides * VERDICT);
        together.forEach(workload -> rows.put(key(first, workload), lot));
        walks.add(new Rows(sheets, selected, true));
        count(sides - 1, selected.size());
    }

    private void count(int candidates, int rowsOfWalk) {
        if (!settings.smoke()) {
            verdicts++;
            comparisons += candidates;
            mostOfOneWalk = Math.max(mostOfOneWalk, candidates * rowsOfWalk);
        }
    }

    private List<Message> select(Sheet sheet, Collection<Message> workloads) {
        return workloads.stream()
                .filter(workload -> settings.selects(sheet.nameOf(workload)))
                .toList();
    }

    private static List<String> key(Sheet sheet, Message workload) {
        return List.of(sheet.name(), workload.text(Key.NAME));
    }
}
