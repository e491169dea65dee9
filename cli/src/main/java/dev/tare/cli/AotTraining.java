package dev.tare.cli;

import dev.tare.core.file.Folders;
import dev.tare.process.launch.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Exercises each subcommand while the JVM records its ahead-of-time cache. It writes into the current folder. */
public final class AotTraining {
    private AotTraining() {}

    public static void main(String[] arguments) throws IOException {
        Console console = Console.ofProcess(new Cancellation());
        Path folder = Files.createDirectories(Path.of("training"));
        for (String line : List.of(
                "run --out training --max-time 1s --threshold 5% -i -p true --export-json training/times.json --export-markdown - true env",
                "run --out training -r 8 -w 1 --json --same-output -L n 1,2 true :",
                "run --out training -r 1 true",
                "run --no-save -r 30 --export-go training/go.txt true",
                "compare --fail-if-slower 5% training/go.txt training/go.txt",
                "compare -format csv training/times.json training/times.json",
                "compare -format markdown -filter .name:/./ training/go.txt",
                "time --out training --name training --runs 2 -- echo {}")) {
            Tare.execute(List.of(line.split(" ", -1)), console);
        }
        Folders.delete(folder);
    }
}
