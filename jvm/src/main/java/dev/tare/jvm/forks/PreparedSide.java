package dev.tare.jvm.forks;

import static java.util.stream.Collectors.joining;

import dev.tare.bench.Matrix;
import dev.tare.core.file.Code;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Sha256;
import dev.tare.core.model.Source;
import dev.tare.core.model.UsageException;
import dev.tare.fork.ForkMain;
import dev.tare.fork.InstrumentationCheck;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import dev.tare.jvm.jmh.JmhCase;
import dev.tare.jvm.jmh.JmhExport;
import dev.tare.process.files.FileHashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import joptsimple.OptionSet;
import one.profiler.AsyncProfiler;
import org.apache.commons.math3.util.FastMath;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.generators.reflection.RFGeneratorSource;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.util.Version;

/** A side that is ready to run, and what it holds. */
public final class PreparedSide {
    private static final Duration TIME_TO_COMPILE = Duration.ofMinutes(10);
    private static final Pattern TOO_OLD =
            Pattern.compile("UnsupportedClassVersionError|Could not open `?@|main class @");

    public final JvmSide target;
    public final Message discovered;

    private final Forks forks;
    private final Message hello;

    /** It waits, with its compiler warm, to hear which benchmarks will run. */
    private final Fork discoverer;

    private final List<Path> libraries;

    /** By real path. All sides share it, as they do most of their libraries. */
    private final Map<Path, String> hashes;

    /** The files with the class path and with JMH's hints to the compiler. */
    private final List<String> arguments;

    private PreparedSide(JvmSide target, Forks forks, Map<Path, String> hashes) throws IOException {
        this.target = target;
        this.forks = forks;
        this.hashes = hashes;
        libraries = target.libraries();
        Path folder = forks.scratchFile();
        Path input = target.input() == null ? null : target.folder().resolve(target.input());
        if (input != null && !Files.exists(input)) {
            throw new UsageException(
                    "'" + target.label() + "': there is no " + target.input(),
                    target.facts().isEmpty()
                            ? (String.valueOf(target.input()).matches("\\w+")
                                    ? "to choose benchmarks, use --bench " + target.input()
                                    : null)
                            : "make it with --build, or use the working tree's with --overlay " + target.input());
        }
        List<Path> roots = input == null ? libraries : target.isSource() ? List.of() : List.of(input);
        String classpath = forks.argumentFile(
                List.of("-cp", classpath(Files.createDirectories(folder.resolve("classes")), roots)));
        List<String> all = JvmFlags.effective(target.flags(), target.folder());
        refuseAgents(all);
        List<String> forCompiler = JvmFlags.forTheCompiler(all);
        List<String> flags = new ArrayList<>(forCompiler);
        all.stream().filter(flag -> flag.startsWith("-Djmh.")).forEach(flags::add);
        flags.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", classpath));
        try {
            discoverer = new Fork(forks, target, flags);
            hello = discoverer.hello;
            discovered = discoverer.ask(
                    new Message(Kind.DISCOVER)
                            .with(Key.FOLDER, folder)
                            .with(Key.SOURCE, target.isSource() ? input : null)
                            .withTexts(
                                    Key.ROOTS,
                                    roots.stream().map(Path::toString).toList())
                            .withTexts(Key.FLAGS, forCompiler),
                    TIME_TO_COMPILE);
            if (!target.flags().isEmpty()) {
                // A mistyped flag is wrong usage.
                new Fork(
                                forks,
                                target,
                                Stream.concat(Stream.of(classpath), target.flags().stream())
                                        .toList())
                        .close();
            }
        } catch (ForkFailure e) {
            throw e.how == ForkFailure.Cause.INSTRUMENTED
                    ? UsageException.instrumented(e.reason())
                    : new UsageException("'" + target.label() + "': "
                            + (e.how == ForkFailure.Cause.DIED
                                            && TOO_OLD.matcher(e.reason()).find()
                                    ? target.java() + " is older than Java 17"
                                    : e.getMessage()));
        }
        arguments = List.of(classpath, forks.argumentFile(discovered.texts(Key.ADDED_FLAGS)));
    }

    /** Empty if the user interrupted. Throws {@link UsageException} for a side that cannot be used. */
    public static List<PreparedSide> of(List<JvmSide> targets, Forks forks) {
        Map<Path, String> hashes = new HashMap<>();
        try {
            return UntimedTasks.map(targets, UntimedTasks.CORES, target -> {
                try {
                    return new PreparedSide(target, forks, hashes);
                } catch (IOException e) {
                    throw new UsageException("'" + target.label() + "': " + OutputFile.describe(e));
                }
            });
        } catch (MeasurementEnded interrupted) {
            return List.of();
        }
    }

    /** To be called once, before any other fork starts. */
    public void prepare(List<JmhCase> cases) {
        try (discoverer) {
            discoverer.ask(
                    new Message(Kind.COMPILE_HARNESSES)
                            .withTexts(
                                    Key.BENCHMARKS,
                                    cases.stream()
                                            .filter(one -> one.side().equals(this))
                                            .map(one -> one.declared().entry().toLine())
                                            .toList()),
                    TIME_TO_COMPILE);
        } catch (ForkFailure e) {
            throw new UsageException("'" + target.label() + "': " + e.getMessage());
        } catch (MeasurementEnded interrupted) {
            // The scheduler will find that too, and record it.
        }
    }

    /** Later flags win, so tare's come first, then those of {@code @Fork}, then the command line's. */
    Fork start(List<String> added, List<String> declared, List<String> overriding) throws ForkFailure {
        return new Fork(
                forks,
                target,
                Stream.of(added, arguments, declared, target.flags(), overriding)
                        .flatMap(List::stream)
                        .toList());
    }

    /** Before anything starts, since a debugger may make the JVM wait for good. */
    public void refuseAgents(List<String> flags) {
        String agent = InstrumentationCheck.inFlags(flags, target.folder());
        if (agent != null) {
            throw UsageException.instrumented(agent);
        }
    }

    /** A name as its author wrote it, without the package that it may have been lent. */
    public String nameOf(String qualified) {
        String lent = discovered.optional(Key.NAME);
        return lent != null && qualified.startsWith(lent + ".") ? qualified.substring(lent.length() + 1) : qualified;
    }

    public Source source() throws IOException {
        Map<String, String> facts = new LinkedHashMap<>(target.facts());
        if (target.input() != null) {
            facts.put(
                    Source.SHA256 + target.input(), hashOfInput(target.folder().resolve(target.input())));
        }
        facts.put(Source.TOOLCHAIN, hello.text(Key.VM_NAME) + " " + hello.text(Key.VM_VERSION));
        facts.put(JmhExport.JDK_VERSION, hello.text(Key.VERSION));
        facts.put(JmhExport.JMH_VERSION, Version.getPlainVersion());
        facts.put(Source.JVM_ARGS, String.join(" ", target.flags()));
        for (Path library : libraries) {
            facts.put(Source.CLASSPATH + (Files.isDirectory(library) ? library : library.getFileName()), hash(library));
        }
        return new Source(target.label(), Source.JVM, facts, "forks");
    }

    /** A source's covers the files that were compiled with it. */
    private String hashOfInput(Path input) throws IOException {
        List<String> parts = new ArrayList<>();
        for (String file : discovered.texts(Key.COMPILED)) {
            parts.add(hash(Path.of(file)));
        }
        return parts.size() > 1 ? Sha256.of(String.join("", parts)) : hash(input);
    }

    private String hash(Path path) throws IOException {
        Path real = path.toRealPath();
        String hash = hashes.get(real);
        if (hash == null) {
            hash = FileHashes.hash(real);
            hashes.put(real, hash);
        }
        return hash;
    }

    /**
     * tare's own JMH comes before the user's, and JMH's libraries after, where they cannot replace what is measured.
     */
    private String classpath(Path made, List<Path> roots) {
        List<Path> entries = new ArrayList<>(List.of(made));
        Stream.of(ForkMain.class, Matrix.class, BenchmarkList.class, RFGeneratorSource.class)
                .map(Code::of)
                .forEach(entries::add);
        entries.addAll(roots);
        entries.addAll(libraries);
        Stream.of(FastMath.class, OptionSet.class, AsyncProfiler.class, Nullable.class)
                .map(Code::of)
                .forEach(entries::add);
        for (Path entry : entries) {
            if (entry.toString().contains(File.pathSeparator)) {
                throw new UsageException(
                        "a class path cannot hold " + entry + ", which has a '" + File.pathSeparator + "' in it");
            }
        }
        return entries.stream().distinct().map(Path::toString).collect(joining(File.pathSeparator));
    }
}
