package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.engine.Workspace;
import dev.tare.process.launch.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A folder in which tare runs as a process of its own, with that folder as its home. */
@Tag("process")
abstract class Sandbox {
    @TempDir
    Path folder;

    @TempDir
    Path captures;

    final Map<String, String> variables = new HashMap<>();

    record Ran(int status, String out, String err) {
        JsonNode json() {
            return JsonMapper.shared().readTree(out);
        }

        String lastLine() {
            return out.lines().toList().getLast();
        }
    }

    /** A process that has been started. */
    record Running(Process process, Path out, Path err) {
        Ran finish() throws IOException, InterruptedException {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).isTrue();
            Ran ran = new Ran(
                    process.exitValue(),
                    new String(Files.readAllBytes(out), UTF_8),
                    new String(Files.readAllBytes(err), UTF_8));
            assertThat(ran.err()).doesNotContain("\tat ", "tare itself failed");
            return ran;
        }
    }

    static List<String> command(String... arguments) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "--enable-native-access=ALL-UNNAMED",
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-Xmx128m",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName()),
                        Stream.of(arguments))
                .toList();
    }

    /** For subcommands that measure nothing. One that does would take the exit statuses of the test's own processes. */
    static Ran inProcess(Workspace workspace, String input, List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                workspace,
                descriptor -> OptionalInt.empty(),
                new Cancellation());
        int status = Cli.execute(arguments, console);
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Whether these arguments need no JVM of their own. */
    static boolean onlyReads(String... arguments) {
        return arguments.length > 1
                && (Set.of("compare", "report", "merge").contains(arguments[0]) || arguments[1].equals("verify"));
    }

    /** What tare prints there, with paths from that folder as a process of its own would give them. */
    Ran readIn(Path here, String... arguments) {
        Map<String, String> environment = new HashMap<>(Map.of("HOME", folder.toString()));
        environment.putAll(variables);
        Ran ran = inProcess(new Workspace(here, environment), "", List.of(arguments));
        assertThat(ran.err()).doesNotContain("tare itself failed");
        return new Ran(
                ran.status(), ran.out().replace(here + "/", ""), ran.err().replace(here + "/", ""));
    }

    Ran tare(String... arguments) throws IOException, InterruptedException {
        return onlyReads(arguments)
                ? readIn(folder, arguments)
                : start(command(arguments)).finish();
    }

    Ran shell(String script) throws IOException, InterruptedException {
        return start(List.of("sh", "-c", script)).finish();
    }

    Running start(List<String> command) throws IOException {
        Path out = Files.createTempFile(captures, "out", "");
        Path err = Files.createTempFile(captures, "err", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeAll(Set.of("COLUMNS", "NO_COLOR", "PWD"));
        builder.environment().putAll(Map.of("LC_ALL", "C.UTF-8", "HOME", folder.toString()));
        builder.environment().putAll(variables);
        return new Running(builder.start(), out, err);
    }

    Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    void script(String name, String content) throws IOException {
        Files.setPosixFilePermissions(write(name, content), PosixFilePermissions.fromString("rwx------"));
    }

    List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    JsonNode json(String name) throws IOException {
        return JsonMapper.shared().readTree(Files.readString(folder.resolve(name)));
    }

    static List<String> texts(JsonNode array, String pointer) {
        return array.valueStream().map(item -> item.at(pointer).asString()).toList();
    }
}
