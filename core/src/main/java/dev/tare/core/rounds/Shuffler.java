package dev.tare.core.rounds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The order of each round. */
final class Shuffler {
    private final Random random;
    private final boolean chained;
    private final Map<SubjectSamples, Integer> closings = new HashMap<>();
    private @Nullable SubjectSamples closer;

    /**
     * Where no settling runs are allowed, carry-over shows only when a subject follows itself. Among three or more,
     * chance seldom arranges that, so when chained they take turns at closing one round and opening the next.
     */
    Shuffler(Random random, boolean chained) {
        this.random = random;
        this.chained = chained;
    }

    List<SubjectSamples> next(List<SubjectSamples> subjects) {
        List<SubjectSamples> order = new ArrayList<>(subjects);
        Collections.shuffle(order, random);
        if (chained && order.size() > 2) {
            SubjectSamples opener = closer != null && order.remove(closer) ? closer : order.remove(0);
            SubjectSamples last =
                    Collections.min(order, Comparator.comparingInt(subject -> closings.getOrDefault(subject, 0)));
            closings.merge(last, 1, Integer::sum);
            order.remove(last);
            Collections.shuffle(order, random);
            order.add(0, opener);
            order.add(last);
            closer = last;
        }
        return order;
    }
}
