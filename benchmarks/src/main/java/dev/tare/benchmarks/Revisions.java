package dev.tare.benchmarks;

import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Gates, bisect and Go benchmarks on generated repositories, beside two neighbours. */
final class Revisions {
    private static final int COMMITS = 64;

    /** The build writes a program whose work is set by the file {@code steps}. */
    private static final String BUILD =
            "printf '#!/bin/sh\\nexec %s/work %s\\n' \"$(cat lab)\" $(cat steps) >app && chmod +x app";

    private final Lab lab;
    private final Repository repository;

    Revisions(Lab lab) {
        this.lab = lab;
        this.repository = new Repository(lab);
    }

    void gates() throws IOException, InterruptedException {
        newRepository("echo 5000 >steps");
        lab.setBusy(true);
        Lab.header("5% gate", "Status 0", "Status 3", "Status 4", "Median, s");
        for (int steps : List.of(5000, 5750)) {
            repository.run("echo " + steps + " >steps");
            List<Integer> statuses = new ArrayList<>();
            double[] seconds = new double[5 * lab.trials];
            for (int trial = 0; trial < seconds.length; trial++) {
                Lab.Run run = repository.tare(
                        "run", "--against", "HEAD", "--build", BUILD, "--fail-if-slower", "5%", "./app");
                statuses.add(run.status());
                seconds[trial] = run.seconds();
            }
            Lab.row(
                    steps == 5000 ? "Nothing changed" : "15% more work",
                    "" + Collections.frequency(statuses, 0),
                    "" + Collections.frequency(statuses, 3),
                    "" + Collections.frequency(statuses, 4),
                    Numbers.fixed(Lab.median(seconds), 2));
        }
        lab.setBusy(false);
    }

    void bisect() throws IOException, InterruptedException {
        Random random = new Random(1);
        lab.setBusy(true);
        int found = 0;
        double[] seconds = new double[lab.trials];
        for (int trial = 0; trial < lab.trials; trial++) {
            int planted = 1 + random.nextInt(COMMITS);
            newRepository("echo 5000 >steps");
            repository.run("for i in $(seq " + COMMITS + "); do [ $i = " + planted
                    + " ] && echo 5500 >steps; git commit -qam $i --allow-empty; done");
            Lab.Run run = repository.tare("bisect", "--json", "--good", "HEAD~" + COMMITS, "--build", BUILD, "./app");
            found += run.json()
                            .at("/bisect/first_slow")
                            .asString("")
                            .equals(repository
                                    .run("git rev-parse HEAD~" + (COMMITS - planted))
                                    .output()
                                    .strip())
                    ? 1
                    : 0;
            seconds[trial] = run.seconds();
        }
        lab.setBusy(false);
        Lab.header("Bisect", "Found", "Median, s");
        Lab.row(
                "10% more work in one of 64 commits",
                found + " of " + lab.trials, Numbers.fixed(Lab.median(seconds), 1));
    }

    /** The usual way takes most of a minute, so there are a quarter as many trials of it. */
    void go() throws IOException, InterruptedException {
        newRepository("cp '" + lab.checkout + "'/benchmarks/workloads/go/* . && echo '*.test' >>.gitignore");
        repository.run(
                "rm -rf ../before && git worktree add -q --detach ../before && go vet . && go test -c -o warm.test");
        lab.setBusy(true);
        Lab.header("Go benchmark", "Method", "Verdicts", "Median, s", "Ratio");
        for (int steps : List.of(10_000, 10_500)) {
            repository.run("sed -i 's/steps = .*/steps = " + steps + "/' work_test.go");
            Map<String, Trials> methods = new LinkedHashMap<>();
            for (int trial = 0; trial < lab.trials / 2; trial++) {
                if (trial % 2 == 0) {
                    Lab.Run run = repository.run(
                            "(cd ../before && go test -bench . -count 10) >../old; go test -bench . -count 10 >../new; benchstat -format csv ../old ../new");
                    String change = run.output()
                            .lines()
                            .filter(line -> line.startsWith("Work"))
                            .findFirst()
                            .orElseThrow()
                            .split(",", -1)[5];
                    methods.computeIfAbsent("`-count 10` twice, then benchstat", name -> new Trials())
                            .add(
                                    change.equals("~") ? "inconclusive" : change.startsWith("+") ? "worse" : "better",
                                    run.seconds());
                    methods.computeIfAbsent("tare on `go test`", name -> new Trials())
                            .add(repository.tare(
                                    "run",
                                    "--json",
                                    "--against",
                                    "HEAD",
                                    "--parse",
                                    "go test -run ^$ -bench . -benchtime 50ms"));
                }
                methods.computeIfAbsent("tare on a test binary from `--build`", name -> new Trials())
                        .add(repository.tare(
                                "run",
                                "--json",
                                "--against",
                                "HEAD",
                                "--build",
                                "go test -c -o bench.test",
                                "--parse",
                                "./bench.test -test.bench . -test.benchtime 20ms"));
            }
            double usual = methods.values().iterator().next().median();
            methods.forEach((method, trials) -> Lab.row(
                    steps == 10_000 ? "Unchanged" : "5% more work",
                    method,
                    trials.tally(),
                    Numbers.fixed(trials.median(), 1),
                    Numbers.fixed(trials.median() / usual, 2)));
        }
        lab.setBusy(false);
    }

    private void newRepository(String content) throws IOException, InterruptedException {
        repository.reset();
        repository.run("echo app >.gitignore && echo '" + lab.folder + "' >lab && " + content);
        repository.commit();
    }
}
