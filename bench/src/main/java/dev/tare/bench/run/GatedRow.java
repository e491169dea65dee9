package dev.tare.bench.run;

import dev.tare.bench.Operation;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

final class GatedRow<I, A, R, O> implements Row {
    private final DeclaredContract<I, O> contract;
    private final DeclaredWorkload<I> workload;
    private final Trial<I, A, R, O> trial;
    private final Operation<A, R> operation;

    GatedRow(DeclaredContract<I, O> contract, DeclaredWorkload<I> workload, DeclaredEntry<I, A, R, O> entry)
            throws Disqualified {
        this.contract = contract;
        this.workload = workload;
        trial = Trial.prepare(Case.of(contract, workload, workload.seed), entry);
        operation = entry.operation;
    }

    @Override
    public String inputSha256() {
        return trial.given().input().content().sha256();
    }

    @Override
    public String outputSha256() {
        return trial.given().output().sha256();
    }

    @Override
    public @Nullable Long count() {
        return trial.given().count();
    }

    @Override
    public @Nullable Double amount() {
        return trial.given().amount();
    }

    @Override
    public @Nullable String state() {
        return contract.state;
    }

    @Override
    public void checkBefore() throws Disqualified {
        trial.check();
        // Timing repeats the call, so whatever the first one consumed or cached must show now.
        trial.check("on a second call");
    }

    @Override
    public void checkAfter() throws Disqualified {
        trial.check("after timing");
        // Neighbouring seeds start Random with nearly the same numbers, so the decoy's seed is a scrambled one.
        long seed = new SplittableRandom(workload.seed).nextLong();
        Case<I> decoy = Case.of(contract, workload, seed);
        try {
            Trial.prepare(decoy, trial.entry()).check();
        } catch (Disqualified e) {
            throw e.on("on a new input after timing (seed " + seed + ")");
        }
        if (decoy.output().equals(trial.given().output())) {
            checkAnotherWorkload();
        }
    }

    /**
     * For a generator whose seed makes no difference. Only this row's own output counts against it here, since any other
     * failure belongs to the other row.
     */
    private void checkAnotherWorkload() throws Disqualified {
        DeclaredWorkload<I> other = contract.after(workload);
        Case<I> decoy = Case.of(contract, other, other.seed);
        Content ours = trial.given().output();
        if (!decoy.output().equals(ours) && Trial.gives(ours, decoy, trial.entry())) {
            throw new Disqualified("after timing: gave this workload's output for '" + other.name + "' too");
        }
    }

    @Override
    public boolean preparesEachCall() {
        return trial.entry().steps.eachCall();
    }

    @Override
    public Object argument() throws Exception {
        return trial.arguments().call();
    }

    @Override
    @SuppressWarnings("unchecked")
    public @Nullable Object call(Object argument) throws Exception {
        return operation.apply((A) argument);
    }
}
