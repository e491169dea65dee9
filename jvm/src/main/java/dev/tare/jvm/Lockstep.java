package dev.tare.jvm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Forks that are alive at the same time. They prepare together, and are measured one at a time. */
final class Lockstep {
    private Lockstep() {}

    /** Work for one of several subjects. */
    interface Work<T> {
        void take(T subject) throws ForkFailure;
    }

    /** For untimed work only. */
    static <T extends Entrant> void together(List<T> entrants, int atOnce, Work<T> work) {
        Together.map(entrants, atOnce, entrant -> {
            entrant.lane.attempt(() -> work.take(entrant));
            return entrant;
        });
    }

    /**
     * Gives each its number of measured turns, in an order that is shuffled for every cycle. One with fewer turns than
     * another has them spread over the same time.
     */
    static <T extends Entrant> void inTurns(
            List<T> entrants, ToIntFunction<T> turns, Function<T, Stride> stride, Random random) {
        int cycles = entrants.stream().mapToInt(turns).max().orElse(0);
        List<T> order = new ArrayList<>(entrants);
        for (int cycle = 1; cycle <= cycles; cycle++) {
            Collections.shuffle(order, random);
            for (T entrant : order) {
                Lane lane = entrant.lane;
                int all = turns.applyAsInt(entrant);
                if (lane.measured.size() < Math.round((double) cycle * all / cycles)) {
                    lane.attempt(() -> lane.measure(stride.apply(entrant), lane.measured.size() == all - 1));
                }
            }
        }
    }
}
