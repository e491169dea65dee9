package dev.tare.process.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether a file is part of a program or input to one, as far as its name and its first bytes tell. */
public enum FileKind {
    CODE,
    DATA,
    UNKNOWN;

    private static final Set<String> C_FAMILY = names("c cc cpp cu cxx h hh hpp hxx inc m mm s");
    private static final Set<String> COMPILED = names(
            "asm c cc cjs cpp cs cu cxx d f f90 fs go groovy h hh hpp hs hxx inc java js jsx kt m mjs ml mli mm nim rs s scala swift ts tsx zig");
    private static final Set<String> OTHER_CODE = names(
            "a awk bash beam class clj cmake cts dll dylib el erl ex exe exs gradle jar jl jq kts lisp lua mk mts node o php pl pm py pyc pyi pyx r rb rlib scm sed sh so tcl war wasm zsh");
    private static final Set<String> BUILD_FILES = names(
            "cargo.lock cargo.toml cmakelists.txt gemfile gemfile.lock gnumakefile go.mod go.sum go.work makefile meson.build package-lock.json package.json pom.xml pyproject.toml pytest.ini setup.cfg tox.ini tsconfig.json uv.lock");
    private static final Set<String> DATA_ENDINGS = names(
            "bin bz2 csv dat db gz html jpeg jpg json jsonl log md ndjson parquet pdf png sqlite tar tsv txt wav xml xz zip zst");
    private static final Set<String> DATA_FOLDERS = names("corpora corpus fixture fixtures samples test-data testdata");

    private static final Pattern DOCUMENT = Pattern.compile(
            "(?i)(.*/)?(readme|changes|changelog|licen[cs]e|notes|notice|todo|version)(\\.(txt|rst))?|.*\\.md");

    /** Classifies a file, which need not exist. The name is its path within the repository. */
    public static FileKind of(String name, Path file) {
        Path path = Path.of(name.toLowerCase(Locale.ROOT));
        for (Path part : path) {
            if (DATA_FOLDERS.contains(part.toString()) && !Files.exists(file.resolveSibling("__init__.py"))) {
                return DATA;
            }
        }
        if (BUILD_FILES.contains(String.valueOf(path.getFileName())) || isProgram(file)) {
            return CODE;
        }
        return hasDataEnding(name) ? DATA : UNKNOWN;
    }

    public static boolean hasDataEnding(String name) {
        return DATA_ENDINGS.contains(ending(name));
    }

    public static boolean isDocument(String name) {
        return DOCUMENT.matcher(name).matches();
    }

    public static boolean isOfCFamily(String name) {
        return C_FAMILY.contains(ending(name));
    }

    /** Whether the file has a programming language's ending, or begins like a script or an executable. */
    public static boolean isProgram(Path file) {
        String ending = ending(file.toString());
        if (COMPILED.contains(ending) || OTHER_CODE.contains(ending)) {
            return true;
        }
        String start = start(file, 4);
        return start.startsWith("#!") || start.equals("\177ELF");
    }

    public static boolean mayRun(Path file) {
        return Files.isExecutable(file) || isProgram(file);
    }

    public static String ending(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** Whether the file is a source that a build compiles, rather than a file that controls the build. */
    public static boolean isCompiled(String name) {
        return COMPILED.contains(ending(name));
    }

    /** Uses git's test: a zero byte among the first 8,000. */
    public static boolean isBinary(Path file) {
        return start(file, 8000).indexOf('\0') >= 0;
    }

    private static String start(Path file, int bytes) {
        if (!Files.isRegularFile(file)) { // opening a named pipe would wait for good
            return "";
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return new String(stream.readNBytes(bytes), ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static Set<String> names(String list) {
        return Set.of(list.split(" ", -1));
    }
}
