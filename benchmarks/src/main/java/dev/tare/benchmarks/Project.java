package dev.tare.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A small project in {@code benchmarks/workloads/sides}. Its {@code setup.sh}, if it has one, writes its data.
 *
 * @param source the file in which {@code steps = N} sets the amount of work
 * @param build empty when there is nothing to build
 * @param buildByHand how the user last built the working tree
 * @param flags what else tare must be told
 */
record Project(String name, String source, String command, String build, String buildByHand, List<String> flags) {
    static final List<Project> ALL = List.of(
            new Project("c-make", "main.c", "./app", "make", "make CFLAGS='-O0 -g'", List.of()),
            compiled("c-ignored-input", "main.c", "./app input.bin", "make"),
            compiled("c-tracked-input", "main.c", "./app input.txt", "make"),
            compiled("go", "main.go", "./app", "go build -o app"),
            interpreted("python-package", "digits/__main__.py", "python3 -m digits"),
            interpreted("python-data", "total.py", "python3 total.py prices.csv"),
            interpreted("node", "main.js", "node main.js", "--overlay", "node_modules"),
            interpreted("pipeline", "commonest.sh", "sh commonest.sh words.txt"),
            interpreted("line-count", "count.sh", "sh count.sh events.log"),
            compiled("java", "src/Main.java", "java -cp classes Main", "javac -d classes src/*.java"));

    private static final Pattern STEPS = Pattern.compile("(steps ?= ?)(\\d+)");

    private static Project compiled(String name, String source, String command, String build) {
        return new Project(name, source, command, build, build, List.of());
    }

    private static Project interpreted(String name, String source, String command, String... flags) {
        return new Project(name, source, command, "", "", List.of(flags));
    }

    /** A version manager's shim for Python takes longer to start than the whole command should. */
    Project withoutShim(Lab lab) throws IOException, InterruptedException {
        if (!command.startsWith("python3 ")) {
            return this;
        }
        String python = lab.run("python3", "-c", "import sys; print(sys.executable)")
                .output()
                .strip();
        return new Project(name, source, command.replace("python3", "'" + python + "'"), build, buildByHand, flags);
    }

    /** Starts a fresh repository with the project's files and data, neither committed nor built. */
    void layOut(Lab lab, Repository repository) throws IOException, InterruptedException {
        repository.reset();
        repository.run("cp -R '" + lab.checkout + "/benchmarks/workloads/sides/" + name
                + "/.' . && if [ -f setup.sh ]; then sh -e setup.sh; fi");
    }

    /** The arguments with which a user would hold the working tree against main. */
    String[] againstMain(String... options) {
        List<String> arguments = new ArrayList<>(List.of("run", "--json", "--against", "main"));
        if (!build.isEmpty()) {
            arguments.addAll(List.of("--build", build));
        }
        arguments.addAll(flags);
        arguments.addAll(List.of(options));
        arguments.add(command);
        return arguments.toArray(String[]::new);
    }

    /** Multiplies the steps in one copy of the project. */
    void scaleSteps(Path copy, double factor) throws IOException {
        Path file = copy.resolve(source);
        Matcher steps = STEPS.matcher(Files.readString(file));
        if (!steps.find()) {
            throw new IOException(file + " has no 'steps = N'");
        }
        String scaled = steps.replaceFirst("$1" + Math.round(factor * Long.parseLong(steps.group(2))));
        // The file may be a hard link into another copy, which must keep its steps.
        Files.delete(file);
        Files.writeString(file, scaled);
    }
}
