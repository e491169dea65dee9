package dev.tare.core.file;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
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

    public Rewriter(UnaryOperator<String> change) {
        this.change = change;
    }

    public Result apply(Result result) {
        return ResultFile.codec(result.suite() != null).rewriter().apply(result, this);
    }

    Recording apply(Recording recording) {
        return new Recording(
                ResultFile.SOURCE.rewriter().apply(recording.source(), this),
                recording.benchmarks().stream()
                        .map(benchmark -> keeps(benchmark)
                                ? benchmark
                                : BENCHMARK.rewriter().apply(benchmark, this))
                        .toList(),
                Codec.TEXTS.rewriter().apply(recording.caveats(), this),
                recording.instrumentation(),
                recording.loggedKeys().stream().map(this::key).collect(Collectors.toSet()));
    }

    /** Whether no text of the benchmark changes. Copying all of a large file's would double its time and memory. */
    private boolean keeps(Benchmark benchmark) {
        Identity id = benchmark.id();
        for (Map.Entry<String, Metric> metric : benchmark.metrics().entrySet()) {
            if (!keepsKey(metric.getKey()) || !keepsKey(metric.getValue().unit().symbol())) {
                return false;
            }
        }
        return benchmark.timeline() == null
                && benchmark.reason() == null
                && id.command() == null
                && keeps(id.name())
                && (id.variant().equals(id.name()) || keeps(id.variant()))
                && (id.template() == null || keeps(id.template()))
                && keeps(id.labels())
                && keeps(id.config());
    }

    private boolean keeps(Map<String, String> pairs) {
        for (Map.Entry<String, String> pair : pairs.entrySet()) {
            if (!keepsKey(pair.getKey()) || !keeps(pair.getValue())) {
                return false;
            }
        }
        return true;
    }

    private boolean keeps(String text) {
        return text(text).equals(text);
    }

    private boolean keepsKey(String key) {
        return key(key).equals(key);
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
