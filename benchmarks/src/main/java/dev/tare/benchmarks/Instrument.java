package dev.tare.benchmarks;

import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.io.IOException;

/** What tare itself adds to a measurement, and what it costs. */
final class Instrument {
    private static final int MANY_RUNS = 100_000;

    private final Lab lab;

    Instrument(Lab lab) {
        this.lab = lab;
    }

    void run() throws IOException, InterruptedException {
        Lab.header("Figure", "tare", "Reference", "Ratio");
        double[] ours = new double[lab.trials];
        double[] theirs = new double[lab.trials];
        for (int i = 0; i < lab.trials; i++) {
            ours[i] = median("time", "300", "true");
            theirs[i] = lab.run("hyperfine", "-N", "-r", "300", "--style", "none", "--export-json", "-", "true")
                    .json()
                    .at("/results/0/median")
                    .asDouble();
        }
        row("Median reported for `true`, against hyperfine", Unit.SECONDS, Lab.median(ours), Lab.median(theirs));
        row("Peak RSS of `true`, against GNU time", Unit.BYTES, median("peak_rss", "5", "true"), lab.peakRss("true"));
        row(
                "Peak RSS of a 200 MB process, against GNU time",
                Unit.BYTES,
                median("peak_rss", "5", "./moody memory 200"),
                lab.peakRss("./moody", "memory", "200"));
        double[] start = lab.besideHelloWorld(lab.tare(), "run", "-r", "1", "true");
        row("`tare run -r 1 true`, against a Java hello-world", Unit.SECONDS, start[1], start[0]);

        double fewRuns = lab.run(lab.tare(), "run", "-r", String.valueOf(MANY_RUNS / 20), "true")
                        .seconds()
                - start[1];
        long began = System.nanoTime();
        double peak = lab.peakRss(lab.tare(), "run", "-r", String.valueOf(MANY_RUNS), "true");
        double manyRuns = (System.nanoTime() - began) / 1e9 - start[1];
        row(
                "Time per run over 100,000 runs, against 5,000",
                Unit.SECONDS,
                manyRuns / MANY_RUNS,
                fewRuns * 20 / MANY_RUNS);
        row("tare's own peak RSS over 100,000 runs, against the limit", Unit.BYTES, peak, 256e6);
    }

    private double median(String metric, String runs, String command) throws IOException, InterruptedException {
        return lab.run(lab.tare(), "run", "--json", "-r", runs, command)
                .json()
                .at("/benchmarks/0/metrics/" + metric + "/median")
                .asDouble();
    }

    static void row(String figure, Unit unit, double ours, double reference) {
        Scale scale = Scale.of(unit, Math.min(ours, reference));
        Lab.row(figure, scale.format(ours), scale.format(reference), Numbers.fixed(ours / reference, 2));
    }
}
