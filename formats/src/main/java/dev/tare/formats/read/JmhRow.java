package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Status;
import java.util.Map;

/**
 * One of JMH's summaries, as in a row of its table or CSV file.
 *
 * @param label that of a secondary result, or empty for the primary one
 * @param error NaN where JMH had too few iterations for one
 */
record JmhRow(Identity id, String label, Printed score, double error, String unit) {
    /** The name of a secondary result ends in {@code :label}. */
    static JmhRow of(
            String name,
            Map<String, String> config,
            Map<String, String> parameters,
            Printed score,
            double error,
            String unit) {
        int colon = name.indexOf(':');
        return new JmhRow(
                JmhScore.identity(colon < 0 ? name : name.substring(0, colon), config, parameters),
                colon < 0 ? "" : name.substring(colon + 1),
                score,
                error,
                unit);
    }

    JmhScore meaning() {
        return JmhScore.score(label, unit);
    }

    void addTo(BenchmarkEntry entry) {
        JmhScore meaning = meaning();
        if (label.isEmpty() && score.equals(JmhScore.TOO_SMALL)) {
            entry.drop(Status.UNSUPPORTED, JmhScore.TOO_SMALL_REASON);
        }
        entry.add(meaning.metric(), meaning.unit(), meaning.convert(score), error * meaning.factor());
    }
}
