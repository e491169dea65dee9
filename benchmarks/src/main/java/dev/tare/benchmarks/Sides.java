package dev.tare.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Whether a verdict between revisions comes from the change alone, on projects that were used by hand. */
final class Sides {
    private static final double SLOWDOWN = 0.10;

    private final Lab lab;
    private final Repository repository;

    Sides(Lab lab) {
        this.lab = lab;
        this.repository = new Repository(lab);
    }

    void run(List<Project> projects) throws IOException, InterruptedException {
        SidesTable.header();
        List<SidesTable.Trial> all = new ArrayList<>();
        for (Project listed : projects) {
            Project project = listed.withoutShim(lab);
            double factor = calibrate(project);
            List<SidesTable.Trial> trials = new ArrayList<>();
            for (int trial = 0; trial < lab.trials; trial++) {
                trials.add(trial(project, trial % 2 == 1, factor));
            }
            SidesTable.row("`" + project.name() + "`", trials);
            all.addAll(trials);
        }
        SidesTable.row("All", all);
    }

    /**
     * The factor on the steps that slows the whole command by {@link #SLOWDOWN}. Start-up and reading do not grow with
     * the steps, so this times the project beside a copy with twice as many, and interpolates. Both copies are built
     * alike and share their data by hard links. {@code --against} takes no part, or its bias would be calibrated away.
     */
    private double calibrate(Project project) throws IOException, InterruptedException {
        project.layOut(lab, repository);
        repository.run("mkdir .single .double && cp -al * .single && cp -al * .double");
        project.scaleSteps(repository.folder().resolve(".double"), 2);
        List<String> copies = List.of(".single", ".double");
        for (String copy : copies) {
            repository.run("set -e; cd " + copy + "\n" + project.build());
        }
        Lab.Run run = repository.tare(Stream.concat(
                        Stream.of("run", "--json", "--runs", "100"),
                        copies.stream().map(copy -> "cd " + copy + " && exec " + project.command()))
                .toArray(String[]::new));
        double ratio = Outcome.of(run).ratio();
        if (!(ratio > 1 + SLOWDOWN)) {
            throw new IOException("twice the steps gave " + project.name() + " a ratio of " + ratio
                    + ", from which no slowdown can be planted: " + lab.errors());
        }
        return 1 + SLOWDOWN / (ratio - 1);
    }

    /** The repository is fresh, since the way that a file lies in memory lasts as long as the file. */
    private SidesTable.Trial trial(Project project, boolean editReadme, double factor)
            throws IOException, InterruptedException {
        project.layOut(lab, repository);
        repository.commit();
        repository.run("set -e; " + project.buildByHand() + "\n" + project.command());
        if (editReadme) {
            repository.run("echo 'One more line.' >>README.md");
        }
        Outcome unchanged = compare(project, Set.of(0));
        Outcome gated = compare(project, Set.of(0, 3, 4), "--fail-if-slower", "5%");
        project.scaleSteps(repository.folder(), factor);
        return new SidesTable.Trial(unchanged, gated, compare(project, Set.of(0)));
    }

    private Outcome compare(Project project, Set<Integer> statuses, String... options)
            throws IOException, InterruptedException {
        Lab.Run run = repository.tare(project.againstMain(options));
        Outcome outcome = Outcome.of(run);
        if (outcome.failed() || !statuses.contains(run.status())) {
            System.err.println(project.name() + " failed with status " + run.status() + ": " + lab.errors());
            return Outcome.FAILED;
        }
        return outcome;
    }
}
