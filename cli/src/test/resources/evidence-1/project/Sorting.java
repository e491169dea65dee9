import dev.tare.bench.*;
import java.util.*;

public class Sorting implements Matrix {
    public void declare(Race race) {
        var sort = race.contract("sort", (int[] in) -> Arrays.stream(in).boxed().sorted().mapToInt(n -> n).toArray())
                .items("numbers", in -> in.length);
        sort.workload("small-values", 42, random -> random.ints(10_000, 0, 256).toArray());
        sort.by(race.own("counting", "1.0"), Sorting::counting);
        sort.by(race.competitor("jdk", Arrays.class), in -> Arrays.stream(in).sorted().toArray());
        sort.workload("few", 7, random -> random.ints(100, 0, 256).toArray());
        sort.claim("small-values", 2);
    }

    static int[] counting(int[] in) {
        int[] counts = new int[256], out = new int[in.length];
        for (int n : in) counts[n]++;
        for (int n = 0, at = 0; n < 256; n++) Arrays.fill(out, at, at += counts[n], n);
        return out;
    }
}
