package dev.tare.core.file;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Passes every text of a result that a user or a benchmark chose through one function, and keeps the figures. */
public final class Rewriter {
    private static final Codec<Benchmark> BENCHMARK = BenchmarkFields.codec(false);

    private final UnaryOperator<String> change;
    private final Map<String, String> keys = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private boolean hasChanged;

    public Rewriter(UnaryOperator<String> change) {
        this.change = change;
    }

    public Result apply(Result result) {
        return ResultFile.codec(result.suite() != null).rewriter().apply(result, this);
    }

    Recording apply(Recording recording) {
        return new Recording(
                ResultFile.SOURCE.rewriter().apply(recording.source(), this),
                recording.benchmarks().stream().map(this::apply).toList(),
                Codec.TEXTS.rewriter().apply(recording.caveats(), this),
                recording.instrumentation(),
                recording.loggedKeys().stream().map(this::key).collect(Collectors.toSet()));
    }

    /** Returns the same object if no text changes, since copies of all of a large file's would double its memory. */
    private Benchmark apply(Benchmark benchmark) {
        hasChanged = false;
        Benchmark copy = BENCHMARK.rewriter().apply(benchmark, this);
        return hasChanged ? copy : benchmark;
    }

    String text(String text) {
        return noting(text, change.apply(text));
    }

    private String noting(String before, String after) {
        hasChanged |= !before.equals(after);
        return after;
    }

    /** The same key always becomes the same, no two become one, and those that tare gives a meaning stay. */
    String key(String key) {
        String renamed = keys.computeIfAbsent(key, any -> {
            String plain =
                    MetricSpec.of(key).isPresent() || Identity.isOwnKey(key) ? key : PhaseMetrics.renamed(key, change);
            String unique = plain;
            for (int number = 2; !taken.add(unique); number++) {
                unique = plain + " #" + number;
            }
            return unique;
        });
        return noting(key, renamed);
    }
}
