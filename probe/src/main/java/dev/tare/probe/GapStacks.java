package dev.tare.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * For each gap, the calls that were under way in at least half of its samples. Busy code seldom shows the same whole
 * stack twice, so the frames above those calls are left out. Samples must come in the order of their gaps.
 */
final class GapStacks {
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

    /** Must not be called until sampling has ended. */
    synchronized List<String> of(int gap) {
        closeGap();
        return typical.getOrDefault(gap, List.of());
    }

    synchronized boolean isFull() {
        return typical.size() == MOST_GAPS;
    }

    private void closeGap() {
        if (!seen.isEmpty()) {
            typical.put(current, shared());
            seen.clear();
        }
    }

    /** Follows the busiest call from the bottom of the stack upward. */
    private List<String> shared() {
        List<List<String>> stacks = List.copyOf(seen.keySet());
        int total = samples(stacks);
        int depth = 0;
        for (; ; depth++) {
            Map<String, List<List<String>>> byMethod = new LinkedHashMap<>();
            for (List<String> stack : stacks) {
                if (depth < stack.size()) {
                    String frame = stack.get(stack.size() - 1 - depth);
                    int line = frame.indexOf('(');
                    byMethod.computeIfAbsent(line < 0 ? frame : frame.substring(0, line), method -> new ArrayList<>())
                            .add(stack);
                }
            }
            List<List<String>> busiest = byMethod.values().stream()
                    .max(Comparator.comparingInt(this::samples))
                    .orElse(List.of());
            if (2 * samples(busiest) < total) {
                break;
            }
            stacks = busiest;
        }
        List<String> commonest = Collections.max(stacks, Comparator.comparingInt(stack -> samples(List.of(stack))));
        // Stacks that were truncated may share no calls at all. The commonest stack then stands for them.
        return depth == 0 ? commonest : commonest.subList(commonest.size() - depth, commonest.size());
    }

    private int samples(List<List<String>> stacks) {
        return stacks.stream().mapToInt(stack -> seen.getOrDefault(stack, 0)).sum();
    }
}
