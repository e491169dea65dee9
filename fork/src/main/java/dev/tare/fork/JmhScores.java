package dev.tare.fork;

import dev.tare.fork.protocol.ForkReply;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;

/**
 * Converts JMH's scores to tare's units.
 *
 * @param batch how many of JMH's operations make one of tare's
 */
record JmhScores(BenchmarkParams parameters, int batch) {
    private static final double NANOS = 1e9;

    /** Of JMH's percentiles, those that a short fork has enough samples for. */
    private static final Pattern PERCENTILE = Pattern.compile("p0\\.(50|95|99)");

    /** The time that one thread spends on one operation, in every mode. */
    double seconds(IterationResult result) {
        double score = result.getPrimaryResult().getScore();
        return (parameters.getMode() == Mode.Throughput ? parameters.getThreads() / score : score) * batch / NANOS;
    }

    /** The scores of a group's members, the auxiliary counters and the percentiles. */
    List<ForkReply.SecondaryScore> secondary(List<IterationResult> measured) {
        List<ForkReply.SecondaryScore> scores = new ArrayList<>();
        if (!measured.isEmpty()
                && (parameters.getMode() == Mode.SampleTime
                        || !measured.get(0).getRawSecondaryResults().isEmpty())) {
            long operations = measured.stream()
                    .mapToLong(result -> result.getMetadata().getMeasuredOps())
                    .sum();
            new BenchmarkResult(parameters, measured).getSecondaryResults().forEach((label, result) -> {
                if (!label.matches("(.*:)?p[01]\\.\\d+")
                        || PERCENTILE.matcher(label).matches()) {
                    scores.add(convert(label, result.getScore(), result.getScoreUnit(), operations));
                }
            });
        }
        return scores;
    }

    private ForkReply.SecondaryScore convert(String label, double score, String unit, long operations) {
        return switch (unit) {
            case "ns/op" -> new ForkReply.SecondaryScore(label, "s", score * batch / NANOS);
            case "ops/ns" -> new ForkReply.SecondaryScore(label, "ops/s", score * NANOS / batch);
            // A total count of events would only tell how long the iterations were.
            default -> new ForkReply.SecondaryScore(label, "events/op", score * batch / operations);
        };
    }
}
