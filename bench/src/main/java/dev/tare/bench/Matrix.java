package dev.tare.bench;

/**
 * A race between an author's library and its competitors. {@code tare jvm} finds any public class that implements this
 * and has a public constructor without arguments.
 *
 * <pre>{@code
 * public void declare(Race race) {
 *     var upper = race.contract("upper-case", Reference::upper).bytes(String::length);
 *     upper.workload("ascii", 42, random -> text(random, 1 << 16));
 *     upper.by(race.own("ours", "1.0"), Fast::upper);
 *     upper.by(race.competitor("guava", Ascii.class), Ascii::toUpperCase);
 *     upper.claim("ascii", 2);
 * }
 * }</pre>
 */
public interface Matrix {
    /** Called again in every fork, so it must declare the same each time and leave all work to the lambdas. */
    void declare(Race race);
}
