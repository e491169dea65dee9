package dev.tare.benchmarks;

import dev.tare.core.file.Folders;
import dev.tare.core.model.Sorted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A scratch folder with the workloads built in it, where processes are run and timed from outside. */
final class Lab implements AutoCloseable {
    final Path checkout;
    final Path folder;
    final int trials;
    private final List<Process> neighbours = new ArrayList<>();

    /** What a process printed, how it ended, and how long it took from start to finish. */
    record Run(String output, int status, double seconds) {
        JsonNode json() {
            return JsonMapper.shared().readTree(output);
        }
    }

    Lab(Path checkout, int trials) throws IOException, InterruptedException {
        this.checkout = checkout;
        this.trials = trials;
        this.folder = Files.createTempDirectory("tare-benchmarks");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> setNeighbours(List.of())));
        for (String workload : List.of("work", "neighbour", "moody")) {
            run(
                    "gcc",
                    "-O2",
                    checkout.resolve("benchmarks/workloads/" + workload + ".c").toString(),
                    "-o",
                    workload,
                    "-lm");
        }
    }

    String tare() {
        return checkout.resolve("tare").toString();
    }

    /** Builds the archive and returns its launcher. */
    String unpackArchive() throws IOException, InterruptedException {
        run(checkout.resolve("build").toString(), "--quiet", "-Pdist", "package");
        run(
                "sh",
                "-c",
                "mkdir -p archive && tar xzf \"$0\"/dist/target/tare-*.tar.gz -C archive --strip-components 1",
                checkout.toString());
        return folder.resolve("archive/bin/tare").toString();
    }

    /** The process must succeed. */
    Run run(String... command) throws IOException, InterruptedException {
        Run run = attempt(command);
        if (run.status() != 0) {
            throw new IOException(String.join(" ", command) + " ended with " + run.status() + ": " + errors());
        }
        return run;
    }

    Run attempt(String... command) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(folder.resolve("errors").toFile());
        long began = System.nanoTime();
        int status = builder.start().waitFor();
        double seconds = (System.nanoTime() - began) / 1e9;
        return new Run(Files.readString(output), status, seconds);
    }

    /** What the last process wrote to standard error. */
    String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }

    /** The peak RSS of a command in bytes, by GNU time. */
    double peakRss(String... command) throws IOException, InterruptedException {
        run(Stream.concat(Stream.of("time", "-f", "%M", "-o", "rss"), Stream.of(command))
                .toArray(String[]::new));
        return 1024 * Double.parseDouble(Files.readString(folder.resolve("rss")).strip());
    }

    /** The median times of a bare Java hello-world and of a command, taken in turns. */
    double[] besideHelloWorld(String... command) throws IOException, InterruptedException {
        Path bin = Path.of(System.getProperty("java.home"), "bin");
        Files.writeString(
                folder.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.println(1); } }");
        run(bin.resolve("javac").toString(), "Hello.java");
        double[] hello = new double[trials];
        double[] ours = new double[trials];
        for (int i = 0; i < trials; i++) {
            hello[i] = run(bin.resolve("java").toString(), "Hello").seconds();
            ours[i] = run(command).seconds();
        }
        return new double[] {median(hello), median(ours)};
    }

    /** Starts or ends two bursty background loads. */
    void setBusy(boolean busy) throws IOException {
        List<Process> started = new ArrayList<>();
        for (int seed = 1; busy && seed <= 2; seed++) {
            started.add(
                    new ProcessBuilder(folder.resolve("neighbour").toString(), "7200", String.valueOf(seed)).start());
        }
        setNeighbours(started);
    }

    static double median(double[] values) {
        return Sorted.of(values).median();
    }

    static void header(String... cells) {
        row(cells);
        System.out.println("|---".repeat(cells.length) + "|");
    }

    static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    @Override
    public void close() throws IOException {
        setBusy(false);
        Folders.delete(folder);
    }

    private synchronized void setNeighbours(List<Process> started) {
        neighbours.forEach(Process::destroy);
        neighbours.clear();
        neighbours.addAll(started);
    }
}
