package dev.tare.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;

/** Every command on a small and a large job, through the checkout's launcher and through the unpacked archive. */
final class Commands {
    private static final int TURNS = 3;
    private static final int ENTRIES = 20;
    private static final int COMMITS = 2000;
    private static final int METHODS = 500;
    private static final int SHARDS = 6;

    private final Lab lab;
    private final List<String> launchers;

    Commands(Lab lab) throws IOException, InterruptedException {
        this.lab = lab;
        launchers = List.of(lab.tare(), lab.unpackArchive());
    }

    void run() throws IOException, InterruptedException {
        Lab.header("Command", "Job", "`./tare`, s", "Archive, s");
        measure("--version", "", "--version");
        measure("run", "`true`, once", "run --no-save -r 1 true");
        measure("run", "200 commands, 10 runs each", "run --no-save -r 10 -P n 1 200 'true {n}'");
        measure("time", "`true`, 10 runs", "time --no-save --name t -- true");
        measure("time", "1,000 runs that print 100 kB", "time --no-save --name t --runs 1000 -- seq 18000");
        measure("doctor", "", "doctor");
        for (int entries : List.of(1, ENTRIES)) {
            suite(entries);
        }
        for (int commits : List.of(4, COMMITS)) {
            bisect(commits);
        }
        for (int methods : List.of(1, METHODS)) {
            Files.writeString(
                    lab.folder.resolve("Many.java"),
                    IntStream.range(0, methods)
                            .mapToObj(i -> "@org.openjdk.jmh.annotations.Benchmark public long m" + i
                                    + "() { return System.nanoTime(); }\n")
                            .collect(joining("", "public class Many {\n", "}")));
            measure("jvm --list", Numbers.count(methods, "method") + " in a source file", "jvm --list Many.java");
        }
        Files.copy(lab.checkout.resolve("benchmarks/workloads/jvm/Twins.java"), lab.folder.resolve("Twins.java"));
        measure("jvm --smoke", "A matrix of 6 cells", "jvm --no-save --smoke Twins.java");
    }

    private void suite(int entries) throws IOException, InterruptedException {
        String job = entries + (entries == 1 ? " entry" : " entries") + " of 2 × 50 runs";
        shell("rm -rf project shards && git init -q project");
        Files.writeString(
                lab.folder.resolve("project/tare.toml"),
                IntStream.range(0, entries)
                        .mapToObj(i -> "[benchmark.b" + i + "]\ncommands = ['true', 'true " + i + "']\nruns = 50\n")
                        .collect(joining()));
        shell("cd project && git add . && git commit -qm first");
        measureIn("project", "suite", job, "suite --no-save");
        for (int shard = 1; shard <= SHARDS; shard++) {
            shell("cd project && \"$0\" suite --out ../shards --shard " + shard + "/" + SHARDS);
        }
        measureIn("project", "merge", "The same, in " + SHARDS + " shards", "merge --no-save ../shards");
        measureIn("project", "evidence record", "The same", "evidence record");
        String bundle =
                shell("ls -d project/benchmark-results/*/ | head -n 1").output().strip();
        measure("evidence verify", "The same", "evidence verify " + bundle);
        measure("report", "The same", "report " + bundle + "result.json -o page.html");
        measure("compare", "The same", "compare " + bundle + "result.json");
    }

    private void bisect(int commits) throws IOException, InterruptedException {
        shell("rm -rf history && git init -q history && cd history && for i in $(seq " + commits
                + "); do echo \"exec $PWD/../work $((i > " + commits / 2 + " ? 2000 : 1000)) # $i\" >app"
                + " && git add app && git commit -qm $i; done");
        shell("cd history && git tag good HEAD~" + (commits - 1));
        measureIn(
                "history",
                "bisect",
                "Twice the work, in " + Numbers.count(commits, "commit"),
                "bisect --no-save --good good 'sh app'");
    }

    private void measure(String command, String job, String arguments) throws IOException, InterruptedException {
        measureIn(".", command, job, arguments);
    }

    private void measureIn(String folder, String command, String job, String arguments)
            throws IOException, InterruptedException {
        double[][] seconds = new double[launchers.size()][TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < launchers.size(); i++) {
                seconds[i][turn] = shell("cd " + folder + " && exec \"$0\" " + arguments, launchers.get(i))
                        .seconds();
            }
        }
        Lab.row(
                "`" + command + "`",
                job,
                Numbers.fixed(Lab.median(seconds[0]), 2),
                Numbers.fixed(Lab.median(seconds[1]), 2));
    }

    private Lab.Run shell(String script) throws IOException, InterruptedException {
        return shell(script, lab.tare());
    }

    /** The script knows the launcher as $0. */
    private Lab.Run shell(String script, String launcher) throws IOException, InterruptedException {
        return lab.run(
                "env",
                "XDG_CACHE_HOME=" + lab.folder.resolve("cache"),
                "JAVA_HOME=" + System.getProperty("java.home"),
                "GIT_CONFIG_GLOBAL="
                        + Files.writeString(lab.folder.resolve("gitconfig"), "[user]\nname=n\nemail=n@example.com\n"),
                "sh",
                "-c",
                script,
                launcher);
    }
}
