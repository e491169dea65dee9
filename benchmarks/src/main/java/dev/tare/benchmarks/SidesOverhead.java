package dev.tare.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The time that {@code --against} adds to one run of a trivial command, in a large repository. */
final class SidesOverhead {
    private static final int FILES = 20_000;
    private static final int MOST_REPOSITORIES = 5;

    private final Lab lab;
    private final Repository repository;

    SidesOverhead(Lab lab) {
        this.lab = lab;
        this.repository = new Repository(lab);
    }

    void run() throws IOException, InterruptedException {
        Lab.header("20,000 files", "Build", "With `--against`, s", "Without, s", "Added, s");
        measure("None", List.of("--against", "main"));
        measure("`touch built`", List.of("--against", "main", "--build", "touch built"));
    }

    private void measure(String build, List<String> against) throws IOException, InterruptedException {
        List<String> cases = List.of("The first time", "After a one-line edit");
        int repositories = Math.min(lab.trials, MOST_REPOSITORIES);
        double[][] with = new double[cases.size()][repositories];
        double[][] without = new double[cases.size()][repositories];
        for (int trial = 0; trial < repositories; trial++) {
            generate();
            for (int i = 0; i < cases.size(); i++) {
                // The first time has an edit too, as a user's would. Without sync, tare would wait for earlier writes.
                repository.run("echo 'int edit" + i + ";' >>" + path(0) + " && sync -f .");
                without[i][trial] = secondsForOneRun(List.of());
                with[i][trial] = secondsForOneRun(against);
            }
        }
        for (int i = 0; i < cases.size(); i++) {
            double whole = Lab.median(with[i]);
            double plain = Lab.median(without[i]);
            Lab.row(
                    cases.get(i),
                    build,
                    Numbers.fixed(whole, 2),
                    Numbers.fixed(plain, 2),
                    Numbers.fixed(whole - plain, 2));
        }
    }

    private double secondsForOneRun(List<String> options) throws IOException, InterruptedException {
        Lab.Run run = repository.tare(Stream.of(List.of("run", "--runs", "1"), options, List.of("true"))
                .flatMap(List::stream)
                .toArray(String[]::new));
        if (run.status() != 0) {
            throw new IOException("tare ended with " + run.status() + ": " + lab.errors());
        }
        return run.seconds();
    }

    /** No two files are alike, since git would store them once. */
    private void generate() throws IOException, InterruptedException {
        repository.reset();
        Random random = new Random(1);
        for (int i = 0; i < FILES; i++) {
            StringBuilder text = new StringBuilder();
            int size = 2000 + random.nextInt(2000);
            while (text.length() < size) {
                text.append("int scale" + random.nextInt(1_000_000) + "(int value) { return value * "
                        + random.nextInt(1000) + "; }\n");
            }
            Path file = repository.folder().resolve(path(i));
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, text);
        }
        repository.run("echo built >.gitignore");
        repository.commit();
    }

    /** Twenty files to a folder, three folders deep. */
    private static String path(int file) {
        return "module" + file / 2000 + "/part" + file / 200 % 10 + "/unit" + file / 20 % 10 + "/file" + file + ".c";
    }
}
