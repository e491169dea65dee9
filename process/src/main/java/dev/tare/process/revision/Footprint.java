package dev.tare.process.revision;

import static java.util.Objects.requireNonNullElse;

import dev.tare.process.command.Job;
import dev.tare.process.command.Programs;
import dev.tare.process.command.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that some jobs name, as far as their words tell: the programs that they start, other code, and data. */
final class Footprint {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s'\"=<>|;&(),:]+");
    private static final Pattern NEXT_COMMAND = Pattern.compile("[|;&(\\n]+");
    private static final Pattern CODE = Pattern.compile(
            ".*\\.(jar|war|class|so|dylib|dll|exe|wasm|py|pyc|js|mjs|cjs|ts|rb|pl|php|lua|sh|jl|java|go|rs|c|cc|cpp)");
    private static final int MOST_LOOKED_AT = 5000;

    private final Set<String> words = new LinkedHashSet<>();
    private final Map<String, Map<String, String>> programs = new LinkedHashMap<>();

    Footprint(List<Job> jobs) {
        for (Job job : jobs) {
            words.addAll(Words.of(job.line()).words());
            Stream.concat(Stream.of(job.line()), job.variables().values().stream())
                    .flatMap(SEPARATORS::splitAsStream)
                    .forEach(words::add);
            NEXT_COMMAND
                    .splitAsStream(job.line())
                    .forEach(command -> Stream.of(command.strip().split("\\s+", -1))
                            .filter(word -> !word.contains("=") && !word.equals("exec") && !word.equals("env"))
                            .findFirst()
                            .ifPresent(program -> programs.put(program.replaceAll("['\"]", ""), job.variables())));
        }
        words.remove("");
        programs.remove("");
    }

    /** The programs that are looked up on PATH, by name. */
    List<String> programsByName() {
        return programs.keySet().stream()
                .filter(program -> !program.contains("/"))
                .toList();
    }

    /** What each word that names code comes to in this folder, with links followed. */
    Map<String, Path> code(Path folder) throws IOException {
        Map<String, Path> code = new LinkedHashMap<>();
        for (Map.Entry<String, Map<String, String>> program : programs.entrySet()) {
            Optional<Path> file = Programs.find(expand(program.getKey()), program.getValue(), folder);
            if (file.isPresent()) {
                code.put(program.getKey(), file.get().toRealPath());
            }
        }
        for (String word : words) {
            Path path = folder.resolve(expand(word));
            if (!code.containsKey(word) && !word.equals("/") && isCode(path)) {
                code.put(word, path.toRealPath());
            }
        }
        return code;
    }

    /** The relative paths that exist in one folder and not in the other. */
    List<String> onlyIn(Path folder, Path other) {
        return words.stream()
                .filter(word -> !Path.of(expand(word)).isAbsolute()
                        && Files.exists(folder.resolve(word))
                        && !Files.exists(other.resolve(word)))
                .toList();
    }

    /** An executable, a file with a language's ending, or a folder that has one. */
    static boolean isCode(Path path) throws IOException {
        return Files.exists(path)
                && anyFile(
                        path.toRealPath(),
                        file -> Files.isExecutable(file)
                                || CODE.matcher(file.toString()).matches());
    }

    /** Breadth first, and only so far, since a word can name a very large folder. */
    static boolean anyFile(Path top, Predicate<Path> wanted) throws IOException {
        Deque<Path> queue = new ArrayDeque<>(List.of(top));
        for (int seen = 0; !queue.isEmpty() && seen < MOST_LOOKED_AT; seen++) {
            Path path = queue.remove();
            if (Files.isRegularFile(path) && wanted.test(path)) {
                return true;
            }
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                    && Files.isReadable(path)
                    && !path.endsWith(".git")
                    && !path.startsWith("/proc")) {
                queue.addAll(Trees.children(path));
            }
        }
        return false;
    }

    private static String expand(String word) {
        return word.replaceFirst(
                "^(~|\\$HOME|\\$\\{HOME})(?=/)",
                Matcher.quoteReplacement(requireNonNullElse(System.getenv("HOME"), "~")));
    }
}
