package dev.tare.fork;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/** JMH's results in tare's terms: in every mode, the seconds that one thread spends on one operation. */
final class JmhScores {
    private static final double NANOS = 1e9;

    /** Of JMH's percentiles, those that a short fork has enough samples for. */
    private static final Pattern PERCENTILE = Pattern.compile("p0\\.(50|95|99)");

    private final BenchmarkParams parameters;
    private final List<IterationResult> measured = new ArrayList<>();
    private int batch = 1;

    JmhScores(BenchmarkParams parameters) {
        this.parameters = parameters;
    }

    /** The batch is what JMH has not divided by already. */
    void add(IterationResult result, int undivided, boolean counts, Message reply) {
        double score = result.getPrimaryResult().getScore();
        double nanos = parameters.getMode() == Mode.Throughput ? parameters.getThreads() / score : score;
        double operations = (double) result.getMetadata().getMeasuredOps() / undivided;

        reply.with(Key.SCORE, nanos * undivided / NANOS).with(Key.OPERATIONS, operations);
        if (counts) {
            measured.add(result);
            batch = undivided;
        }
    }

    /** The members of a group, auxiliary counters and percentiles, over all measured turns. */
    void addSecondary(Message reply) {
        if (measured.isEmpty()
                || (parameters.getMode() != Mode.SampleTime
                        && measured.get(0).getRawSecondaryResults().isEmpty())) {
            return;
        }
        new BenchmarkResult(parameters, measured).getSecondaryResults().forEach((label, result) -> {
            if (!label.matches("(.*:)?p[01]\\.\\d+")
                    || PERCENTILE.matcher(label).matches()) {
                reply.withPart(Key.SECONDARY, secondary(label, result));
            }
        });
    }

    private Message secondary(String label, Result<?> result) {
        Message part = Message.done().with(Key.NAME, label);
        return switch (result.getScoreUnit()) {
            case "ns/op" -> part.with(Key.UNIT, "s").with(Key.SCORE, result.getScore() * batch / NANOS);
            case "ops/ns" -> part.with(Key.UNIT, "ops/s").with(Key.SCORE, result.getScore() * NANOS / batch);
            // A count of events would only tell how long the turns were.
            default ->
                part.with(Key.UNIT, "events/op")
                        .with(
                                Key.SCORE,
                                result.getScore()
                                        * batch
                                        / measured.stream()
                                                .mapToLong(turn ->
                                                        turn.getMetadata().getMeasuredOps())
                                                .sum());
        };
    }
}
