import dev.tare.bench.*;
import java.util.*;

public class Sums implements Matrix {
    public void declare(Race race) {
        var own = race.own("stream", "1.0");
        var loop = race.competitor("loop", "2.0");
        var wrong = race.competitor("wrong", "0.1");
        var sum = race.contract("sum", (int[] in) -> Arrays.stream(in).sum()).bytes(in -> 4L * in.length);
        sum.workload("few", 7, random -> random.ints(100, 0, 256).toArray());
        sum.by(own, in -> Arrays.stream(in).boxed().reduce(0, Integer::sum));
        sum.by(loop, in -> Arrays.stream(in).sum());
        sum.by(wrong, in -> -1);
        var copy = race.contract("copy", (int[] in) -> in.clone()).reportOnly("they promise different things");
        copy.workload("few", 7, random -> random.ints(100, 0, 256).toArray());
        copy.by(own, in -> in.clone());
        copy.by(loop, in -> Arrays.copyOf(in, in.length));
        copy.unsupported(wrong, "it cannot copy");
    }
}
