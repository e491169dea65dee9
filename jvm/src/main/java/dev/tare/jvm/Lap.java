package dev.tare.jvm;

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
record Lap(
        double seconds,
        double operations,
        double length,
        double compiling,
        long collections,
        double collecting,
        double resident) {
    /** Weighted by operations, so that a collection counts for what it cost. */
    static double mean(List<Lap> laps) {
        return laps.stream().mapToDouble(lap -> lap.seconds * lap.operations).sum()
                / laps.stream().mapToDouble(Lap::operations).sum();
    }

    static double length(List<Lap> laps) {
        return laps.stream().mapToDouble(Lap::length).sum();
    }

    static Sorted sorted(List<Lap> laps) {
        return Sorted.of(laps.stream().mapToDouble(Lap::seconds).toArray());
    }
}
