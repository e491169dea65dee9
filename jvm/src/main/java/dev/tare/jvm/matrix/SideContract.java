package dev.tare.jvm.matrix;

import dev.tare.core.model.Claim;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.jvm.forks.PreparedSide;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One contract of a matrix, as a side declares it.
 *
 * @param matrix its class
 * @param name the contract's, after its matrix's where the side has several
 */
public record SideContract(PreparedSide side, String matrix, String name, Message contract, List<Claim.Terms> claims) {
    public static List<SideContract> in(PreparedSide side) {
        List<Message> matrices = side.discovered.parts(Key.MATRICES);
        List<SideContract> infos = new ArrayList<>();
        for (Message matrix : matrices) {
            for (Message contract : matrix.parts(Key.CONTRACTS)) {
                String own = contract.text(Key.NAME);
                String name = matrices.size() > 1 ? side.nameOf(matrix.text(Key.NAME)) + "." + own : own;
                infos.add(new SideContract(
                        side,
                        matrix.text(Key.NAME),
                        name,
                        contract,
                        matrix.parts(Key.CLAIMS).stream()
                                .filter(claim -> claim.text(Key.CONTRACT).equals(own))
                                .map(claim -> new Claim.Terms(
                                        name,
                                        claim.text(Key.WORKLOAD),
                                        claim.number(Key.FACTOR),
                                        claim.texts(Key.AGAINST)))
                                .toList()));
            }
        }
        return infos;
    }

    public List<Message> workloads() {
        return contract.parts(Key.WORKLOADS);
    }

    /** The author's own comes first. */
    public List<Message> entries() {
        return contract.parts(Key.IMPLEMENTATIONS);
    }

    Optional<String> reportOnly() {
        return Optional.ofNullable(contract.optional(Key.REASON));
    }

    /** Ratios are against the author's own, so there are none where that does not take part. */
    public boolean hasRatios() {
        return reportOnly().isEmpty() && entries().getFirst().optional(Key.REASON) == null;
    }

    public boolean has(Message workload) {
        return workloads().stream().anyMatch(own -> own.text(Key.NAME).equals(workload.text(Key.NAME)));
    }

    public boolean isClaimed(Message workload) {
        return claims.stream().anyMatch(claim -> claim.workload().equals(workload.text(Key.NAME)));
    }

    /** What {@code --bench} and {@code --list} call a row. */
    public String nameOf(Message workload) {
        return name + "/" + workload.text(Key.NAME);
    }
}
