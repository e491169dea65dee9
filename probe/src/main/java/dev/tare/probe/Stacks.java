package dev.tare.probe;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** For each gap, the stack that was seen most often during it. Samples must come in the order of their gaps. */
final class Stacks {
    static final int MOST_GAPS = 10_000;
    private static final int DEEPEST = 256;

    private final Map<Integer, List<String>> typical = new HashMap<>();
    private final Map<List<String>, Integer> seen = new LinkedHashMap<>();
    private final Map<String, String> lines = new HashMap<>();
    private int current = -1;

    synchronized void add(int gap, List<String> stack) {
        if (gap != current) {
            closeGap();
            current = gap;
        }
        if (!isFull()) {
            seen.merge(
                    stack.stream()
                            .limit(DEEPEST)
                            .map(line -> lines.computeIfAbsent(line, first -> first))
                            .toList(),
                    1,
                    Integer::sum);
        }
    }

    /** To be asked once the samples have ended. */
    synchronized List<String> of(int gap) {
        closeGap();
        return typical.getOrDefault(gap, List.of());
    }

    synchronized boolean isFull() {
        return typical.size() == MOST_GAPS;
    }

    private void closeGap() {
        if (!seen.isEmpty()) {
            typical.put(
                    current,
                    Collections.max(seen.entrySet(), Map.Entry.comparingByValue())
                            .getKey());
            seen.clear();
        }
    }
}
