package dev.tare.engine.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tare.process.files.ReferencedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the variables of the user's environment that can have shaped what an entry built and ran. */
final class BuildVariables {
    /** Compilers, runtimes and build tools read these by themselves, so no file of the project need name them. */
    private static final Pattern OF_TOOLCHAINS = Pattern.compile(
            "[A-Z_]*FLAGS|[A-Z_]+_OPT(ION)?S|CC|CXX|LD|AR|LDLIBS|LD_PRELOAD|LD_LIBRARY_PATH|RUSTUP_TOOLCHAIN|CARGO_(PROFILE|BUILD)_\\w+|CMAKE_\\w+|CGO_\\w+|GO(OS|ARCH|AMD64|ARM64|EXPERIMENT|TOOLCHAIN|GC|MAXPROCS|DEBUG)|NODE_ENV|PYTHON(OPTIMIZE|HASHSEED)");

    /** Every script reads these, and they say nothing about a build. */
    private static final Set<String> OF_SHELLS =
            Set.of("PATH", "HOME", "PWD", "OLDPWD", "SHELL", "USER", "TERM", "TMPDIR", "IFS", "_");

    /** A switch such as {@code -O2} or {@code -march=native}. A macro or a property may be given a secret. */
    private static final Pattern PLAIN_SWITCH = Pattern.compile(
            "(-[\\w:+,.-]{1,40}|[a-z+-]{1,12}|-(march|mtune|mcpu|std|flto|fsanitize|Ctarget-cpu|Copt-level)=[\\w+.,-]{1,24}|(target-cpu|opt-level)=[\\w-]{1,16}|\\d{1,4})");

    private static final Pattern BUILD_FILE = Pattern.compile(
            "(?i)(gnu)?makefile|.*\\.(mk|cmake|gradle(\\.kts)?)|cmakelists\\.txt|build\\.rs|pom\\.xml|setup\\.py|package\\.json|meson\\.build|configure");
    private static final int LARGEST_FILE = 1 << 20;

    private BuildVariables() {}

    /**
     * By name, each one's value as far as it is made of plain switches, with "..." for any other word. A variable that
     * only the build's own command or files name can hold anything, so its whole value is left out.
     */
    static Map<String, String> find(Map<String, String> environment, Optional<String> build, Path folder)
            throws IOException {
        Set<String> named = build.isEmpty() ? Set.of() : wordsOf(build.get(), folder);
        Map<String, String> found = new TreeMap<>();
        environment.forEach((name, value) -> {
            if (OF_TOOLCHAINS.matcher(name).matches() && !value.isBlank()) {
                found.put(
                        name,
                        Stream.of(value.strip().split("\\s+", -1))
                                .map(word -> PLAIN_SWITCH.matcher(word).matches() ? word : "...")
                                .collect(joining(" ")));
            } else if (named.contains(name) && !OF_SHELLS.contains(name)) {
                found.put(name, "...");
            }
        });
        return found;
    }

    /** The words of a build command, of the scripts that it names, and of the build files beside it. */
    private static Set<String> wordsOf(String command, Path folder) throws IOException {
        List<Path> files = new ArrayList<>(
                ReferencedFiles.of(List.of(command), List.of(), Map.of()).files(folder));
        try (Stream<Path> beside = Files.list(folder)) {
            beside.filter(file ->
                            BUILD_FILE.matcher(file.getFileName().toString()).matches())
                    .forEach(files::add);
        }
        StringBuilder text = new StringBuilder(command);
        for (Path file : files) {
            if (Files.isRegularFile(file) && file.startsWith(folder) && Files.size(file) <= LARGEST_FILE) {
                text.append('\n').append(Files.readString(file, ISO_8859_1));
            }
        }
        return Pattern.compile("\\W+").splitAsStream(text).collect(toSet());
    }
}
