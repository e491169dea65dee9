package dev.tare.core.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark that is one implementation in one row of a competitor matrix. Its name is the contract, its variant
 * the implementation, and the rest is in its labels and configuration under the keys here.
 */
public record MatrixCell(Benchmark benchmark) {
    /** A label. */
    public static final String WORKLOAD = "workload";

    /** {@link #OWN} or {@link #COMPETITOR}. */
    public static final String ROLE = "role";

    public static final String OWN = "own";
    public static final String COMPETITOR = "competitor";

    /** Present where the contract allows no ratio, and says why. */
    public static final String REPORT_ONLY = "report_only";

    /** In place of these keys, once a cell has been read from a file: cells that differ in it have no ratio. */
    public static final String CONTRACT = "contract";

    /** The workload's place in its contract, from 1. Rows with a claim are measured apart, and so come later in a result. */
    public static final String ROW = "row";

    public static final String VERSION = "version";
    public static final String SEED = "seed";
    public static final String INPUT_SHA256 = "input_sha256";
    public static final String OUTPUT_SHA256 = "output_sha256";

    /** What every implementation must have counted, such as edits applied. */
    public static final String COUNT = "count";

    /** The state that was asserted before and after timing, such as a cold cache. */
    public static final String STATE = "state";

    /** Empty unless it races other implementations. */
    public static Optional<MatrixCell> of(Benchmark benchmark) {
        return benchmark.id().config().containsKey(ROLE) ? Optional.of(new MatrixCell(benchmark)) : Optional.empty();
    }

    public String contract() {
        return benchmark.id().name();
    }

    public String workload() {
        return benchmark.id().labels().getOrDefault(WORKLOAD, "");
    }

    /** 0 where the result does not say. */
    public int row() {
        String row = fact(ROW);
        return row != null && row.matches("\\d{1,9}") ? Integer.parseInt(row) : 0;
    }

    public String implementation() {
        return benchmark.id().variant();
    }

    public boolean isOwn() {
        return OWN.equals(fact(ROLE));
    }

    public @Nullable String fact(String key) {
        return benchmark.id().config().get(key);
    }

    /** Empty unless it passed its correctness checks and was timed. */
    public Optional<Summary> times() {
        Metric time = benchmark.time();
        return time == null || time.size() == 0 || !benchmark.isOk()
                ? Optional.empty()
                : Optional.of(Summary.byNearestRank(Sorted.of(time.samples())));
    }
}
