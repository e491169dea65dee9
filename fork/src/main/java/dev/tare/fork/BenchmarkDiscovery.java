package dev.tare.fork;

import static java.util.stream.Collectors.joining;

import dev.tare.bench.Matrix;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.generators.core.BenchmarkGenerator;
import org.openjdk.jmh.generators.core.FileSystemDestination;
import org.openjdk.jmh.generators.reflection.RFGeneratorSource;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;

/**
 * Makes a side ready to run, with the JVM under test: compiles its source, generates the harnesses that it lacks, and
 * lists what it holds. What it makes goes into one folder, which is on the class path from the start.
 */
final class BenchmarkDiscovery {
    private final Path folder;
    private final Path classes;
    private final Path generated;
    private final SourceCompiler javac;

    BenchmarkDiscovery(Message request) {
        folder = Path.of(request.text(Key.FOLDER));
        classes = folder.resolve("classes");
        generated = folder.resolve("generated");
        javac = new SourceCompiler(classes, request.texts(Key.FLAGS));
    }

    void run(Message request, Message reply) throws Exception {
        List<Path> roots =
                new ArrayList<>(request.texts(Key.ROOTS).stream().map(Path::of).toList());
        String source = request.optional(Key.SOURCE);
        if (source != null) {
            reply.with(Key.NAME, javac.compileUsers(Path.of(source), folder.resolve("sources")));
            reply.withTexts(
                    Key.COMPILED, javac.compiled.stream().map(Path::toString).toList());
            roots.add(classes);
        }
        List<BenchmarkListEntry> entries = new ArrayList<>();
        RFGeneratorSource unharnessed = new RFGeneratorSource();
        for (Path path : roots) {
            ScannedClasses root = ScannedClasses.read(path);
            entries.addAll(root.harnessed());
            for (Class<?> type : root.classes()) {
                if (Matrix.class.isAssignableFrom(type)) {
                    if (!Modifier.isAbstract(type.getModifiers()) && type.getCanonicalName() != null) {
                        reply.withPart(Key.MATRICES, new LoadedMatrix(type.getName()).describe());
                    }
                } else if (root.harnessed().isEmpty()) {
                    unharnessed.processClasses(type);
                }
            }
        }
        entries.addAll(generate(unharnessed));
        for (BenchmarkListEntry entry : entries) {
            reply.withPart(
                    Key.BENCHMARKS,
                    Message.done()
                            .with(Key.ENTRY, entry.toLine())
                            .with(Key.ITERATION_FIXTURES, IterationFixtures.runEachIteration(entry)));
        }
        List<String> hints = new ArrayList<>();
        CompilerHints.addCompilerHints(hints);
        reply.withTexts(Key.ADDED_FLAGS, spelledOut(hints));
    }

    /** Compiling harnesses takes longer than all the rest, so it waits until it is known which will run. */
    void compileHarnesses(List<String> entries) throws IOException, UnusableCodeException {
        Set<Path> wanted = new HashSet<>();
        for (String line : entries) {
            String target = new BenchmarkListEntry(line).generatedTarget();
            wanted.add(generated.resolve(
                    target.substring(0, target.lastIndexOf('.')).replace('.', '/') + ".java"));
        }
        // The classes of states are all compiled, so that none can come from an old build.
        javac.compileAll(
                generated, file -> wanted.contains(file) || !file.toString().endsWith("_jmhTest.java"));
    }

    private List<BenchmarkListEntry> generate(RFGeneratorSource source) throws IOException, UnusableCodeException {
        Files.createDirectories(generated);
        FileSystemDestination destination = new FileSystemDestination(classes.toFile(), generated.toFile());
        BenchmarkGenerator generator = new BenchmarkGenerator();
        generator.generate(source, destination);
        generator.complete(source, destination);
        if (destination.hasErrors()) {
            throw new UnusableCodeException("JMH rejects it:\n"
                    + destination.getErrors().stream().map(Object::toString).collect(joining("\n")));
        }

        try (InputStream list = Files.newInputStream(classes.resolve(ScannedClasses.LIST))) {
            return BenchmarkList.readBenchmarkList(list);
        }
    }

    /** JMH puts its hints in a file, but a JVM reads only one such file, and the user may have their own. */
    private static List<String> spelledOut(List<String> flags) throws IOException {
        List<String> kept = new ArrayList<>();
        for (String flag : flags) {
            String[] parts = flag.split("=", 2);
            if (parts[0].equals("-XX:CompileCommandFile")) {
                kept.add("-XX:CompileCommand=quiet");
                Files.readAllLines(Path.of(parts[1])).forEach(hint -> kept.add("-XX:CompileCommand=" + hint));
            } else {
                kept.add(flag);
            }
        }
        return kept;
    }
}
