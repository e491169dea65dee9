package dev.tare.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Settings;
import dev.tare.core.file.Artifacts;
import dev.tare.core.file.Code;
import dev.tare.core.file.JsonValue;
import dev.tare.core.file.ResultFile;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs experiments from Java code, in the current folder.
 *
 * <pre>{@code
 * Tare.assertNoSlower(Tare.methods(ParserBench.class, "oldParser", "newParser"), 0.05);
 * Result result = Tare.run(Tare.commands("gzip -1 -c big.txt", "gzip -9 -c big.txt").with(Settings.RUNS, 20));
 * }</pre>
 *
 * <p>Each runs in a child tare on a JDK 25, which is looked for as the launcher does. As on the command line, the result is
 * also saved under {@code .artifacts/tare}.
 */
public final class Tare {
    private Tare() {}

    /** What a child tare came to. The result is null if it stopped before it had one. */
    private record Finished(int status, @Nullable Result result, String output) {}

    /** Compares commands with the first of them, as {@code tare run} does. */
    public static Experiment commands(String... commands) {
        return Experiment.of(ExperimentKind.RUN).with(Settings.COMMANDS, List.of(commands));
    }

    /** Measures the JMH methods of a class, with the class path and the JDK of this JVM. */
    public static Experiment benchmarks(Class<?> type) {
        return Experiment.of(ExperimentKind.JVM)
                .with(Settings.INPUTS, List.of(Code.of(type).toString()))
                .with(Settings.CLASSPATH, List.of(classPath()))
                .with(Settings.JAVA, List.of(System.getProperty("java.home")))
                .with(Settings.BENCH, List.of(methodsOf(type, "[^.]+")));
    }

    /** Compares JMH methods of a class with one of them. With no candidates named, all the others are compared. */
    public static Experiment methods(Class<?> type, String baseline, String... candidates) {
        Experiment all = benchmarks(type).with(Settings.BASELINE, type.getCanonicalName() + "." + baseline);
        // A mistyped name would only go unmeasured, and the others would pass without it.
        for (String name : candidates) {
            if (!isBenchmark(type, name)) {
                throw new IllegalArgumentException(
                        type.getName() + " has no @Benchmark method '" + name + "' that runs by itself");
            }
        }
        return candidates.length == 0
                ? all
                : all.with(
                        Settings.BENCH,
                        Stream.concat(Stream.of(baseline), Stream.of(candidates))
                                .map(name -> methodsOf(type, Pattern.quote(name)))
                                .toList());
    }

    /**
     * Measures, prints what the command line would, and returns the result. A benchmark or a gate that fails is in the
     * result, and throws nothing.
     *
     * @throws UsageException if nothing could be measured
     */
    public static Result run(Experiment experiment) {
        return resultOf(execute(experiment, System.out));
    }

    /**
     * Passes only when every candidate is shown to be slower than its baseline by no more than this fraction, so 0.05
     * allows 5%. Any test framework reports the failure, whose message has tare's table.
     *
     * @throws AssertionError if a candidate is slower, failed or was not compared, or if the data cannot tell in time
     * @throws UsageException if nothing could be measured
     */
    public static Result assertNoSlower(Experiment experiment, double fraction) {
        Finished finished =
                execute(experiment.with(Settings.FAIL_IF_SLOWER, fraction), OutputStream.nullOutputStream());
        Result result = resultOf(finished);
        if (finished.status != ExitStatus.MEASURED) {
            String but = switch (finished.status) {
                case ExitStatus.GATE_FAILED -> "the gate failed";
                case ExitStatus.GATE_UNDECIDED -> "the data cannot tell; allow more time with Settings.MAX_TIME";
                default -> "the measurement failed";
            };
            throw new AssertionError("Expected no more than " + Numbers.percent(fraction)
                    + " slower than the baseline, but " + but + ".\n\n" + finished.output);
        }
        List<String> unpaired = withoutBaseline(result, experiment.find(Settings.BASELINE));
        if (!unpaired.isEmpty()) {
            throw new AssertionError("The baseline has no run with the mode and parameters of "
                    + String.join(", ", unpaired) + ", so they were not compared.\n\n" + finished.output);
        }
        return result;
    }

    /** The gate counts only the methods that could be paired with the baseline. */
    private static List<String> withoutBaseline(Result result, @Nullable String baseline) {
        return requireNonNull(result.measurement()).groups().stream()
                .filter(group -> baseline != null && group.members().size() == 1)
                .flatMap(group -> group.members().get(0).benchmarks().stream())
                .map(index -> result.benchmarks().get(index).id())
                .filter(id -> id.kind() == BenchmarkKind.JMH && !("." + baseline).endsWith("." + id.variant()))
                .map(Identity::fullName)
                .toList();
    }

    /** JMH also runs what a superclass annotates. A member of a {@code @Group} runs only under the group's name. */
    private static boolean isBenchmark(Class<?> type, String name) {
        List<String> annotations = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                .filter(method -> method.getName().equals(name))
                .flatMap(method -> Stream.of(method.getAnnotations()))
                .map(annotation -> annotation.annotationType().getName())
                .toList();
        return annotations.contains("org.openjdk.jmh.annotations.Benchmark")
                && !annotations.contains("org.openjdk.jmh.annotations.Group");
    }

    /** In a project with a {@code module-info.java}, a test finds the main classes and their libraries on the module path. */
    private static String classPath() {
        return Stream.of("java.class.path", "jdk.module.path")
                .map(property -> System.getProperty(property, ""))
                .filter(path -> !path.isEmpty())
                .collect(joining(File.pathSeparator));
    }

    private static String methodsOf(Class<?> type, String names) {
        return "^" + Pattern.quote(type.getCanonicalName() + ".") + names + "$";
    }

    private static Result resultOf(Finished finished) {
        if (finished.result == null) {
            throw new UsageException(
                    "tare ended with status " + finished.status + " before it had a result:\n" + finished.output);
        }
        return finished.result;
    }

    private static Finished execute(Experiment experiment, OutputStream echo) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        OutputStream both = new FilterOutputStream(output) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
                echo.write(bytes, offset, length);
            }
        };
        try (TareProcess tare = new TareProcess(classPath(), List.of(System.getProperty("java.home")))) {
            Path file = tare.scratchFile(Artifacts.RESULT);
            int status = tare.await(
                    tare.command(experiment, List.of("--export-result=" + file)).redirectErrorStream(true), both);
            return new Finished(
                    status,
                    Files.exists(file) ? ResultFile.read(JsonValue.parse(Files.readString(file))) : null,
                    output.toString(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("tare could not be run", e);
        }
    }
}
