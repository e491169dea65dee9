package dev.tare.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The UI probe's own accuracy and cost. Each part runs in a fresh JVM with the default compilers and collector. */
record Probes(Lab lab) {
    void run() throws IOException, InterruptedException {
        Lab.header(
                "Loop",
                "Stalls found",
                "Within one frame",
                "Gap less stall (ms)",
                "Other gaps >25 ms",
                "Idle threads / JVM (% of a core)",
                "With the probe");
        for (String toolkit : List.of("executor", "swing", "javafx", "web")) {
            System.out.print(java(PlantedStalls.class.getName(), toolkit));
        }
        System.out.println();
        Lab.header("Measure", "Result");
        System.out.print(java("-Xmx32m", ProbeMemory.class.getName()));
    }

    private String java(String... arguments) throws IOException, InterruptedException {
        Stream<String> start = Stream.of(
                lab.checkout.resolve("scripts/with-display").toString(),
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"));
        return lab.run(Stream.concat(start, Stream.of(arguments)).toArray(String[]::new))
                .output();
    }
}
