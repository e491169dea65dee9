package dev.tare.engine.suite;

import dev.tare.formats.read.SavedText;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Asks programs for their versions. */
public final class ToolVersions {
    /** Only these are asked unbidden: another program might take the question for an order. */
    private static final Set<String> TOOLCHAIN = Set.of(
            "bun", "c++", "cargo", "cc", "clang", "clang++", "cmake", "deno", "dotnet", "g++", "gcc", "go", "java",
            "javac", "make", "mvn", "ninja", "node", "npm", "php", "python", "python3", "ruby", "rustc", "zig");

    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int LONGEST = 200;

    private ToolVersions() {}

    /** What the declared shell commands print, by their names. */
    public static Map<String, String> declared(Map<String, String> commands, Path folder, ProcessRunner runner)
            throws IOException {
        return ask(commands, Map.of(), folder, runner);
    }

    /** Of the compilers, build tools and runtimes among these programs. */
    static Map<String, String> ofToolchain(
            Set<String> programs, Map<String, String> variables, Path folder, ProcessRunner runner) throws IOException {
        Map<String, String> commands = new TreeMap<>();
        for (String program : TOOLCHAIN) {
            if (programs.contains(program) || (program.equals("rustc") && programs.contains("cargo"))) {
                commands.put(
                        program,
                        program
                                + switch (program) {
                                    case "go", "zig" -> " version";
                                    case "java", "javac" -> " -version";
                                    case "mvn" -> " --batch-mode --version";
                                    default -> " --version";
                                });
            }
        }
        return ask(commands, variables, folder, runner);
    }

    private static Map<String, String> ask(
            Map<String, String> commands, Map<String, String> variables, Path folder, ProcessRunner runner)
            throws IOException {
        Map<String, String> versions = new LinkedHashMap<>();
        Path output = Files.createTempFile("tare", "");
        try {
            for (Map.Entry<String, String> command : commands.entrySet()) {
                Exit exit = runner.run(
                        new Invocation(
                                List.of("/bin/sh", "-c", "exec 2>&1; " + command.getValue()),
                                variables,
                                folder,
                                null,
                                new OutputTarget.ToFile(output),
                                OutputTarget.NOWHERE),
                        PATIENCE);
                versions.put(
                        command.getKey(),
                        exit instanceof Exit.Finished finished
                                ? finished.code() == 0
                                        ? version(output)
                                        : "unknown: the command " + ProcessRunner.describe(finished)
                                : "unknown: the command did not finish");
            }
        } finally {
            Files.delete(output);
        }
        return versions;
    }

    /** The first line with a digit, or else the first. A JVM may first echo its options. */
    private static String version(Path output) throws IOException {
        try (InputStream stream = Files.newInputStream(output)) {
            return SavedText.of(stream.readNBytes(1 << 16))
                    .lines()
                    .map(line -> line.replaceAll("\u001b\\[[\\d;]*m", "").strip())
                    .filter(line -> !line.isEmpty() && !line.contains("Picked up "))
                    .min(Comparator.comparing(line -> line.chars().noneMatch(Character::isDigit)))
                    // Half of a private word would not be recognised as one.
                    .map(line -> line.length() <= LONGEST
                            ? line
                            : line.substring(0, LONGEST).replaceFirst("\\S*$", "..."))
                    .orElse("unknown: the command printed nothing");
        }
    }
}
