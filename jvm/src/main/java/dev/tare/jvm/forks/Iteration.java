package dev.tare.jvm.forks;

import dev.tare.core.model.Sorted;
import java.util.List;

/**
 * One turn of one fork.
 *
 * @param seconds for each operation
 * @param length of the whole turn, in seconds
 * @param compiling the seconds that the JVM's compilers have spent since it started
 * @param collections since it started, as are the seconds spent {@code collecting}
 * @param resident the bytes of memory that it has touched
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
