package dev.tare.jvm.forks;

import static java.util.stream.Collectors.joining;

import dev.tare.bench.Matrix;
import dev.tare.core.file.Code;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Sha256;
import dev.tare.core.model.Source;
import dev.tare.core.model.UsageException;
import dev.tare.fork.ForkMain;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.process.files.FileHashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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

/** A side whose benchmarks have been discovered, and whose forks can be started. */
public final class PreparedSide {
    private static final List<Path> BEFORE_USERS = Stream.of(
                    ForkMain.class, Matrix.class, BenchmarkList.class, RFGeneratorSource.class)
            .map(Code::of)
            .toList();
    private static final List<Path> AFTER_USERS = Stream.of(
                    FastMath.class, OptionSet.class, AsyncProfiler.class, Nullable.class)
            .map(Code::of)
            .toList();

    // Keys of the facts that a result records about a side.
    public static final String JDK_VERSION = "jdk_version";
    public static final String JMH_VERSION = "jmh_version";

    private static final Duration TIME_TO_COMPILE = Duration.ofMinutes(10);
    private static final Pattern TOO_OLD =
            Pattern.compile("UnsupportedClassVersionError|Could not open `?@|main class @");

    public final JvmSide target;
    public final SideContents contents;

    /** The classes for {@link #compileHarnesses} to compile, which are those of the benchmarks that will run. */
    public final List<String> harnesses = new ArrayList<>();

    private final Forks forks;

    /** The fork that discovered the benchmarks. It stays alive, with javac warm, to compile their harnesses. */
    private final Fork discoverer;

    private final List<Path> libraries;

    /** Hashes by real path. The sides share this cache, since they share most of their libraries. */
    private final Map<Path, String> hashes;

    /** The argument files with the class path and with JMH's hints to the compiler. */
    private final List<String> arguments;

    private PreparedSide(JvmSide target, Forks forks, Map<Path, String> hashes) throws IOException {
        this.target = target;
        this.forks = forks;
        this.hashes = hashes;
        libraries = target.libraries();
        Path folder = forks.scratchFile();
        Path input = target.input() == null ? null : target.folder().resolve(target.input());
        if (input != null && !Files.exists(input)) {
            throw missing(target, String.valueOf(target.input()));
        }
        List<Path> roots = input == null ? libraries : target.isSource() ? List.of() : List.of(input);
        String classpath = forks.argumentFile(
                List.of("-cp", classpath(Files.createDirectories(folder.resolve("classes")), roots)));
        List<String> all = target.checkedFlags(List.of());
        List<String> forCompiler = JvmFlags.forTheCompiler(all);
        List<String> flags = new ArrayList<>(forCompiler);
        all.stream().filter(flag -> flag.startsWith("-Djmh.")).forEach(flags::add);
        flags.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", classpath));
        try {
            discoverer = new Fork(forks, target, flags);
            var request = new ForkRequest.Discover(folder, target.isSource() ? input : null, roots, forCompiler);
            contents = new SideContents(target, discoverer.ask(request, TIME_TO_COMPILE));
            if (!target.flags().isEmpty()) {
                // Tries the flags now, so that a mistyped one is reported as wrong usage and not as a failed benchmark.
                List<String> tried = new ArrayList<>(List.of(classpath));
                tried.addAll(target.flags());
                new Fork(forks, target, tried).close();
            }
        } catch (ForkFailure e) {
            if (e.is(FailureCause.INSTRUMENTED)) {
                throw UsageException.instrumented(e.reason());
            }
            boolean tooOld =
                    e.is(FailureCause.DIED) && TOO_OLD.matcher(e.reason()).find();
            throw unusable(target, tooOld ? target.java() + " is older than Java 17" : e.reason());
        }
        arguments = List.of(classpath, forks.argumentFile(contents.discovered.compilerHints()));
    }

    /** Empty if the user interrupted. Throws {@link UsageException} for a side that cannot be used. */
    public static List<PreparedSide> of(List<JvmSide> targets, Forks forks) {
        Map<Path, String> hashes = new HashMap<>();
        try {
            return UntimedTasks.map(targets, UntimedTasks.CORES, target -> {
                try {
                    return new PreparedSide(target, forks, hashes);
                } catch (IOException e) {
                    throw unusable(target, OutputFile.describe(e));
                }
            });
        } catch (MeasurementEnded interrupted) {
            return List.of();
        }
    }

    /** Must be called once, before any other fork of this side starts. */
    public void compileHarnesses() {
        try (discoverer) {
            discoverer.ask(new ForkRequest.CompileHarnesses(harnesses), TIME_TO_COMPILE);
        } catch (ForkFailure e) {
            throw unusable(target, e.reason());
        } catch (MeasurementEnded interrupted) {
            // The scheduler will notice the interruption too, and record it.
        }
    }

    /** Later flags win, so tare's come first, then those of {@code @Fork}, then the command line's. */
    Fork start(List<String> added, List<String> declared, List<String> overriding) throws ForkFailure {
        Stream<List<String>> flags = Stream.of(added, arguments, declared, target.flags(), overriding);
        return new Fork(forks, target, flags.flatMap(List::stream).toList());
    }

    public Source source() throws IOException {
        Map<String, String> facts = new LinkedHashMap<>(target.facts());
        if (target.input() != null) {
            facts.put(
                    Source.SHA256 + target.input(), hashOfInput(target.folder().resolve(target.input())));
        }
        facts.put(Source.TOOLCHAIN, discoverer.jvm.vmName() + " " + discoverer.jvm.vmVersion());
        facts.put(JDK_VERSION, discoverer.jvm.javaVersion());
        facts.put(JMH_VERSION, Version.getPlainVersion());
        facts.put(Source.JVM_ARGS, String.join(" ", target.flags()));
        for (Path library : new LinkedHashSet<>(libraries)) {
            String name = Source.CLASSPATH + (Files.isDirectory(library) ? library : library.getFileName());
            String key = name;
            for (int number = 2; facts.containsKey(key); number++) { // jars in different folders may share a name
                key = name + " (" + number + ")";
            }
            facts.put(key, hash(library));
        }
        return new Source(target.label(), Source.JVM, facts, "forks");
    }

    /** A side with facts is a revision, whose input may need building. A bare word may be a benchmark's name. */
    private static UsageException missing(JvmSide target, String input) {
        String hint = !target.facts().isEmpty()
                ? "make it with --build, or use the working tree's with --overlay " + input
                : input.matches("\\w+") ? "to choose benchmarks, use --bench " + input : null;
        return new UsageException("'" + target.label() + "': there is no " + input, hint);
    }

    private static UsageException unusable(JvmSide target, String reason) {
        return new UsageException("'" + target.label() + "': " + reason);
    }

    /** The hash of a source file covers the other sources that were compiled with it. */
    private String hashOfInput(Path input) throws IOException {
        List<String> parts = new ArrayList<>();
        for (Path file : contents.discovered.sources()) {
            parts.add(hash(file));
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

    /** What tare itself puts on every fork's class path. */
    public static List<Path> ownClassPath() {
        return Stream.concat(BEFORE_USERS.stream(), AFTER_USERS.stream()).toList();
    }

    /**
     * tare's own JMH comes before the user's, and JMH's libraries after, where they cannot replace what is measured.
     */
    private String classpath(Path made, List<Path> roots) {
        List<Path> entries = new ArrayList<>(List.of(made));
        entries.addAll(BEFORE_USERS);
        entries.addAll(roots);
        entries.addAll(libraries);
        entries.addAll(AFTER_USERS);
        for (Path entry : entries) {
            if (entry.toString().contains(File.pathSeparator)) {
                throw new UsageException(
                        "a class path cannot hold " + entry + ", which has a '" + File.pathSeparator + "' in it");
            }
        }
        return entries.stream().distinct().map(Path::toString).collect(joining(File.pathSeparator));
    }
}
