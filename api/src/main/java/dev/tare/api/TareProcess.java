package dev.tare.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.ExperimentJson;
import dev.tare.core.file.Folders;
import dev.tare.core.model.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Starts a child tare on a JDK 25, with the launcher's own scripts, which this jar holds. Experiments run in a child
 * since tare reaps every process of its JVM, and would take the exit statuses of the caller's own. This is what {@link
 * Tare} and the Maven plugin share, and no API for others.
 */
public final class TareProcess implements AutoCloseable {
    private static final List<String> SCRIPTS = List.of("find-jdk", "jvm-options", "hide-environment");

    private final Path scripts;
    private final List<String> launch;

    /** The given JDKs are tried before the usual folders. */
    public TareProcess(String classPath, List<String> jdks) throws IOException {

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
                    "source \"$0\"; exec \"$1\" \"${tare_options[@]}\" \"${@:2}\"",
                    script("hide-environment"),
                    findJdk(jdks) + "/bin/java",
                    "@" + script("jvm-options"),
                    "-cp",
                    classPath,
                    ExperimentJson.MAIN_CLASS);
        } catch (IOException | UsageException e) {
            close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        Folders.delete(scripts);
    }

    private String findJdk(List<String> jdks) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", script("find-jdk")));
        command.addAll(jdks);
        return output(new ProcessBuilder(command));
    }

    /** The options are those that say where the result goes. */
    public ProcessBuilder command(Experiment experiment, List<String> options) throws IOException {
        return new ProcessBuilder(Stream.of(launch, ExperimentJson.arguments(experiment), options)
                .flatMap(List::stream)
                .toList());
    }

    /** Returns what the process prints. If it fails, its message becomes a {@link UsageException}. */
    public String output(ProcessBuilder builder) throws IOException {
        Path errors = scripts.resolve("errors");
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = await(builder.redirectError(Redirect.to(errors.toFile())), output);
        if (status != 0) {
            String message =
                    new String(Files.readAllBytes(errors), UTF_8).strip().replaceFirst("^error: ", "");
            throw new UsageException(message.isEmpty() ? "tare ended with status " + status : message);
        }
        return output.toString(UTF_8).strip();
    }

    /** A path that is deleted on closing. */
    Path scratchFile(String name) {
        return scripts.resolve(name);
    }

    private String script(String name) {
        return scratchFile(name).toString();
    }

    /** If this JVM is interrupted, a shutdown hook waits until tare has ended its forks and saved its rounds. */
    public int await(ProcessBuilder builder, OutputStream output) throws IOException {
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
