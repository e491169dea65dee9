package dev.tare.benchmarks;

import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** How often {@code tare run} is right, and how soon, alone and beside two neighbours. */
final class Verdicts {
    /** Two-sided 5% for the normal distribution; hyperfine's samples number in the hundreds. */
    private static final double CRITICAL_T = 1.96;

    private final Lab lab;

    private record Case(String name, String baseline, String candidate) {}

    Verdicts(Lab lab) {
        this.lab = lab;
    }

    /** Beside hyperfine with its defaults, whose samples get Welch's test since it gives no verdict of its own. */
    void beside() throws IOException, InterruptedException {
        Random random = new Random(1);
        Files.write(
                lab.folder.resolve("numbers"),
                IntStream.range(0, 30_000)
                        .mapToObj(i -> String.valueOf(random.nextInt()))
                        .toList());
        Lab.header("Case", "Machine", "tare", "hyperfine + Welch", "tare, s", "hyperfine, s", "Ratio");
        for (boolean busy : List.of(false, true)) {
            lab.setBusy(busy);
            for (Case next : List.of(
                    new Case("`work 5000` against itself", "./work 5000", "./work 5000"),
                    new Case("`work 5250`, 5% more work", "./work 5000", "./work 5250"),
                    new Case("`sort` against itself", "sort numbers", "sort numbers"),
                    new Case("`gzip -3` against `gzip -1`", "gzip -1 -c numbers", "gzip -3 -c numbers"))) {
                beside(next, busy);
            }
        }
        lab.setBusy(false);
    }

    /** A change of 1%, which hyperfine's defaults get 6 s to find. */
    void fine() throws IOException, InterruptedException {
        Lab.header("Case", "Machine", "tare", "Worse within 3 s", "Median, s", "hyperfine + Welch");
        for (boolean busy : List.of(false, true)) {
            lab.setBusy(busy);
            Case next = new Case("`work 5050`, 1% more work", "./work 5000", "./work 5050");
            Trials ours = new Trials();
            Trials theirs = new Trials();
            for (int trial = 0; trial < lab.trials; trial++) {
                ours.add(tare(next, "--threshold=0.5%"));
                if (trial % 4 == 0) {
                    hyperfine(next, theirs);
                }
            }
            Lab.row(
                    next.name(),
                    busy ? "busy" : "alone",
                    ours.tally(),
                    ours.count("worse", 3) + " of " + lab.trials,
                    Numbers.fixed(ours.median(), 2),
                    theirs.tally());
        }
        lab.setBusy(false);
    }

    /** Commands that a median or an interleaved schedule would misjudge. */
    void traps() throws IOException, InterruptedException {
        Lab.header("Candidate", "Machine", "tare", "Median, s");
        for (boolean busy : List.of(false, true)) {
            lab.setBusy(busy);
            for (Case next : List.of(
                    new Case("5× slower in 1 run of 5", "./moody stall 5000 5000 5", "./moody stall 5000 25000 5"),
                    new Case("10× slower in 1 run of 20", "./moody stall 5000 5000 20", "./moody stall 5000 50000 20"),
                    new Case(
                            "5% faster, but 1.8× slower in 1 run of 4",
                            "./moody stall 5000 5000 4", "./moody stall 4750 9000 4"),
                    new Case(
                            "20% faster alone, 20% slower after its rival",
                            "./moody cache 5000 5000 owner a", "./moody cache 4000 6000 owner b"))) {
                Trials trials = new Trials();
                for (int trial = 0; trial < lab.trials; trial++) {
                    trials.add(tare(next));
                }
                Lab.row(next.name(), busy ? "busy" : "alone", trials.tally(), Numbers.fixed(trials.median(), 2));
            }
        }
        lab.setBusy(false);
    }

    private void beside(Case next, boolean busy) throws IOException, InterruptedException {
        Trials ours = new Trials();
        Trials theirs = new Trials();
        for (int trial = 0; trial < lab.trials; trial++) {
            ours.add(tare(next));
            if (trial % 2 == 0) { // hyperfine's time hardly varies
                hyperfine(next, theirs);
            }
        }
        Lab.row(
                next.name(),
                busy ? "busy" : "alone",
                ours.tally(),
                theirs.tally(),
                Numbers.fixed(ours.median(), 2),
                Numbers.fixed(theirs.median(), 2),
                Numbers.fixed(ours.median() / theirs.median(), 2));
    }

    private Lab.Run tare(Case next, String... options) throws IOException, InterruptedException {
        return lab.run(Stream.concat(
                        Stream.of(lab.tare(), "run", "--json", next.baseline(), next.candidate()), Stream.of(options))
                .toArray(String[]::new));
    }

    private void hyperfine(Case next, Trials trials) throws IOException, InterruptedException {
        Lab.Run run =
                lab.run("hyperfine", "-N", "--style", "none", "--export-json", "-", next.baseline(), next.candidate());
        trials.add(welch(run.json().get("results")), run.seconds());
    }

    private static String welch(JsonNode results) {
        double variance = 0;
        for (JsonNode result : results) {
            variance += Math.pow(result.get("stddev").asDouble(), 2)
                    / result.get("times").size();
        }
        double t = (results.at("/1/mean").asDouble() - results.at("/0/mean").asDouble()) / Math.sqrt(variance);
        return t > CRITICAL_T ? "worse" : t < -CRITICAL_T ? "better" : "inconclusive";
    }
}
