package dev.tare.jvm.plan;

import static java.util.stream.Collectors.joining;

import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import dev.tare.core.judge.AlphaSharing;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Shard;
import dev.tare.jvm.forks.SideContents;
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
    // Weights for sharding: roughly the seconds that one side or implementation takes.
    private static final int DESCRIBED_ROW = 1;
    private static final int LONE_BENCHMARK = 15;
    private static final int VERDICT = 25;

    /**
     * Rows of one contract that are measured in the same forks.
     *
     * @param contracts the contract, as each side that has it declares it
     */
    public record MatrixGroup(List<SideContract> contracts, List<WorkloadInfo> workloads, boolean forVerdict) {}

    public final List<List<Pairings.ComparedCase>> jmhGroups = new ArrayList<>();
    public final List<MatrixGroup> matrixGroups = new ArrayList<>();
    public final List<Claim.Terms> claims = new ArrayList<>();

    /** Identifies the work of the whole run, and is the same in every shard. */
    public final String hash;

    private final JvmSettings settings;
    private final ShardAssignment assignment = new ShardAssignment();
    /** By {@link SideContract#nameOf}. */
    private final Map<String, ShardAssignment.WorkItem> rows = new HashMap<>();

    private final boolean isEmpty;

    /** Of the work of all shards. */
    public final AlphaSharing alpha = new AlphaSharing();

    public JvmWorkPlan(List<SideContents> sides, Pairings pairings, JvmSettings settings, Shard shard) {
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
                                    ? contracts -> addWithCompetitors(contracts.getFirst())
                                    : contracts -> addAcrossSides(contracts, sides.size()));
        }
        isEmpty = allJmhGroups.isEmpty() && matrixGroups.isEmpty();
        hash = assignment.assign(shard.count());

        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).isAssignedTo(shard)) {
                jmhGroups.add(allJmhGroups.get(i));
            }
        }
        matrixGroups.replaceAll(matrixGroup -> new MatrixGroup(
                matrixGroup.contracts(),
                matrixGroup.workloads().stream()
                        .filter(workload ->
                                isOwn(matrixGroup.contracts().getFirst().nameOf(workload), shard))
                        .toList(),
                matrixGroup.forVerdict()));
        matrixGroups.removeIf(matrixGroup -> matrixGroup.workloads().isEmpty());
        claims.removeIf(claim -> !isOwn(claim.contract() + "/" + claim.workload(), shard));
    }

    public static boolean seeksVerdict(List<Pairings.ComparedCase> jmhGroup) {
        return jmhGroup.size() > 1 && jmhGroup.getFirst().present();
    }

    /** Whether the whole run has nothing to measure, rather than only this shard. */
    public boolean isEmpty() {
        return isEmpty;
    }

    /** A row that was filtered out belongs to the first shard, so that a claim on it still fails there. */
    private boolean isOwn(String row, Shard shard) {
        ShardAssignment.WorkItem item = rows.get(row);
        return item == null ? shard.isFirst() : item.isAssignedTo(shard);
    }

    private ShardAssignment.WorkItem addJmhGroup(List<Pairings.ComparedCase> cases) {
        List<Pairings.ComparedCase> present =
                cases.stream().filter(Pairings.ComparedCase::present).toList();
        if (seeksVerdict(cases)) {
            count(cases.size() - 1, 0);
        }
        return assignment.add(
                present.stream()
                        .map(compared -> compared.benchmark().identity().fullName())
                        .collect(joining("\n")),
                present.size() * (present.size() > 1 ? VERDICT : LONE_BENCHMARK));
    }

    private void addWithCompetitors(SideContract contract) {
        claims.addAll(contract.claims());
        int subjects = contract.entries().size();
        List<WorkloadInfo> selected = select(contract, contract.workloads());
        selected.forEach(workload ->
                addRow(contract, workload, subjects * (contract.isClaimed(workload) ? VERDICT : DESCRIBED_ROW)));
        Map<Boolean, List<WorkloadInfo>> claimed = selected.stream()
                .collect(Collectors.partitioningBy(workload -> !settings.smoke() && contract.isClaimed(workload)));
        List<WorkloadInfo> described = claimed.getOrDefault(false, List.of());
        if (!described.isEmpty()) {
            matrixGroups.add(new MatrixGroup(List.of(contract), described, false));
        }
        for (WorkloadInfo workload : claimed.getOrDefault(true, List.of())) {
            matrixGroups.add(new MatrixGroup(List.of(contract), List.of(workload), true));
            count(subjects - 1, 1);
        }
    }

    /** Rows that a side lacks share a shard with a row that all sides have, or that side would look broken there. */
    private void addAcrossSides(List<SideContract> contracts, int sides) {
        SideContract first = contracts.getFirst();
        Map<String, WorkloadInfo> workloads = new LinkedHashMap<>();
        contracts.forEach(
                contract -> contract.workloads().forEach(workload -> workloads.putIfAbsent(workload.name(), workload)));
        List<WorkloadInfo> selected = select(first, workloads.values());
        if (selected.isEmpty()) {
            return;
        }
        List<WorkloadInfo> together = new ArrayList<>();
        boolean hasCommon = false;
        for (WorkloadInfo workload : selected) {
            boolean isCommon = contracts.stream().allMatch(contract -> contract.has(workload));
            if (isCommon && hasCommon) {
                addRow(first, workload, sides * VERDICT);
            } else {
                together.add(workload);
            }
            hasCommon |= isCommon;
        }
        ShardAssignment.WorkItem item = assignment.add(
                together.stream().map(first::nameOf).collect(joining("\n")), together.size() * sides * VERDICT);
        together.forEach(workload -> rows.put(first.nameOf(workload), item));
        matrixGroups.add(new MatrixGroup(contracts, selected, true));
        count(sides - 1, selected.size());
    }

    private void count(int candidates, int rowsOfGroup) {
        if (!settings.smoke()) {
            alpha.addGroup(candidates + 1);
            alpha.expect(candidates * rowsOfGroup);
        }
    }

    private void addRow(SideContract contract, WorkloadInfo workload, int weight) {
        rows.put(contract.nameOf(workload), assignment.add(contract.nameOf(workload), weight));
    }

    private List<WorkloadInfo> select(SideContract contract, Collection<WorkloadInfo> workloads) {
        return workloads.stream()
                .filter(workload -> settings.selects(contract.nameOf(workload)))
                .toList();
    }
}
