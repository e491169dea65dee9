package dev.tare.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Sorted;
import dev.tare.core.text.Numbers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** {@code tare jvm} beside plain JMH, on the same jars and the same JDK. */
final class Jvm {
    /** The shortest settings that people trust. JMH's defaults take about seventeen times as long. */
    private static final List<String> SHORT = List.of("-f", "3", "-wi", "5", "-i", "5", "-w", "1", "-r", "1");

    private final Lab lab;
    private final Path bin = Path.of(System.getProperty("java.home"), "bin");
    private final String jmh;

    Jvm(Lab lab) {
        this.lab = lab;
        jmh = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(".*/(jmh-|jopt-|commons-math3)[^/]*"))
                .collect(joining(File.pathSeparator));
    }

    void verdicts() throws IOException, InterruptedException {
        Lab.header("Case", "tare", "tare, s", "JMH", "JMH, s", "Ratio");
        for (Map.Entry<String, Integer> next :
                new TreeMap<>(Map.of("loop", 105, "fill", 130)).descendingMap().entrySet()) {
            String before = jar("Work", 100);
            String after = jar("Work", next.getValue());
            Trials ours = trials(before, after, next.getKey());
            Lab.Run first = jmh(before, next.getKey(), SHORT);
            Lab.Run second = jmh(after, next.getKey(), SHORT);
            double seconds = first.seconds() + second.seconds();
            boolean apart = second.json()
                            .at("/0/primaryMetric/scoreConfidence/0")
                            .asDouble()
                    > first.json().at("/0/primaryMetric/scoreConfidence/1").asDouble();
            Lab.row(
                    "`" + next.getKey() + "`, " + (next.getValue() - 100) + "% more work",
                    ours.tally(),
                    Numbers.fixed(ours.median(), 1),
                    apart ? "intervals apart" : "intervals overlap",
                    Numbers.fixed(seconds, 1),
                    Numbers.fixed(ours.median() / seconds, 2));
        }
    }

    void unchanged(boolean busy) throws IOException, InterruptedException {
        Lab.header("Unchanged", "Machine", "tare", "Median, s", "Intervals within ±10%");
        String jar = jar("Work", 100);
        lab.setBusy(busy);
        for (String benchmark : List.of("loop", "fill")) {
            Trials trials = new Trials();
            int narrow = 0;
            for (int trial = 0; trial < lab.trials; trial++) {
                Lab.Run run = tare(jar, jar, "--bench", benchmark);
                trials.add(run);
                narrow += run.json().at("/comparisons/0/low").asDouble() >= 0.9
                                && run.json().at("/comparisons/0/high").asDouble() <= 1.1
                        ? 1
                        : 0;
            }
            Lab.row(
                    "`" + benchmark + "`",
                    busy ? "busy" : "alone",
                    trials.tally(),
                    Numbers.fixed(trials.median(), 1),
                    narrow + " of " + lab.trials);
        }
        lab.setBusy(false);
    }

    /** Against long JMH forks with the flags that tare chose. The machine drifts, so JMH runs before and after. */
    void figures() throws IOException, InterruptedException {
        Lab.header("Benchmark", "tare's warm-up", "tare, ns/op", "JMH's forks, ns/op", "tare, B/op", "JMH, B/op");
        figures("Work.loop", "");
        figures("Work.fill", "");
        figures("Work.fill", "-XX:InlineSmallCode=3500");
        figures("Real.stream", "");
        figures("Real.xslt", "");
    }

    private void figures(String name, String own) throws IOException, InterruptedException {
        String jar = jar(name.substring(0, name.indexOf('.')), 100);
        String added = tare(jar, "--bench", name, "--count", "1")
                .json()
                .at("/benchmarks/0/config/added_flags")
                .asString();
        String flags = (added + " " + own).strip();
        List<String> options = new ArrayList<>(List.of("-f 2 -i 3 -w 1 -r 1 -prof gc".split(" ", -1)));
        options.addAll(List.of("-wi", name.endsWith("xslt") ? "20" : "3"));
        options.addAll(flags.isEmpty() ? List.of() : List.of("-jvmArgsAppend", flags));
        JsonNode before = jmh(jar, name, options).json().get(0);
        JsonNode ours = tare(jar, "--bench", name, "--jvm-args", own).json().at("/benchmarks/0");
        JsonNode after = jmh(jar, name, options).json().get(0);
        Sorted forks = Sorted.of(Stream.of(before, after)
                .flatMap(run -> run.at("/primaryMetric/rawData").valueStream())
                .mapToDouble(fork -> fork.valueStream()
                        .mapToDouble(JsonNode::asDouble)
                        .average()
                        .orElseThrow())
                .toArray());
        Lab.row(
                "`" + (name + " " + own).strip() + "`",
                ours.at("/config/warmup").asString(),
                Numbers.fixed(1e9 * ours.at("/metrics/time/median").asDouble(), 0),
                Numbers.fixed(forks.min(), 0) + " to " + Numbers.fixed(forks.max(), 0),
                Numbers.fixed(ours.at("/metrics/alloc_bytes/median").asDouble(), 0),
                Numbers.fixed(
                        after.at("/secondaryMetrics/gc.alloc.rate.norm/score").asDouble(), 0));
    }

    /** Two identical implementations in a matrix, declared in both orders by turns. */
    void twins() throws IOException, InterruptedException {
        Map<String, List<Double>> gaps = new LinkedHashMap<>();
        for (int trial = 0; trial < lab.trials; trial++) {
            JsonNode result = tare(source("Twins").toString(), "--jvm-args", trial % 2 == 0 ? "" : "-Dswap")
                    .json();
            for (JsonNode comparison : result.get("comparisons")) {
                String row = comparison.get("name").asString() + "/"
                        + result.at("/benchmarks/" + comparison.get("baseline_index") + "/labels/workload")
                                .asString();
                gaps.computeIfAbsent(row, first -> new ArrayList<>())
                        .add(comparison.get("ratio").asDouble() - 1);
            }
        }
        Lab.header("Row", "Second over first, in each run");
        gaps.forEach((row, all) -> Lab.row(
                "`" + row + "`",
                all.stream().map(gap -> Numbers.signedPercent(gap, 1)).collect(joining(", "))));
    }

    private Trials trials(String before, String after, String benchmark) throws IOException, InterruptedException {
        Trials trials = new Trials();
        for (int trial = 0; trial < lab.trials; trial++) {
            trials.add(tare(before, after, "--bench", benchmark));
        }
        return trials;
    }

    private Lab.Run tare(String... arguments) throws IOException, InterruptedException {
        return lab.run(Stream.concat(Stream.of(lab.tare(), "jvm", "--json", "--no-save"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private Lab.Run jmh(String jar, String benchmark, List<String> options) throws IOException, InterruptedException {
        Lab.Run run = lab.run(Stream.concat(
                        Stream.of(
                                bin.resolve("java").toString(),
                                "-cp",
                                jar + File.pathSeparator + jmh,
                                "org.openjdk.jmh.Main",
                                benchmark,
                                "-rf",
                                "json",
                                "-rff",
                                "jmh.json"),
                        options.stream())
                .toArray(String[]::new));
        return new Lab.Run(Files.readString(lab.folder.resolve("jmh.json")), run.status(), run.seconds());
    }

    /** Built as JMH's users build theirs, with its annotation processor. */
    String jar(String type, int percent) throws IOException, InterruptedException {
        String name = type + percent;
        Path source =
                Files.createDirectories(lab.folder.resolve(name + "-source")).resolve(type + ".java");
        Files.writeString(source, Files.readString(source(type)).replace("PERCENT = 100", "PERCENT = " + percent));
        lab.run(bin.resolve("javac").toString(), "-proc:full", "-cp", jmh, "-d", name, source.toString());
        lab.run(bin.resolve("jar").toString(), "cf", name + ".jar", "-C", name, ".");
        return name + ".jar";
    }

    private Path source(String type) {
        return lab.checkout.resolve("benchmarks/workloads/jvm/" + type + ".java");
    }
}
