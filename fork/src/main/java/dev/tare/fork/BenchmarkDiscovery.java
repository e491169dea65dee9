package dev.tare.fork;

import static java.util.stream.Collectors.joining;

import dev.tare.bench.Matrix;
import dev.tare.bench.run.MatrixDeclaration;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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

    private final Path classes;
    private final Path generated;
    private final ForkRequest.Discover request;

    BenchmarkDiscovery(ForkRequest.Discover request) {
        this.request = request;
        classes = request.folder().resolve("classes");
        generated = request.folder().resolve("generated");
    }

    ForkReply.Discovery run() throws Exception {
        List<Path> roots = new ArrayList<>(request.roots());
        List<Path> sources = List.of();
        String addedPackage = null;
        if (request.source() != null) {
            SourceCompiler compiler = compiler("compiling a source file");
            addedPackage =
                    compiler.compileUserFile(request.source(), request.folder().resolve("sources"));
            sources = compiler.compiled;
            roots.add(classes);
        }
        List<BenchmarkListEntry> entries = new ArrayList<>();
        List<ForkReply.FoundMatrix> matrices = new ArrayList<>();
        RFGeneratorSource unharnessed = new RFGeneratorSource();
        for (Path path : roots) {
            ScannedClasses root = ScannedClasses.read(path);
            entries.addAll(root.harnessed());
            for (Class<?> type : root.classes()) {
                if (Matrix.class.isAssignableFrom(type)) {
                    if (!Modifier.isAbstract(type.getModifiers()) && type.getCanonicalName() != null) {
                        MatrixDeclaration matrix = MatrixLoader.load(type);
                        matrices.add(new ForkReply.FoundMatrix(type.getName(), matrix.contracts(), matrix.claims()));
                    }
                } else if (root.harnessed().isEmpty()) {
                    unharnessed.processClasses(type);
                }
            }
        }
        entries.addAll(generate(unharnessed));
        List<ForkReply.FoundBenchmark> benchmarks = entries.stream()
                .map(entry -> new ForkReply.FoundBenchmark(entry.toLine(), IterationFixtures.existFor(entry)))
                .toList();
        return new ForkReply.Discovery(addedPackage, sources, benchmarks, matrices, compilerHints());
    }

    /** Compiling harnesses takes longer than all the rest, so it waits until it is known which will run. */
    void compileHarnesses(List<String> classNames) throws IOException, UnusableCodeException {
        Set<Path> wanted = new HashSet<>();
        classNames.forEach(name -> wanted.add(generated.resolve(name.replace('.', '/') + ".java")));
        List<Path> sources;
        try (Stream<Path> files = Files.walk(generated)) {
            // The generated subclasses of states are all compiled, so that none can come from an old build.
            sources = files.filter(Files::isRegularFile)
                    .filter(file -> wanted.contains(file) || !file.toString().endsWith("_jmhTest.java"))
                    .toList();
        }
        if (!sources.isEmpty()) {
            compiler("compiling JMH's harnesses").compileGenerated(sources, generated);
        }
    }

    /** The module is checked here, because a JVM without it cannot even load {@link SourceCompiler}. */
    private SourceCompiler compiler(String neededFor) throws UnusableCodeException {
        UnusableCodeException.requireModule("jdk.compiler", neededFor);
        return new SourceCompiler(classes, request.compilerFlags());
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
    private static List<String> compilerHints() throws IOException {
        List<String> flags = new ArrayList<>();
        CompilerHints.addCompilerHints(flags);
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
