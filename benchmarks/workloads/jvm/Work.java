package work;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Work that grows with {@code PERCENT}. The benchmarks build a jar for each value that they need. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Work {
    private static final int PERCENT = 100;

    int size = 10 * PERCENT;
    long seed = 1;

    @Benchmark
    public long loop() {
        long x = seed;
        for (int i = 0; i < size; i++) {
            x = (x ^ (x >>> 29)) * 6364136223846793005L + i;
        }
        return x;
    }

    /** Fills a whole number of maps, so that more work is not also another pattern of resizing. */
    @Benchmark
    public Map<Integer, Integer> fill() {
        Map<Integer, Integer> map = Map.of();
        for (int left = size; left > 0; left -= 100) {
            map = new HashMap<>();
            for (int i = 0; i < 1000; i++) {
                map.put(i * 31, i);
            }
        }
        return map;
    }
}
