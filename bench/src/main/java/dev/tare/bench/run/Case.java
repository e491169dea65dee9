package dev.tare.bench.run;

import java.util.Random;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** An input that nobody has seen yet, and all that is expected of an implementation that is given it. */
record Case<I>(
        Input<I> input,
        Content output,
        @Nullable Long count,
        @Nullable Double amount,
        @Nullable String state) {

    /** The reference gets a twin of the input, so that neither side can leave anything in it for the other. */
    static <I, O> Case<I> of(DeclaredContract<I, O> contract, DeclaredWorkload<I> workload, long seed) {
        String where =
                "'" + contract.name + "/" + workload.name + "'" + (seed == workload.seed ? "" : " (seed " + seed + ")");
        Input<I> twin = Input.generate(where, () -> workload.generator.apply(new Random(seed)));
        O output = Blame.author("the reference of " + where, () -> contract.reference.apply(twin.value()));
        Content expected = Input.contentOf("the expected output of " + where, output);

        Input<I> input = Input.generate(where, () -> workload.generator.apply(new Random(seed)));
        requireTwins(where, twin, input);
        ToLongFunction<? super I> count = contract.count;
        DeclaredContract.Throughput<I, O> throughput = contract.throughput;
        return new Case<>(
                input,
                expected,
                count == null ? null : Blame.author("the count of " + where, () -> count.applyAsLong(input.value())),
                throughput == null
                        ? null
                        : Blame.author("the throughput of " + where, () ->
                                (double) throughput.amount().applyAsLong(input.value(), output)),
                contract.state);
    }

    @SuppressWarnings("ReferenceEquality")
    private static void requireTwins(String where, Input<?> first, Input<?> second) {
        if (first.value() == second.value() && !Leaves.isImmutable(first.value())) {
            throw new IllegalStateException("the generator of " + where
                    + " returned the same object twice; it must build a new input, or copy one, on every call");
        }
        Difference.between(first.content(), second.content()).ifPresent(difference -> {
            throw new IllegalStateException("the generator of " + where
                    + " must depend on nothing but its Random, yet one seed gave another input" + difference);
        });
    }
}
