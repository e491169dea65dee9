package dev.tare.bench.run;

import dev.tare.bench.Matrix;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Everything that a matrix declares, checked for mistakes. No workload is generated until a cell is opened. */
public final class MatrixDeclaration {
    /** The entries are every implementation of the matrix, the author's own first. */
    public record ContractInfo(
            String name,
            @Nullable String reportOnlyReason,
            @Nullable String throughputUnit,
            List<WorkloadInfo> workloads,
            List<EntryInfo> entries) {}

    /** The row is the workload's position in its contract, from 1. */
    public record WorkloadInfo(String name, int row, long seed, Map<String, String> labels) {}

    public record EntryInfo(
            String name,
            String version,
            boolean own,
            @Nullable String unsupportedReason) {}

    /** {@code against} is never empty. By default it names every competitor that supports the contract. */
    public record ClaimInfo(String contract, String workload, double factor, List<String> against) {}

    private final DeclaredRace race;
    private final List<ContractInfo> contracts;
    private final List<ClaimInfo> claims;

    private MatrixDeclaration(DeclaredRace race) {
        this.race = race;
        List<DeclaredImplementation> libraries = race.ownFirst();
        contracts = race.contracts().stream()
                .map(contract -> contract.info(libraries))
                .toList();
        claims = race.contracts().stream()
                .flatMap(contract -> contract.claims(libraries).stream())
                .toList();
    }

    /** Throws {@link IllegalArgumentException} with a message for the author. */
    public static MatrixDeclaration of(Matrix matrix) {
        DeclaredRace race = new DeclaredRace(matrix.getClass());
        try {
            matrix.declare(race);
            return new MatrixDeclaration(race);
        } catch (DeclarationException mistake) {
            throw mistake;
        } catch (RuntimeException | LinkageError e) {
            throw new IllegalArgumentException("declare() threw " + UserCode.describe(e), e);
        }
    }

    public List<ContractInfo> contracts() {
        return contracts;
    }

    public List<ClaimInfo> claims() {
        return claims;
    }

    /** Generates the workload, computes the expected output, and runs the implementation's {@code prepare} steps. */
    public PreparedCell open(String contract, String workload, String implementation) throws CorrectnessException {
        return race.contract(contract).open(workload, implementation);
    }

    /** Every input that the contract rejects must fail as documented and stay unchanged. */
    public void checkRejections(String contract, String implementation) throws CorrectnessException {
        race.contract(contract).checkRejections(implementation);
    }
}
