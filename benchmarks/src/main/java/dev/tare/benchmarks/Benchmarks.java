package dev.tare.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the suites named on the command line, or all of them. */
public final class Benchmarks {
    private Benchmarks() {}

    private interface Suite {
        void run(Lab lab) throws IOException, InterruptedException;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Map<String, Suite> suites = new LinkedHashMap<>();
        suites.put("verdicts", lab -> new Verdicts(lab).beside());
        suites.put("fine", lab -> new Verdicts(lab).fine());
        suites.put("traps", lab -> new Verdicts(lab).traps());
        suites.put("instrument", lab -> new Instrument(lab).run());
        suites.put("gates", lab -> new Revisions(lab).gates());
        suites.put("bisect", lab -> new Revisions(lab).bisect());
        suites.put("sides", lab -> new Sides(lab).run(Project.ALL));
        suites.put("sides-overhead", lab -> new SidesOverhead(lab).run());
        suites.put("go", lab -> new Revisions(lab).go());
        suites.put("probe", lab -> new Probes(lab).run());
        suites.put("report", lab -> new Pages(lab).run());
        suites.put("jvm", lab -> new Jvm(lab).verdicts());
        suites.put("jvm-same", lab -> new Jvm(lab).unchanged(false));
        suites.put("jvm-busy", lab -> new Jvm(lab).unchanged(true));
        suites.put("jvm-figures", lab -> new Jvm(lab).figures());
        suites.put("twins", lab -> new Jvm(lab).twins());
        suites.put("commands", lab -> new Commands(lab).run());
        suites.put("files", lab -> new SavedFiles(lab).run());

        suites.put("inputs", Benchmarks::keepInputs);
        List<String> all = List.copyOf(suites.keySet());
        for (Project project : Project.ALL) {
            suites.put("sides:" + project.name(), lab -> new Sides(lab).run(List.of(project)));
        }
        List<String> names = new ArrayList<>(List.of(arguments).subList(1, arguments.length));
        int trials = 20;
        if (names.size() > 1 && names.getFirst().equals("--trials")) {
            trials = Integer.parseInt(names.get(1));
            names.subList(0, 2).clear();
        }
        if (!suites.keySet().containsAll(names)) {
            throw new IllegalArgumentException("the suites are " + suites.keySet());
        }
        try (Lab lab = new Lab(Path.of(arguments[0]), trials)) {
            for (String name : names.isEmpty() ? all : names) {
                System.out.println("\n## " + name + "\n");
                requireNonNull(suites.get(name)).run(lab);
            }
        }
    }

    /** For the entries of tare.toml. */
    private static void keepInputs(Lab lab) throws IOException, InterruptedException {
        new SavedFiles(lab).writeGoFiles(20_000, 25, 5);
        Jvm jvm = new Jvm(lab);
        Path kept = Files.createDirectories(lab.checkout.resolve("benchmarks/target/inputs"));
        lab.run("cp", "work", "old.txt", "new.txt", jvm.jar("Work", 100), jvm.jar("Work", 105), kept.toString());
    }
}
