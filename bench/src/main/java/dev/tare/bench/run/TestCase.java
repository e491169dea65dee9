package dev.tare.bench.run;

import java.util.Random;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A newly generated input of a workload, and what an implementation must make of it. */
record TestCase<I>(
        DeclaredContract<I, ?> contract,
        DeclaredWorkload<I> workload,
        GeneratedInput<I> input,
        ContentSnapshot output,
        @Nullable Long count,
        @Nullable Double amount) {

    /** The input is generated twice, so that the reference and the implementation never share an object. */
    static <I, O> TestCase<I> of(DeclaredContract<I, O> contract, DeclaredWorkload<I> workload, long seed) {
        String where =
                "'" + contract.name + "/" + workload.name + "'" + (seed == workload.seed ? "" : " (seed " + seed + ")");
        GeneratedInput<I> copy = GeneratedInput.generate(where, () -> workload.generator.apply(new Random(seed)));
        O output = UserCode.ofAuthor("the reference of " + where, () -> contract.reference.apply(copy.value()));
        ContentSnapshot expected = GeneratedInput.contentOf("the expected output of " + where, output);

        GeneratedInput<I> input = GeneratedInput.generate(where, () -> workload.generator.apply(new Random(seed)));
        requireEqualCopies(where, copy, input);
        ToLongFunction<? super I> count = contract.count;
        DeclaredContract.Throughput<I, O> throughput = contract.throughput;
        Long expectedCount = count == null
                ? null
                : UserCode.ofAuthor("the count of " + where, () -> count.applyAsLong(input.value()));
        Double amount = throughput == null
                ? null
                : UserCode.ofAuthor("the throughput of " + where, () ->
                        (double) throughput.amount().applyAsLong(input.value(), output));
        return new TestCase<>(contract, workload, input, expected, expectedCount, amount);
    }

    @SuppressWarnings("ReferenceEquality")
    private static void requireEqualCopies(String where, GeneratedInput<?> first, GeneratedInput<?> second) {
        if (first.value() == second.value() && !LeafValues.isImmutable(first.value())) {
            throw new IllegalStateException("the generator of " + where
                    + " returned the same object twice; it must build a new input, or copy one, on every call");
        }
        ContentDifference.between(first.content(), second.content()).ifPresent(difference -> {
            throw new IllegalStateException("the generator of " + where
                    + " must depend on nothing but its Random, yet one seed gave another input" + difference);
        });
    }
}
