package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Folders;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;

/** Runs {@code tare jvm} on a JDK 25, with the launcher's own scripts, which this jar holds. */
final class TareProcess implements AutoCloseable {
    private static final List<String> SCRIPTS = List.of("find-jdk", "jvm-options", "hide-environment");

    private final Path scripts;
    private final List<String> launch;
    private final boolean interactive;

    /** The given JDKs are tried before the usual folders. */
    TareProcess(List<Artifact> jars, List<String> jdks, boolean interactive) throws IOException, MojoFailureException {
        this.interactive = interactive;
        scripts = Files.createTempDirectory("tare");
        try {
            for (String name : SCRIPTS) {
                try (InputStream script = requireNonNull(TareProcess.class.getResourceAsStream(name))) {
                    Files.copy(script, scripts.resolve(name));
                }
            }
            launch = List.of(
                    "bash",
                    "-c",
                    "source \"$0\"; exec \"$@\"",
                    script("hide-environment"),
                    findJdk(jdks) + "/bin/java",
                    "@" + script("jvm-options"),
                    "-cp",
                    jars.stream().map(jar -> jar.getFile().toString()).collect(joining(File.pathSeparator)),
                    "dev.tare.cli.Main",
                    "jvm");
        } catch (IOException | MojoFailureException e) {
            close();
            throw e;
        }
    }

    /** Returns the exit status. On a terminal tare writes directly; otherwise its output goes through Maven's. */
    @SuppressWarnings("SystemConsoleNull") // where it is never null, inheriting works as well
    int run(Path folder, List<String> arguments, Map<String, String> variables) throws IOException {
        ProcessBuilder builder = builder(folder, arguments, variables);
        return await(
                interactive && System.console() != null ? builder.inheritIO() : builder.redirectErrorStream(true),
                System.out);
    }

    boolean findsBenchmarks(BuiltModule module, List<String> arguments, Map<String, String> variables)
            throws IOException, MojoFailureException {
        ProcessBuilder builder = builder(module.folder(), arguments, variables);
        builder.command().addAll(List.of("--list", "--allow-empty"));
        return !output(builder, module.name() + ": ").isEmpty();
    }

    @Override
    public void close() throws IOException {
        Folders.delete(scripts);
    }

    private String findJdk(List<String> jdks) throws IOException, MojoFailureException {
        List<String> command = new ArrayList<>(List.of("bash", script("find-jdk")));
        command.addAll(jdks);
        return output(new ProcessBuilder(command), "");
    }

    private ProcessBuilder builder(Path folder, List<String> arguments, Map<String, String> variables) {
        List<String> command = new ArrayList<>(launch);
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(variables);
        // This variable would give every revision the working tree's .mvn folder.
        builder.environment().remove("MAVEN_BASEDIR");
        return builder;
    }

    /** Returns a process's output. If the process fails, the build fails with its error message. */
    private String output(ProcessBuilder builder, String prefix) throws IOException, MojoFailureException {
        Path errors = scripts.resolve("errors");
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = await(builder.redirectError(Redirect.to(errors.toFile())), output);
        if (status != 0) {
            String message =
                    new String(Files.readAllBytes(errors), UTF_8).strip().replaceFirst("^error: ", "");
            throw new MojoFailureException(
                    message.isEmpty() ? FailureMessages.of("tare", status, false) : prefix + message);
        }
        return output.toString(UTF_8).strip();
    }

    private String script(String name) {
        return scripts.resolve(name).toString();
    }

    /** If Maven is interrupted, a shutdown hook waits until tare has ended its forks and saved its rounds. */
    private int await(ProcessBuilder builder, OutputStream output) throws IOException {
        Process process = builder.start();
        CompletableFuture<Boolean> drained = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            process.toHandle().destroy(); // Process.destroy would close the output as well
            drained.join();
            try {
                close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            process.getOutputStream().close();
            process.getInputStream().transferTo(output);
            output.flush();
            return process.onExit().join().exitValue();
        } finally {
            drained.complete(true);
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                // The hook has run.
            }
        }
    }
}
