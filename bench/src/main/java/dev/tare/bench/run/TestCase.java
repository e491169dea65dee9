package dev.tare.bench.run;

import java.util.Random;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** An input that nobody has seen yet, and all that is expected of an implementation that is given it. */
record TestCase<I>(
        GeneratedInput<I> input,
        ContentSnapshot output,
        @Nullable Long count,
        @Nullable Double amount,
        @Nullable String state) {

    /** The reference gets a twin of the input, so that neither side can leave anything in it for the other. */
    static <I, O> TestCase<I> of(DeclaredContract<I, O> contract, DeclaredWorkload<I> workload, long seed) {
        String where =
                "'" + contract.name + "/" + workload.name + "'" + (seed == workload.seed ? "" : " (seed " + seed + ")");
        GeneratedInput<I> twin = GeneratedInput.generate(where, () -> workload.generator.apply(new Random(seed)));
        O output = UserCode.author("the reference of " + where, () -> contract.reference.apply(twin.value()));
        ContentSnapshot expected = GeneratedInput.contentOf("the expected output of " + where, output);

        GeneratedInput<I> input = GeneratedInput.generate(where, () -> workload.generator.apply(new Random(seed)));
        requireTwins(where, twin, input);
        ToLongFunction<? super I> count = contract.count;
        DeclaredContract.Throughput<I, O> throughput = contract.throughput;
        return new TestCase<>(
                input,
                expected,
                count == null ? null : UserCode.author("the count of " + where, () -> count.applyAsLong(input.value())),
                throughput == null
                        ? null
                        : UserCode.author("the throughput of " + where, () ->
                                (double) throughput.amount().applyAsLong(input.value(), output)),
                contract.state);
    }

    @SuppressWarnings("ReferenceEquality")
    private static void requireTwins(String where, GeneratedInput<?> first, GeneratedInput<?> second) {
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
