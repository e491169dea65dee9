package dev.tare.core.file;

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

/** Passes every text of a result that a user or a benchmark chose through one function, and keeps the figures. */
public final class Rewriter {
    private final UnaryOperator<String> change;
    private final Map<String, String> keys = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    public Rewriter(UnaryOperator<String> change) {
        this.change = change;
    }

    public Result apply(Result result) {
        return ResultFile.codec(result.suite() != null).rewriter().apply(result, this);
    }

    Recording apply(Recording recording) {
        return new Recording(
                ResultFile.SOURCE.rewriter().apply(recording.source(), this),
                BenchmarkFields.codec(false).list().rewriter().apply(recording.benchmarks(), this),
                Codec.TEXTS.rewriter().apply(recording.caveats(), this),
                recording.instrumentation());
    }

    String text(String text) {
        return change.apply(text);
    }

    /** The same key always becomes the same, no two become one, and those that tare gives a meaning stay. */
    String key(String key) {
        return keys.computeIfAbsent(key, any -> {
            String plain =
                    MetricSpec.of(key).isPresent() || Identity.isOwnKey(key) ? key : PhaseMetrics.renamed(key, change);
            String unique = plain;
            for (int number = 2; !taken.add(unique); number++) {
                unique = plain + " #" + number;
            }
            return unique;
        });
    }
}
