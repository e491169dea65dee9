package dev.tare.jvm.plan;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Claim;
import dev.tare.core.model.Shard;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.matrix.SideContract;
import dev.tare.jvm.rounds.JvmSettings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The work of a whole {@code tare jvm}, and the part of it that falls to one shard. */
public final class JvmWorkPlan {
    // About the seconds that one side or implementation takes.
    private static final int DESCRIBED_ROW = 1;
    private static final int LONE_BENCHMARK = 15;
    private static final int VERDICT = 25;

    /**
     * Rows of one contract that are measured in the same forks.
     *
     * @param infos the contract, as each side that has it declares it
     */
    public record MatrixGroup(List<SideContract> infos, List<Message> workloads, boolean forVerdict) {}

    public final List<List<Pairings.ComparedCase>> jmhGroups = new ArrayList<>();
    public final List<MatrixGroup> matrixGroups = new ArrayList<>();
    public final List<Claim.Terms> claims = new ArrayList<>();

    /** The hash of the whole's work. */
    public final String hash;

    private final JvmSettings settings;
    private final ShardAssignment assignment = new ShardAssignment();
    private final Map<List<String>, ShardAssignment.WorkItem> rows = new HashMap<>();
    private final boolean isEmpty;
    private int verdicts;
    private int comparisons;
    private int mostOfOneGroup;

    public JvmWorkPlan(List<PreparedSide> sides, Pairings pairings, JvmSettings settings, Shard shard) {
        this.settings = settings;
        List<List<Pairings.ComparedCase>> allJmhGroups = pairings.jmhGroups();
        List<ShardAssignment.WorkItem> items =
                allJmhGroups.stream().map(this::addJmhGroup).toList();
        if (settings.baseline() == null) {
            sides.stream()
                    .flatMap(side -> SideContract.in(side).stream())
                    .collect(Collectors.groupingBy(SideContract::name, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(
                            sides.size() == 1
                                    ? infos -> addWithCompetitors(infos.getFirst())
                                    : infos -> addAcrossSides(infos, sides.size()));
        }
        isEmpty = allJmhGroups.isEmpty() && matrixGroups.isEmpty();
        hash = assignment.assign(shard.count());

        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).isAssignedTo(shard)) {
                jmhGroups.add(allJmhGroups.get(i));
            }
        }
        matrixGroups.replaceAll(matrixGroup -> new MatrixGroup(
                matrixGroup.infos(),
                matrixGroup.workloads().stream()
                        .filter(workload -> isOwn(key(matrixGroup.infos().getFirst(), workload), shard))
                        .toList(),
                matrixGroup.forVerdict()));
        matrixGroups.removeIf(matrixGroup -> matrixGroup.workloads().isEmpty());
        claims.removeIf(claim -> !isOwn(List.of(claim.contract(), claim.workload()), shard));
    }

    public static boolean seeksVerdict(List<Pairings.ComparedCase> jmhGroup) {
        return jmhGroup.size() > 1 && jmhGroup.getFirst().present();
    }

    /** Of the whole, as are the next two. */
    public boolean isEmpty() {
        return isEmpty;
    }

    public boolean seeksVerdicts() {
        return verdicts > 0;
    }

    /** The most that the scheduler would arrive at. It takes every group to compare as much as the largest of a matrix. */
    public int alphaSharedBy() {
        return Math.max(comparisons, mostOfOneGroup * verdicts);
    }

    /** A claim whose row was filtered out must still fail somewhere. */
    private boolean isOwn(List<String> row, Shard shard) {
        ShardAssignment.WorkItem item = rows.get(row);
        return item == null ? shard.isFirst() : item.isAssignedTo(shard);
    }

    private ShardAssignment.WorkItem addJmhGroup(List<Pairings.ComparedCase> positions) {
        List<Pairings.ComparedCase> present =
                positions.stream().filter(Pairings.ComparedCase::present).toList();
        if (seeksVerdict(positions)) {
            count(positions.size() - 1, 0);
        }
        return assignment.add(
                present.stream()
                        .map(position -> position.benchmark().identity().fullName())
                        .collect(joining("\n")),
                present.size() * (present.size() > 1 ? VERDICT : LONE_BENCHMARK));
    }

    private void addWithCompetitors(SideContract info) {
        claims.addAll(info.claims());
        int subjects = info.entries().size();
        List<Message> selected = select(info, info.workloads());
        selected.forEach(workload -> rows.put(
                key(info, workload),
                assignment.add(
                        info.nameOf(workload), subjects * (info.isClaimed(workload) ? VERDICT : DESCRIBED_ROW))));
        Map<Boolean, List<Message>> claimed = selected.stream()
                .collect(Collectors.partitioningBy(workload -> !settings.smoke() && info.isClaimed(workload)));
        List<Message> described = claimed.getOrDefault(false, List.of());
        if (!described.isEmpty()) {
            matrixGroups.add(new MatrixGroup(List.of(info), described, false));
        }
        for (Message workload : claimed.getOrDefault(true, List.of())) {
            matrixGroups.add(new MatrixGroup(List.of(info), List.of(workload), true));
            count(subjects - 1, 1);
        }
    }

    /** A row that a side lacks stays with one that all have: alone, it would look as if that side were broken. */
    private void addAcrossSides(List<SideContract> infos, int sides) {
        SideContract first = infos.getFirst();
        Map<String, Message> workloads = new LinkedHashMap<>();
        infos.forEach(info ->
                info.workloads().forEach(workload -> workloads.putIfAbsent(workload.text(Key.NAME), workload)));
        List<Message> selected = select(first, workloads.values());
        if (selected.isEmpty()) {
            return;
        }
        List<Message> together = new ArrayList<>();
        boolean hasCommon = false;
        for (Message workload : selected) {
            boolean isCommon = infos.stream().allMatch(info -> info.has(workload));
            if (isCommon && hasCommon) {
                rows.put(key(first, workload), assignment.add(first.nameOf(workload), sides * VERDICT));
            } else {
                together.add(workload);
            }
            hasCommon |= isCommon;
        }
        ShardAssignment.WorkItem item = assignment.add(
                together.stream().map(first::nameOf).collect(joining("\n")), together.size() * sides * VERDICT);
        together.forEach(workload -> rows.put(key(first, workload), item));
        matrixGroups.add(new MatrixGroup(infos, selected, true));
        count(sides - 1, selected.size());
    }

    private void count(int candidates, int rowsOfGroup) {
        if (!settings.smoke()) {
            verdicts++;
            comparisons += candidates;
            mostOfOneGroup = Math.max(mostOfOneGroup, candidates * rowsOfGroup);
        }
    }

    private List<Message> select(SideContract info, Collection<Message> workloads) {
        return workloads.stream()
                .filter(workload -> settings.selects(info.nameOf(workload)))
                .toList();
    }

    private static List<String> key(SideContract info, Message workload) {
        return List.of(info.name(), workload.text(Key.NAME));
    }
}
