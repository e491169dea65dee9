package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** A repository with the files that the manual names, those that it shows being taken from its own code blocks. */
final class ManualProject {
    static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();

    private static final Pattern PUBLIC_CLASS = Pattern.compile("(?m)^public (?:final )?class (\\w+)");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final Path home;
    private final Path project;

    record Ran(int status, String output) {}

    ManualProject(Path home, ManualPage page) throws IOException, InterruptedException {
        this.home = home;
        project = Files.createDirectory(home.resolve("project"));
        Files.writeString(home.resolve(".gitconfig"), "[user]\nname = n\nemail = n@example.com\n");
        Path launcher = Files.writeString(project.resolve("tare"), """
                #!/bin/sh
                exec java --enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$MANUAL_JARS" dev.tare.cli.Main "$@"
                """);
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Files.copy(
                launcher,
                Files.createDirectory(home.resolve("bin")).resolve("tare"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(ManualPage.CHECKOUT.resolve("README.md"), project.resolve("README.md"));
        for (ManualPage any : ManualPage.all()) {
            for (String source : any.blocks("java")) {
                Optional<String> name = className(source);
                if (name.isPresent() && (any.equals(page) || !source.contains("void main("))) {
                    Files.writeString(project.resolve(name.get() + ".java"), source);
                }
            }
        }
        if (!page.blocks("toml").isEmpty()) {
            Files.writeString(
                    project.resolve("tare.toml"), limited(page.blocks("toml").getFirst()));
        }
        Ran setUp = run("sh '" + RESOURCES + "/set-up.sh'");
        assertThat(setUp.status()).as(setUp.output()).isZero();
        if (page.commands().stream().anyMatch(command -> command.output().contains("uncommitted"))) {
            Files.writeString(project.resolve("app.sh"), "# The reader's change.\n", StandardOpenOption.APPEND);
        }
        if (page.commands().stream().anyMatch(command -> command.line().contains(".jar"))) {
            packBenchmarks();
        }
    }

    /** Empty for a fragment. */
    static Optional<String> className(String source) {
        return PUBLIC_CLASS
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .findFirst();
    }

    /** The compiler says what is wrong on standard error. */
    static void compile(Path source, Path classes) {
        tool("javac", "-proc:none", "--release", "17", "-cp", CLASS_PATH, "-d", classes.toString(), source.toString());
    }

    /** Standard output and error come together, as in a terminal. */
    Ran run(String line) throws IOException, InterruptedException {
        Path output = Files.createTempFile(home, "output", "");
        ProcessBuilder builder = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", line)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        Map<String, String> variables = builder.environment();
        variables.remove("COLUMNS");
        variables.putIfAbsent("GOCACHE", System.getProperty("user.home") + "/.cache/go-build");
        variables.putAll(Map.of(
                "PATH",
                String.join(
                        File.pathSeparator,
                        home + "/bin",
                        System.getProperty("java.home") + "/bin",
                        System.getenv("PATH")),
                "MANUAL_JARS",
                CLASS_PATH,
                "HOME",
                home.toString(),
                "XDG_CACHE_HOME",
                home + "/cache",
                "LC_ALL",
                "C.UTF-8",
                "GO_TELEMETRY_CHILD",
                "2")); // or go leaves a helper writing in the folder after the test
        Process process = builder.start();
        process.getOutputStream().close();
        assertThat(process.waitFor(10, TimeUnit.MINUTES)).as(line).isTrue();
        return new Ran(process.exitValue(), new String(Files.readAllBytes(output), UTF_8));
    }

    /** Gives each entry the fewest runs, unless it has a number of its own. */
    private static String limited(String declarations) {
        return Pattern.compile("(?ms)^(\\[benchmark\\.[^\\n]*\\n)(.*?)(?=^\\[|\\z)")
                .matcher(declarations)
                .replaceAll(entry -> entry.group(2).matches("(?ms).*^(runs|count) =.*")
                        ? "$0"
                        : entry.group(2).contains("\"jvm\"") ? "$1count = 1\n$2" : "$1runs = 2\n$2");
    }

    private void packBenchmarks() throws IOException {
        Path classes = project.resolve("target/classes");
        // Outside a single source file, JMH wants a package.
        compile(
                Files.writeString(
                        home.resolve("Bench.java"), "package app;\n" + Files.readString(project.resolve("Bench.java"))),
                classes);
        for (String jar : new String[] {"target/benchmarks.jar", "before.jar", "after.jar"}) {
            tool("jar", "cf", project.resolve(jar).toString(), "-C", classes.toString(), ".");
        }
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .as("the status of %s", name)
                .isZero();
    }
}
