package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Status;
import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a JMH log says of one benchmark. The iterations are held back until JMH's own summary has borne them out. */
final class JmhIterations {
    private record Score(int fork, JmhScore meaning, Printed value) {}

    final Identity id;
    final Conditions jvm;
    private final List<Score> scores = new ArrayList<>();
    private final DoubleSummaryStatistics primary = new DoubleSummaryStatistics();
    private final Map<String, JmhRow> secondarySummaries = new LinkedHashMap<>();
    private @Nullable JmhRow summary;
    private @Nullable String failure;
    private boolean tooSmall;
    private double step;

    JmhIterations(Identity id, Conditions jvm) {
        this.id = id;
        this.jvm = jvm;
    }

    /** The label is that of a secondary result, or empty for the primary one. */
    void add(int fork, String label, Printed score, String unit) {
        JmhScore meaning = JmhScore.score(label, unit);
        Printed value = meaning.convert(score);
        scores.add(new Score(fork, meaning, value));
        if (label.isEmpty() && value.exists()) {
            primary.accept(value.value());
            step = Math.max(step, value.step());
            tooSmall |= score.equals(JmhScore.TOO_SMALL);
        }
    }

    /** The first summary stands. Old versions print one for each fork, and only then the table's for all forks. */
    void summarise(JmhRow row) {
        if (!row.label().isEmpty()) {
            secondarySummaries.put(row.meaning().metric(), row);
        } else if (summary == null) {
            summary = row;
        }
    }

    boolean hasSummary() {
        return summary != null;
    }

    boolean hasFailed() {
        return failure != null;
    }

    void fail(String reason) {
        failure = reason;
    }

    void addTo(BenchmarkEntry entry) {
        if (summary != null && (primary.getCount() == 0 || !agrees(summary, entry))) {
            summary.addTo(entry);
        } else {
            addIterations(entry);
        }
        secondarySummaries.forEach((metric, row) -> {
            if (!entry.has(metric)) { // some profilers report only at the end
                row.addTo(entry);
            }
        });
        if (failure != null) {
            entry.drop(Status.FAILED, failure);
        }
    }

    /** JMH's score is the mean of the iterations, except in sample mode, which weights each by its samples. */
    private boolean agrees(JmhRow row, BenchmarkEntry entry) {
        Printed stated = row.meaning().convert(row.score());
        double nearest = "sample".equals(id.config().get("mode"))
                ? Math.min(Math.max(stated.value(), primary.getMin()), primary.getMax())
                : primary.getAverage();
        return entry.agrees(nearest, stated.value(), step + stated.step() + 1e-9 * stated.value());
    }

    private void addIterations(BenchmarkEntry entry) {
        Map<String, BenchmarkEntry.ForkSamples> ofFork = new HashMap<>();
        int fork = -1;
        for (Score score : scores) {
            if (score.fork() != fork) {
                fork = score.fork();
                ofFork.clear();
            }
            String metric = score.meaning().metric();
            ofFork.computeIfAbsent(
                            metric, any -> entry.fork(metric, score.meaning().unit()))
                    .add(score.value().value(), 1);
            entry.rounded(metric, score.value().step());
        }
        if (tooSmall) {
            entry.drop(Status.UNSUPPORTED, JmhScore.TOO_SMALL_REASON);
        }
    }
}
