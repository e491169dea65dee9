package dev.tare.cli;

import dev.tare.core.file.Folders;
import dev.tare.process.launch.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Exercises subcommands while the JVM records an ahead-of-time cache. It writes into the current folder. The JVM loads
 * all of a cache's classes as it starts, so the commands that measure have a lean one of their own.
 */
public final class AotTraining {
    private static final List<String> MEASURING = List.of(
            "run --out training --max-time 1s --threshold 5% -i -p true --export-json training/times.json --export-markdown - true env",
            "run --out training -r 8 -w 1 --json --same-output -L n 1,2 -n {n} true :",
            "run --out training -r 1 true",
            "run --no-save -r 30 --export-go training/go.txt true",
            "time --out training --name training --runs 2 -- echo {}");

    private static final List<String> READING = List.of(
            "compare --fail-if-slower 5% training/go.txt training/go.txt",
            "compare -format csv training/times.json training/times.json",
            "compare -format markdown -filter .name:/./ training/go.txt");

    private AotTraining() {}

    /** The one argument names the cache: {@code measuring} or {@code general}. */
    public static void main(String[] arguments) throws IOException {
        Console console = Console.ofProcess(new Cancellation());
        Path folder = Files.createDirectories(Path.of("training"));
        MEASURING.forEach(line -> execute(line, console));
        if (arguments[0].equals("general")) {
            READING.forEach(line -> execute(line, console));
        }
        Folders.delete(folder);
        Main.main(new String[] {"run", "--version"}); // last, since it ends the process
    }

    private static void execute(String line, Console console) {
        Cli.execute(List.of(line.split(" ", -1)), console);
    }
}
