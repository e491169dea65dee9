package dev.tare.benchmarks;

import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** {@code tare report} on large generated results: the time to render, the page's size, and the time to open it. */
final class Pages {
    private static final int TURNS = 3;

    private final Lab lab;
    private final Random random = new Random(1);

    Pages(Lab lab) {
        this.lab = lab;
    }

    void run() throws IOException, InterruptedException {
        Lab.header("Result, old against new", "MB", "Render, s", "Peak MB", "Page, kB", "Open, s");
        measure("1 benchmark, 100 samples", 1, 50, false);
        measure("2,000 benchmarks, 3 metrics, 25 samples each", 2000, 25, true);
        measure("1 benchmark, a million samples", 1, 500_000, false);
        measure("2,000 benchmarks, a million samples", 2000, 250, false);
        Files.writeString(lab.folder.resolve("page.html"), "<!DOCTYPE html>");
        System.out.println("\nOpening is from starting Chromium to its first screenshot. An empty page takes "
                + Numbers.fixed(median(screenshot()), 2) + " s.");
    }

    private void measure(String title, int benchmarks, int samples, boolean memory)
            throws IOException, InterruptedException {
        for (String file : List.of("old.txt", "new.txt")) {
            try (Writer out = Files.newBufferedWriter(lab.folder.resolve(file))) {
                for (int i = 0; i < benchmarks; i++) {
                    double usual = 1000.0 * (1 + i % 4) * (file.equals("new.txt") && i % 7 == 0 ? 1.1 : 1);
                    for (int sample = 0; sample < samples; sample++) {
                        out.write("BenchmarkCase" + i / 4 + "/size=" + (1 + i % 4) + "-8 1000 "
                                + Numbers.fixed(usual * Math.exp(0.02 * random.nextGaussian()), 2) + " ns/op"
                                + (memory ? " 64 B/op 2 allocs/op\n" : "\n"));
                    }
                }
            }
        }
        Path result = Files.writeString(
                lab.folder.resolve("result.json"),
                lab.run(lab.tare(), "compare", "--json", "old.txt", "new.txt").output());
        String[] report = {lab.tare(), "report", "result.json", "-o", "page.html"};
        Lab.row(
                title,
                Numbers.fixed(Files.size(result) / 1e6, 1),
                Numbers.fixed(median(report), 2),
                Numbers.fixed(lab.peakRss(report) / 1e6, 0),
                Numbers.fixed(Files.size(lab.folder.resolve("page.html")) / 1e3, 0),
                Numbers.fixed(median(screenshot()), 2));
    }

    private String[] screenshot() {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + lab.folder.resolve("profile"),
                "--window-size=1200,900",
                "--screenshot=" + lab.folder.resolve("page.png"),
                lab.folder.resolve("page.html").toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        return command.toArray(String[]::new);
    }

    private double median(String... command) throws IOException, InterruptedException {
        double[] seconds = new double[TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            seconds[turn] = lab.run(command).seconds();
        }
        return Lab.median(seconds);
    }
}
