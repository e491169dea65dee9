package dev.tare.fork;

import static java.util.Objects.requireNonNull;

import dev.tare.bench.run.PreparedCell;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The JMH benchmark that times every cell of a matrix. The input comes from a field and the output goes to a blackhole,
 * so the optimiser can fold neither.
 */
public class CellBenchmark {
    /** JMH constructs the states without arguments, so they find the cell to call here. */
    static volatile @Nullable PreparedCell current;

    /** An argument that serves every call. */
    @State(Scope.Thread)
    public static class Reused {
        final PreparedCell cell = requireNonNull(current);
        Object argument = "";

        @Setup(Level.Trial)
        public void prepare() throws Exception {
            argument = cell.argument();
        }
    }

    /** An argument that is made again, untimed, for each call. */
    @State(Scope.Thread)
    public static class Consumed {
        final PreparedCell cell = requireNonNull(current);
        Object argument = "";

        @Setup(Level.Invocation)
        public void prepare() throws Exception {
            argument = cell.argument();
        }
    }

    @Benchmark
    public @Nullable Object reusing(Reused state) throws Exception {
        return state.cell.call(state.argument);
    }

    @Benchmark
    public @Nullable Object consuming(Consumed state) throws Exception {
        return state.cell.call(state.argument);
    }
}
