package dev.tare.jvm.matrix;

import dev.tare.bench.run.MatrixDeclaration.ContractInfo;
import dev.tare.bench.run.MatrixDeclaration.EntryInfo;
import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import dev.tare.core.model.Claim;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.jvm.forks.SideContents;
import java.util.ArrayList;
import java.util.List;

/**
 * One contract of a matrix, as a side declares it.
 *
 * @param name the contract's name, prefixed with that of its matrix if the side has several matrices
 */
public record SideContract(
        SideContents side, String matrixClass, String name, ContractInfo declared, List<Claim.Terms> claims) {
    public static List<SideContract> in(SideContents side) {
        List<ForkReply.FoundMatrix> matrices = side.discovered.matrices();
        List<SideContract> contracts = new ArrayList<>();
        for (ForkReply.FoundMatrix matrix : matrices) {
            for (ContractInfo contract : matrix.contracts()) {
                String name = (matrices.size() > 1 ? side.nameOf(matrix.className()) + "." : "") + contract.name();
                List<Claim.Terms> claims = matrix.claims().stream()
                        .filter(claim -> claim.contract().equals(contract.name()))
                        .map(claim -> new Claim.Terms(name, claim.workload(), claim.factor(), claim.against()))
                        .toList();
                contracts.add(new SideContract(side, matrix.className(), name, contract, claims));
            }
        }
        return contracts;
    }

    public List<WorkloadInfo> workloads() {
        return declared.workloads();
    }

    /** The author's own implementation comes first. */
    public List<EntryInfo> entries() {
        return declared.entries();
    }

    /** Ratios are relative to the author's implementation, so there are none if it does not support the contract. */
    public boolean hasRatios() {
        return declared.reportOnlyReason() == null && entries().getFirst().unsupportedReason() == null;
    }

    /** Compares by name, since the workload may be another side's. */
    public boolean has(WorkloadInfo workload) {
        return workloads().stream().anyMatch(own -> own.name().equals(workload.name()));
    }

    public boolean isClaimed(WorkloadInfo workload) {
        return claims.stream().anyMatch(claim -> claim.workload().equals(workload.name()));
    }

    /** What {@code --bench} and {@code --list} call a row. */
    public String nameOf(WorkloadInfo workload) {
        return name + "/" + workload.name();
    }
}
