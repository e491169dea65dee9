package dev.tare.jvm.forks;

import dev.tare.core.model.Sorted;
import java.util.List;

/**
 * One JMH iteration in one fork. The last four figures are totals since the fork started.
 *
 * @param seconds the time of one operation
 * @param length the seconds that the whole iteration took
 * @param compiling the seconds that the JIT compilers have worked
 * @param collecting the seconds spent collecting garbage
 * @param resident the bytes of memory that the fork has touched
 */
public record Iteration(
        double seconds,
        double operations,
        double length,
        double compiling,
        long collections,
        double collecting,
        double resident) {
    /** Weighted by operations, so that a collection counts for what it cost. */
    public static double mean(List<Iteration> iterations) {
        return iterations.stream()
                        .mapToDouble(iteration -> iteration.seconds * iteration.operations)
                        .sum()
                / iterations.stream().mapToDouble(Iteration::operations).sum();
    }

    public static double length(List<Iteration> iterations) {
        return iterations.stream().mapToDouble(Iteration::length).sum();
    }

    public static Sorted sorted(List<Iteration> iterations) {
        return Sorted.of(iterations.stream().mapToDouble(Iteration::seconds).toArray());
    }
}
