package dev.tare.benchmarks;

import tools.jackson.databind.JsonNode;

/** What one run of tare concluded about two sides. A failed run has no figures, and a status that tare never gives. */
record Outcome(String verdict, double ratio, int status, double seconds) {
    static final Outcome FAILED = new Outcome("failed", Double.NaN, -1, Double.NaN);

    /** A run of tare with {@code --json}, which has failed if it holds no comparison. */
    static Outcome of(Lab.Run run) {
        if (!run.output().startsWith("{")) {
            return FAILED;
        }
        JsonNode comparison = run.json().at("/comparisons/0");
        if (!comparison.path("ratio").isNumber()) {
            return FAILED;
        }
        return new Outcome(
                comparison.path("verdict").asString(),
                comparison.path("ratio").asDouble(),
                run.status(),
                run.seconds());
    }

    boolean failed() {
        return equals(FAILED);
    }
}
