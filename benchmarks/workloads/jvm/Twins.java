package work;

import dev.tare.bench.Matrix;
import dev.tare.bench.Race;
import java.util.Arrays;
import java.util.List;

/** The same code under two names, on steady work. {@code -Dswap} declares them the other way round. */
public class Twins implements Matrix {
    @Override
    public void declare(Race race) {
        List<String> names = System.getProperty("swap") == null ? List.of("a", "b") : List.of("b", "a");
        var own = race.own(names.get(0), "1");
        var twin = race.competitor(names.get(1), "1");

        var hash = race.contract("hash", (long[] in) -> Arrays.stream(in).reduce(1, Twins::mix));
        hash.workload("1k", 1, random -> random.longs(1000).toArray());
        hash.workload("100k", 2, random -> random.longs(100_000).toArray());
        hash.by(own, Twins::hash);
        hash.by(twin, Twins::hash);

        var sort = race.contract("sort", (long[] in) -> Arrays.stream(in).sorted().toArray());
        sort.workload("10k", 3, random -> random.longs(10_000).toArray());
        sort.by(own, Twins::sort);
        sort.by(twin, Twins::sort);
    }

    static long hash(long[] values) {
        long hash = 1;
        for (long value : values) {
            hash = mix(hash, value);
        }
        return hash;
    }

    static long mix(long hash, long value) {
        return (hash ^ (hash >>> 29)) * 6364136223846793005L + value;
    }

    static long[] sort(long[] values) {
        long[] copy = values.clone();
        Arrays.sort(copy);
        return copy;
    }
}
