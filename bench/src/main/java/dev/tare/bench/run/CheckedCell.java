package dev.tare.bench.run;

import dev.tare.bench.Operation;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

final class CheckedCell<I, A, R, O> implements PreparedCell {
    private final DeclaredContract<I, O> contract;
    private final DeclaredWorkload<I> workload;
    private final PreparedCall<I, A, R, O> trial;
    private final Operation<A, R> operation;

    CheckedCell(DeclaredContract<I, O> contract, DeclaredWorkload<I> workload, DeclaredEntry<I, A, R, O> entry)
            throws CorrectnessException {
        this.contract = contract;
        this.workload = workload;
        trial = PreparedCall.prepare(TestCase.of(contract, workload, workload.seed), entry);
        operation = entry.operation;
    }

    @Override
    public Facts facts() {
        TestCase<I> given = trial.given();
        return new Facts(
                given.input().content().sha256(),
                given.output().sha256(),
                given.count(),
                given.amount(),
                given.state());
    }

    @Override
    public void checkBefore() throws CorrectnessException {
        trial.check();
        // Timing repeats the call, so whatever the first one consumed or cached must show now.
        trial.check("on a second call");
    }

    @Override
    public void checkAfter() throws CorrectnessException {
        trial.check("after timing");
        // Neighbouring seeds start Random with nearly the same numbers, so the decoy's seed is a scrambled one.
        long seed = new SplittableRandom(workload.seed).nextLong();
        TestCase<I> decoy = TestCase.of(contract, workload, seed);
        try {
            PreparedCall.prepare(decoy, trial.entry()).check();
        } catch (CorrectnessException e) {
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
    private void checkAnotherWorkload() throws CorrectnessException {
        DeclaredWorkload<I> other = contract.after(workload);
        TestCase<I> decoy = TestCase.of(contract, other, other.seed);
        ContentSnapshot ours = trial.given().output();
        if (!decoy.output().equals(ours) && PreparedCall.gives(ours, decoy, trial.entry())) {
            throw new CorrectnessException("after timing: gave this workload's output for '" + other.name + "' too");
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
