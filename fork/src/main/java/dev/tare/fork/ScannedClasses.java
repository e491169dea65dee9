package dev.tare.fork;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tare.bench.Matrix;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.util.Version;

/**
 * What a jar or a folder of classes holds.
 *
 * @param harnessed the benchmarks whose harness it already has
 * @param classes those that may be benchmarks, states or matrices, loaded but not initialised
 */
record ScannedClasses(List<BenchmarkListEntry> harnessed, List<Class<?>> classes) {
    static final String LIST = BenchmarkList.BENCHMARK_LIST.substring(1);

    private static final String ANNOTATIONS = "Lorg/openjdk/jmh/annotations/";
    private static final String MATRIX = "dev/tare/bench/Matrix";

    /** Classes that are never the user's benchmarks: generated harnesses, and libraries that a shaded jar may hold. */
    private static final Pattern FOREIGN = Pattern.compile(
            "META-INF/.*|.*(module|package)-info\\.class|(.*/)?(jmh_)?generated/.*_jmh(Test|Type).*|org/openjdk/jmh/(?!samples/).*|dev/tare/(bench|fork)/.*");

    /** A folder's list of benchmarks is never trusted: a later build without JMH's processor leaves it stale. */
    static ScannedClasses read(Path path) throws IOException, UnusableCodeException {
        if (Files.isDirectory(path)) {
            return new ScannedClasses(List.of(), classes(path, false));
        }
        UnusableCodeException.requireModule("jdk.zipfs", "reading a jar");
        try (FileSystem jar = FileSystems.newFileSystem(path)) {
            List<BenchmarkListEntry> harnessed = harnessed(jar);
            return new ScannedClasses(harnessed, classes(jar.getPath("/"), !harnessed.isEmpty()));
        } catch (ZipException | ProviderNotFoundException e) {
            throw new UnusableCodeException("it is neither a jar, a folder of classes nor a .java file");
        }
    }

    /** Returns none if another version of JMH generated the harnesses, so that they are generated again. */
    private static List<BenchmarkListEntry> harnessed(FileSystem jar) throws IOException {
        Properties jmh = new Properties();
        if (Files.exists(jar.getPath("jmh.properties"))) {
            jmh.load(new StringReader(Files.readString(jar.getPath("jmh.properties"), ISO_8859_1)));
        }
        if (!Files.exists(jar.getPath(LIST))
                || !jmh.getProperty("jmh.version", Version.getPlainVersion()).equals(Version.getPlainVersion())) {
            return List.of();
        }
        try (InputStream list = Files.newInputStream(jar.getPath(LIST))) {
            return BenchmarkList.readBenchmarkList(list);
        } catch (IllegalStateException olderFormat) {
            return List.of();
        }
    }

    private static List<Class<?>> classes(Path top, boolean matricesOnly) throws IOException, UnusableCodeException {
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.sorted().toList()) {
                String name = top.relativize(file).toString();
                if (!name.endsWith(".class") || FOREIGN.matcher(name).matches()) {
                    continue;
                }
                String bytes = Files.readString(file, ISO_8859_1);
                boolean named = bytes.contains(MATRIX) || (!matricesOnly && bytes.contains(ANNOTATIONS));
                if (named || !matricesOnly) {
                    load(name.substring(0, name.lastIndexOf('.')).replace('/', '.'), named, classes);
                }
            }
        }
        return classes;
    }

    /** A class that does not name JMH or {@link Matrix} may still inherit from one that does. */
    private static void load(String name, boolean named, List<Class<?>> classes) throws UnusableCodeException {
        try {
            Class<?> type = Class.forName(name, false, ScannedClasses.class.getClassLoader());
            if (named
                    || Matrix.class.isAssignableFrom(type)
                    || Arrays.stream(type.getMethods())
                            .anyMatch(method -> method.isAnnotationPresent(Benchmark.class))) {
                // This fails on a missing type now, while the error can still name the class that needs it.
                Object[] unused = {type.getDeclaredMethods(), type.getDeclaredFields()};
                classes.add(type);
            }
        } catch (UnsupportedClassVersionError e) {
            if (named) {
                throw new UnusableCodeException(name + " was compiled for a newer Java than "
                        + Runtime.version().feature()
                        + ", or with previews; choose the JVM with --java and --jvm-args");
            }
        } catch (ClassNotFoundException | LinkageError e) {
            if (named) {
                throw new UnusableCodeException(name + " cannot be loaded (" + e
                        + "); give the folder that holds its top package, and add what it needs with --classpath");
            }
        }
    }
}
