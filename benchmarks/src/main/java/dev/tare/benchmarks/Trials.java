package dev.tare.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The verdicts of one method on one case, and how long each took. */
final class Trials {
    private static final List<String> VERDICTS = List.of("same", "better", "worse", "mixed", "inconclusive");

    private final List<String> verdicts = new ArrayList<>();
    private final List<Double> seconds = new ArrayList<>();

    void add(String verdict, double took) {
        verdicts.add(verdict);
        seconds.add(took);
    }

    /** A run of tare with {@code --json}. */
    void add(Lab.Run run) {
        add(run.json().at("/comparisons/0/verdict").asString(), run.seconds());
    }

    double median() {
        return Lab.median(seconds.stream().mapToDouble(Double::doubleValue).toArray());
    }

    String tally() {
        return VERDICTS.stream()
                .filter(verdicts::contains)
                .map(verdict -> Collections.frequency(verdicts, verdict) + " " + verdict)
                .collect(joining(", "));
    }

    long count(String verdict, double withinSeconds) {
        return IntStream.range(0, verdicts.size())
                .filter(i -> verdicts.get(i).equals(verdict) && seconds.get(i) <= withinSeconds)
                .count();
    }
}
