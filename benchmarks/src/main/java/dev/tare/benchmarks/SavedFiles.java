package dev.tare.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code tare compare} on generated files: beside benchstat on Go's format, and at growing sizes on the others. */
final class SavedFiles {
    private static final int TURNS = 5;

    private final Lab lab;
    private final Random random = new Random(1);

    SavedFiles(Lab lab) {
        this.lab = lab;
    }

    void run() throws IOException, InterruptedException {
        Lab.header("Two Go files", "tare, s", "benchstat, s", "Ratio", "tare, MB", "benchstat, MB", "Ratio");
        besideBenchstat(20_000, 25, 5);
        besideBenchstat(15_000, 30, 5);
        besideBenchstat(200, 2500, 5);
        besideBenchstat(1000, 25, 2);
        besideBenchstat(20, 10, 5);
        double[] start = lab.besideHelloWorld(lab.tare(), "compare", "old.txt", "new.txt");
        System.out.println(
                "\nThe last takes " + Numbers.fixed(start[1] / start[0], 1) + " times a Java hello-world.\n");

        Lab.header("Two files of", "MB each", "s", "MB", "With 10 times the benchmarks, s", "MB");
        grow(
                "JMH JSON",
                "[%s]",
                ",",
                i -> "{\"benchmark\":\"a.B.m" + i
                        + "\",\"mode\":\"avgt\",\"primaryMetric\":{\"scoreUnit\":\"us/op\",\"rawData\":["
                        + repeat(5, ",", () -> "[" + numbers(10) + "]") + "]}}");
        grow(
                "JMH log",
                "# JMH version: 1.37\n%s",
                "",
                i -> "# Benchmark mode: Average time, time/op\n# Benchmark: a.B.m" + i + "\n"
                        + repeat(
                                5,
                                "",
                                () -> "# Fork: 1 of 5\n"
                                        + repeat(
                                                5,
                                                "",
                                                () -> "Iteration   1: " + Numbers.fixed(value(100), 3) + " us/op\n")));
        grow(
                "JMH CSV",
                "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%%),Unit\n%s",
                "",
                i -> "a.B.m" + i + ",avgt,1,25," + value(100) + ",1.5,us/op\n");
        grow(
                "hyperfine",
                "{\"results\":[%s]}",
                ",",
                i -> "{\"command\":\"c" + i + "\",\"times\":[" + numbers(50) + "]}");
        grow(
                "Google Benchmark",
                "{\"context\":{},\"benchmarks\":[%s]}",
                ",",
                i -> repeat(
                        10,
                        ",",
                        () -> "{\"name\":\"BM/" + i + "\",\"real_time\":" + value(100) + ",\"cpu_time\":" + value(100)
                                + "}"));
        grow(
                "pytest-benchmark",
                "{\"benchmarks\":[%s]}",
                ",",
                i -> "{\"fullname\":\"t" + i + "\",\"stats\":{\"data\":[" + numbers(50) + "]}}");
        grow(
                "BenchmarkDotNet",
                "{\"Benchmarks\":[%s]}",
                ",",
                i -> "{\"Method\":\"M" + i + "\",\"Statistics\":{\"OriginalValues\":[" + numbers(50) + "]}}");
        grow(
                "pyperf",
                "{\"benchmarks\":[%s]}",
                ",",
                i -> "{\"metadata\":{\"name\":\"b" + i + "\"},\"runs\":["
                        + repeat(20, ",", () -> "{\"values\":[" + numbers(3) + "]}") + "]}");
        grow("libtest", "%s", "", i -> "test b" + i + " ... bench: " + (int) value(900) + " ns/iter (+/- 12)\n");
    }

    /** As {@code go test -benchmem} prints them. Times of few digits often tie, which makes the exact test costly. */
    void writeGoFiles(int benchmarks, int samples, int leastDigits) throws IOException {
        for (String file : List.of("old.txt", "new.txt")) {
            try (Writer out = Files.newBufferedWriter(lab.folder.resolve(file))) {
                out.write("goos: linux\ngoarch: amd64\npkg: example.com/generated\n");
                for (int i = 0; i < benchmarks; i++) {
                    double usual = Math.pow(10, leastDigits + i % 20 / 10.0);
                    for (int sample = 0; sample < samples; sample++) {
                        out.write("BenchmarkCase" + i + "/size=" + i % 7 + "-8  \t 1000000\t     "
                                + Numbers.fixed(value(usual), usual < 1000 ? 1 : 0) + " ns/op\t    "
                                + 64 * (i % 100) + " B/op\t      " + i % 20
                                + " allocs/op\n");
                    }
                }
            }
        }
    }

    private void besideBenchstat(int benchmarks, int samples, int leastDigits)
            throws IOException, InterruptedException {
        writeGoFiles(benchmarks, samples, leastDigits);
        double[] ours = new double[TURNS];
        double[] theirs = new double[TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            ours[turn] = lab.run(lab.tare(), "compare", "old.txt", "new.txt").seconds();
            theirs[turn] = lab.run("benchstat", "old.txt", "new.txt").seconds();
        }
        double ourMemory = lab.peakRss(lab.tare(), "compare", "old.txt", "new.txt");
        double theirMemory = lab.peakRss("benchstat", "old.txt", "new.txt");
        Lab.row(
                benchmarks + " × " + samples + (leastDigits < 4 ? " with many ties, " : ", ")
                        + megabytes((double) Files.size(lab.folder.resolve("old.txt"))) + " MB each",
                Numbers.fixed(Lab.median(ours), 2),
                Numbers.fixed(Lab.median(theirs), 2),
                Numbers.fixed(Lab.median(ours) / Lab.median(theirs), 2),
                megabytes(ourMemory),
                megabytes(theirMemory),
                Numbers.fixed(ourMemory / theirMemory, 2));
    }

    /** The smaller files are about 1.7 MB. */
    private void grow(String format, String frame, String separator, IntFunction<String> benchmark)
            throws IOException, InterruptedException {
        int count = 1_700_000 / benchmark.apply(10_000).length();
        List<String> cells = new ArrayList<>(List.of(format));
        for (int benchmarks : List.of(count, 10 * count)) {
            for (String file : List.of("old", "new")) {
                Files.writeString(
                        lab.folder.resolve(file),
                        frame.formatted(IntStream.range(0, benchmarks)
                                .mapToObj(benchmark)
                                .collect(joining(separator))));
            }
            if (benchmarks == count) {
                cells.add(Numbers.fixed(Files.size(lab.folder.resolve("old")) / 1e6, 1));
            }
            cells.add(Numbers.fixed(lab.run(lab.tare(), "compare", "old", "new").seconds(), 2));
            cells.add(megabytes(lab.peakRss(lab.tare(), "compare", "old", "new")));
        }
        Lab.row(cells.toArray(String[]::new));
    }

    private double value(double usual) {
        return usual * Math.exp(0.02 * random.nextGaussian());
    }

    private String numbers(int count) {
        return repeat(count, ",", () -> String.valueOf(value(100)));
    }

    private static String repeat(int count, String separator, Supplier<String> text) {
        return Stream.generate(text).limit(count).collect(joining(separator));
    }

    private static String megabytes(double bytes) {
        return Numbers.fixed(bytes / 1e6, 0);
    }
}
