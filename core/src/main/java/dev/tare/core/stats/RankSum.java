package dev.tare.core.stats;

import dev.tare.core.model.Sorted;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.InverseErfc;

/** The Mann–Whitney U test: exact for small samples, ties included, and by the normal approximation beyond. */
final class RankSum {
    // benchstat's limits, so that p agrees with it.
    private static final int EXACT_UP_TO = 50;
    private static final int EXACT_WITH_TIES_UP_TO = 25;

    /** Without ties the distribution depends on the two sizes alone. */
    private static final Map<Integer, double[]> UNTIED = new ConcurrentHashMap<>();

    private RankSum() {}

    /** The two-sided p. */
    static double p(Sorted first, Sorted second) {
        int m = first.size();
        int n = second.size();
        int[] ties = new int[m + n];
        int groups = 0;
        long doubledU = 0; // pairs in which the first sample is the larger; a tie counts half
        double tieTerm = 0;
        for (int i = 0, j = 0; i < m || j < n; ) {
            double value = j == n || (i < m && first.get(i) <= second.get(j)) ? first.get(i) : second.get(j);
            int fromI = i;
            int fromJ = j;
            while (i < m && first.get(i) == value) {
                i++;
            }
            while (j < n && second.get(j) == value) {
                j++;
            }
            doubledU += (long) (i - fromI) * (fromJ + j);
            int size = i - fromI + j - fromJ;
            ties[groups++] = size;
            tieTerm += (double) size * size * size - size;
        }
        long pairs = (long) m * n;
        if (doubledU == pairs) {
            return 1;
        }
        if (Math.max(m, n) > (groups == m + n ? EXACT_UP_TO : EXACT_WITH_TIES_UP_TO)) {
            double total = m + n;
            double sd = Math.sqrt(pairs * (total + 1 - tieTerm / (total * (total - 1))) / 12);
            return Erfc.value((Math.abs(doubledU - pairs) - 1) / 2.0 / sd / Math.sqrt(2));
        }
        int smaller = (int) Math.min(doubledU, 2 * pairs - doubledU);
        double[] cumulative = groups == m + n
                ? untied(m, n)
                : cumulative(Arrays.copyOf(ties, groups), doubledU < pairs ? m : n, doubledU < pairs ? n : m, smaller);
        return Math.min(1, 2 * cumulative[smaller]);
    }

    /** How many of the m × n pairwise differences to drop at each end for an interval; −1 when there is none. */
    static long trim(int m, int n, double alpha) {
        if (Math.max(m, n) > EXACT_UP_TO && Math.min(m, n) > 2) {
            double sd = Math.sqrt((double) m * n * (m + n + 1) / 12);
            return Math.max(
                    -1, (long) Math.floor((double) m * n / 2 - 0.5 - Math.sqrt(2) * InverseErfc.value(alpha) * sd));
        }
        if (Math.max(m, n) > EXACT_UP_TO) {
            return smallestP(m, n) <= alpha ? 0 : -1;
        }
        double[] cumulative = untied(m, n);
        int trim = -1;
        while (2 * (trim + 1) < m * n && 2 * cumulative[2 * (trim + 1)] <= alpha) {
            trim++;
        }
        return trim;
    }

    /** The p of two samples that do not overlap at all. */
    static double smallestP(int m, int n) {
        return Math.min(1, 2 / choose(m + n, Math.min(m, n)));
    }

    private static double[] untied(int m, int n) {
        return UNTIED.computeIfAbsent(m * (EXACT_UP_TO + 1) + n, key -> {
            int[] singles = new int[m + n];
            Arrays.fill(singles, 1);
            return cumulative(singles, m, n, m * n);
        });
    }

    /**
     * For each doubled U up to the most, the chance of it or less when m values are drawn at random from the groups of
     * tied values, in ascending order, and n are left.
     */
    private static double[] cumulative(int[] ties, int m, int n, int most) {
        // ways[drawn][u]. Pairs count when the smaller value is placed, so u only grows and can be cut off early.
        double[][] ways = new double[m + 1][most + 1];
        ways[0][0] = 1;
        int seen = 0;
        for (int size : ties) {
            for (int drawn = Math.min(m, seen + size); drawn >= Math.max(0, seen + size - n); drawn--) {
                double[] into = ways[drawn];
                for (int now = 0; now <= Math.min(size, drawn); now++) {
                    int before = drawn - now;
                    int shift = (int) Math.min(most + 1L, (long) (size - now) * (now + 2 * (m - drawn)));
                    if (now == 0) { // the row is its own source, so it moves in place
                        System.arraycopy(into, 0, into, shift, most + 1 - shift);
                        Arrays.fill(into, 0, shift, 0);
                    } else if (before <= seen && seen - before <= n) {
                        int left = seen - before;
                        addShifted(
                                into,
                                ways[before],
                                shift,
                                2 * left * (m - before),
                                Math.min(most - shift, 2 * left * m),
                                choose(size, now));
                    }
                }
            }
            seen += size;
        }
        double[] cumulative = ways[m];
        double all = choose(m + n, m);
        for (int u = 0; u <= most; u++) {
            cumulative[u] = cumulative[u] / all + (u == 0 ? 0 : cumulative[u - 1]);
        }
        return cumulative;
    }

    private static void addShifted(double[] into, double[] from, int shift, int first, int last, double factor) {
        for (int u = first; u <= last; u++) {
            into[u + shift] += factor * from[u];
        }
    }

    private static double choose(int from, int count) {
        double ways = 1;
        for (int i = 1; i <= count && ways < Double.MAX_VALUE; i++) {
            ways = ways * (from - count + i) / i;
        }
        return ways;
    }
}
