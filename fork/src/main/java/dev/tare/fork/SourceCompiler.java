package dev.tare.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The compiler of the JVM under test. */
final class SourceCompiler {
    /** JMH refuses the default package, so a source file without a package is compiled in this one. */
    private static final String ADDED_PACKAGE = "unnamed";

    /** Goes before the first line of such a file without a line break, so that line numbers stay right. */
    private static final String DECLARATION = "package " + ADDED_PACKAGE + "; ";

    private static final Pattern PACKAGE = Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+package\\s+([^;]+);");
    private static final int MOST_ERRORS = 10;

    /** Every source that has been compiled, in the order of reading. */
    final List<Path> compiled = new ArrayList<>();

    private final List<String> options = new ArrayList<>();

    /** The flags are those of the JVM that the compiler needs too, such as {@code --enable-preview}. */
    SourceCompiler(Path output, List<String> flags) {
        options.addAll(List.of("-proc:none", "-g", "-nowarn", "-encoding", "UTF-8"));
        options.addAll(List.of("-d", output.toString(), "-cp", System.getProperty("java.class.path")));
        options.addAll(flags);
        if (flags.contains("--enable-preview")) {
            options.addAll(List.of("-source", String.valueOf(Runtime.version().feature())));
        }
    }

    /** Compiles a file and the sources that it uses. Returns the package that was added to it, if it declares none. */
    @Nullable
    String compileUserFile(Path file, Path scratch) throws IOException, UnusableCodeException {
        String text = read(file);
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        Matcher declared = PACKAGE.matcher(text);
        if (declared.lookingAt()) {

            Path packages = Path.of(declared.group(1).replaceAll("\\s", "").replace('.', '/'));
            // A file that is not where its package says has no tree of sources around it.
            Path root = folder.resolve("../".repeat(packages.getNameCount())).normalize();
            compile(List.of(source(file, text)), folder.endsWith(packages) ? root : scratch);
            return null;
        }
        Path copies = Files.createDirectories(scratch.resolve(ADDED_PACKAGE));
        try (Stream<Path> siblings = Files.list(folder)) {
            for (Path sibling : siblings.filter(path ->
                            path.toString().endsWith(".java") && Files.isRegularFile(path) && Files.isReadable(path))
                    .toList()) {
                String other = read(sibling);
                if (!PACKAGE.matcher(other).lookingAt()) {
                    Files.writeString(copies.resolve(sibling.getFileName()), DECLARATION + other);
                }
            }
        }
        compile(List.of(source(file, DECLARATION + text)), scratch, folder);
        return ADDED_PACKAGE;
    }

    void compileGenerated(List<Path> files, Path root) throws IOException, UnusableCodeException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (Path file : files) {
            sources.add(source(file, Files.readString(file, Charset.defaultCharset())));
        }
        compile(sources, root);
    }

    private void compile(List<JavaFileObject> sources, Path... sourcePath) throws UnusableCodeException {

        List<String> all = new ArrayList<>(options);
        all.addAll(
                List.of("-sourcepath", Stream.of(sourcePath).map(Path::toString).collect(joining(File.pathSeparator))));
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task =
                (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, diagnostics, all, null, sources);
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    compiled.add(Path.of(event.getSourceFile().toUri()));
                }
            }
        });
        if (!task.call()) {
            String errors = diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .limit(MOST_ERRORS)
                    .map(Object::toString)
                    .collect(joining("\n"));
            throw new UnusableCodeException(
                    "it does not compile:\n" + errors.replace(DECLARATION, " ".repeat(DECLARATION.length())));
        }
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
