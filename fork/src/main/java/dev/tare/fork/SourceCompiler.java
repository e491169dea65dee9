package dev.tare.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The compiler of the JVM under test. */
final class SourceCompiler {
    /** JMH refuses the default package, which is where a one-file benchmark is likely to be. */
    private static final String LENT_PACKAGE = "unnamed";

    private static final Pattern PACKAGE = Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+package\\s+([^;]+);");
    private static final int MOST_ERRORS = 10;

    /** Every source that has been compiled, in the order of reading. */
    final List<Path> compiled = new ArrayList<>();

    private final List<String> options = new ArrayList<>();

    /** Those of the JVM's flags that the compiler needs too are passed on. */
    SourceCompiler(Path output, List<String> flags) {
        options.addAll(List.of(
                "-proc:none",
                "-g",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-d",
                output.toString(),
                "-cp",
                System.getProperty("java.class.path")));
        options.addAll(flags);
        if (flags.contains("--enable-preview")) {
            options.addAll(List.of("-source", String.valueOf(Runtime.version().feature())));
        }
    }

    /** Compiles a file and the sources that it uses. Returns the package that it had to be lent, if any. */
    @Nullable
    String compileUsers(Path file, Path scratch) throws IOException, UnusableCodeException {
        String text = read(file);
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        Matcher declared = PACKAGE.matcher(text);
        if (declared.lookingAt()) {

            Path packages = Path.of(declared.group(1).replaceAll("\\s", "").replace('.', '/'));
            // A file that is not where its package says has no tree of sources around it.
            compile(
                    List.of(source(file, text)),
                    folder.endsWith(packages)
                            ? folder.resolve("../".repeat(packages.getNameCount()))
                                    .normalize()
                            : scratch);
            return null;
        }
        Path lent = Files.createDirectories(scratch.resolve(LENT_PACKAGE));
        try (Stream<Path> siblings = Files.list(folder)) {
            for (Path sibling : siblings.filter(path ->
                            path.toString().endsWith(".java") && Files.isRegularFile(path) && Files.isReadable(path))
                    .toList()) {
                String other = read(sibling);
                if (!PACKAGE.matcher(other).lookingAt()) {
                    Files.writeString(lent.resolve(sibling.getFileName()), lendPackage(other));
                }
            }
        }
        compile(List.of(source(file, lendPackage(text))), scratch, folder);
        return LENT_PACKAGE;
    }

    void compileAll(Path folder, Predicate<Path> wanted) throws IOException, UnusableCodeException {
        List<JavaFileObject> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).filter(wanted).toList()) {
                sources.add(source(file, Files.readString(file, Charset.defaultCharset())));
            }
        }
        if (!sources.isEmpty()) {
            compile(sources, folder);
        }
    }

    private void compile(List<JavaFileObject> sources, Path... sourcePath) throws UnusableCodeException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UnusableCodeException(
                    "it needs compiling, and this Java has no compiler; choose a JDK with --java");
        }
        List<String> all = new ArrayList<>(options);
        all.addAll(
                List.of("-sourcepath", Stream.of(sourcePath).map(Path::toString).collect(joining(File.pathSeparator))));
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavaCompiler.CompilationTask task = compiler.getTask(null, null, diagnostics, all, null, sources);
        ParsedFileListener.note(task, compiled);
        if (!task.call()) {
            throw new UnusableCodeException("it does not compile:\n"
                    + diagnostics.getDiagnostics().stream()
                            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                            .limit(MOST_ERRORS)
                            .map(diagnostic -> diagnostic
                                    .toString()
                                    .replace(
                                            lendPackage(""),
                                            " ".repeat(lendPackage("").length())))
                            .collect(joining("\n")));
        }
    }

    /** On the first line, so that line numbers stay right. */
    private static String lendPackage(String text) {
        return "package " + LENT_PACKAGE + "; " + text;
    }

    /** Windows editors start a file with a byte order mark, which the compiler would reject. */
    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\\uFEFF", "");
    }

    /** As for the {@code java} launcher, the file need not be named after its class. */
    private static JavaFileObject source(Path file, String text) {
        return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public String getName() {
                return String.valueOf(file.getFileName());
            }

            @Override
            public boolean isNameCompatible(String name, JavaFileObject.Kind other) {
                return !name.endsWith("-info");
            }
        };
    }
}
