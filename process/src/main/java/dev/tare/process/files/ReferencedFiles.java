package dev.tare.process.files;

import static java.util.Objects.requireNonNullElse;

import dev.tare.process.command.Job;
import dev.tare.process.command.ProgramLookup;
import dev.tare.process.command.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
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

/**
 * The files that some commands name, as far as their words tell: the programs that they start, other code, and data.
 * What a command goes on to load can only be observed.
 */
public final class ReferencedFiles {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s'\"=<>|;&(),:]+");
    private static final Pattern NEXT_COMMAND = Pattern.compile("[|;&(\\n]+");
    private static final int MOST_LOOKED_AT = 5000;

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w+)}?|(?<=^|[\\s=:])~(?=/)");
    private static final List<String> SEARCH_PATHS =
            List.of("PYTHONPATH", "LD_LIBRARY_PATH", "CLASSPATH", "NODE_PATH", "RUBYLIB", "PERL5LIB");
    private static final Set<String> WRAPPERS = Set.of(("bash chrt command env exec ionice nice nohup numactl perf"
                    + " setarch setsid sh stdbuf sudo taskset time timeout valgrind xargs")
            .split(" ", -1));

    private final Set<String> words = new LinkedHashSet<>();
    private final Map<String, Map<String, String>> programs = new LinkedHashMap<>();

    /** The words of each simple command, without its options and assignments. */
    private final List<List<String>> commands = new ArrayList<>();

    /** The files that the jobs' commands name. The given variables override the jobs' own. */
    public static ReferencedFiles of(List<Job> jobs, Map<String, String> replacing) {
        ReferencedFiles referenced = new ReferencedFiles();
        for (Job job : jobs) {
            Map<String, String> variables = new HashMap<>(job.variables());
            variables.putAll(replacing);
            referenced.addCommand(job.line(), variables);
        }
        referenced.words.remove("");
        return referenced;
    }

    /** The files that the jobs' commands and hooks name. */
    public static ReferencedFiles withHooks(List<Job> jobs) {
        ReferencedFiles referenced = of(jobs, Map.of());
        jobs.forEach(job ->
                job.hooks().forEach(hook -> referenced.words.addAll(split(expand(hook.line(), job.variables())))));
        return referenced;
    }

    /** The files that some command lines name, together with some paths or class paths. */
    public static ReferencedFiles of(List<String> lines, List<String> paths, Map<String, String> variables) {
        ReferencedFiles referenced = new ReferencedFiles();
        lines.forEach(line -> referenced.addCommand(line, variables));
        paths.forEach(
                path -> referenced.words.addAll(List.of(path.replace("*", "").split(":", -1))));
        referenced.words.remove("");
        return referenced;
    }

    private void addCommand(String line, Map<String, String> variables) {
        words.addAll(ShellWords.of(line).words());
        add(line, variables);
        Stream.concat(
                        variables.values().stream(),
                        SEARCH_PATHS.stream()
                                .filter(name -> !variables.containsKey(name))
                                .map(name -> "$" + name))
                .map(value -> expand(value, Map.of()))
                .flatMap(SEPARATORS::splitAsStream)
                .forEach(words::add);
    }

    private void add(String written, Map<String, String> variables) {
        String line = expand(written, variables);
        words.addAll(split(line));
        Path folder = Path.of("");
        for (String command : NEXT_COMMAND.split(line.replaceAll("['\"]", ""), -1)) {
            List<String> rest = Stream.of(command.strip().split("\\s+", -1))
                    .filter(word -> !word.isEmpty() && !word.contains("=") && !word.startsWith("-"))
                    .toList();
            commands.add(split(command.replaceAll("(^|\\s)\\w+=\\S*", "")));
            if (rest.size() > 1 && rest.getFirst().equals("cd")) {
                folder = folder.resolve(rest.get(1));
            } else if (!rest.isEmpty()) {
                // Wrappers differ in which of their words is the program, so every word counts as one.
                for (String program :
                        WRAPPERS.contains(rest.getFirst().replaceFirst(".*/", "")) ? rest : rest.subList(0, 1)) {
                    programs.put(program.contains("/") ? folder.resolve(program).toString() : program, variables);
                }
            }
        }
    }

    /** The programs that are looked up on PATH, by name. */
    public List<String> programsByName() {
        return programs.keySet().stream()
                .filter(program -> !program.contains("/"))
                .toList();
    }

    /** Every word of the commands, resolved against a folder. */
    public List<Path> files(Path folder) {
        return words.stream().map(word -> folder.resolve(word).normalize()).toList();
    }

    /** The arguments that a command gives to {@code cat}, or to a program or script in this folder. */
    public List<Path> operands(Path folder) {
        return commands.stream()
                .flatMap(command -> command.stream()
                        .dropWhile(word -> !word.equals("cat")
                                && !isOwnFile(folder.resolve(word).normalize(), folder))
                        .skip(1))
                .map(word -> folder.resolve(word).normalize())
                .filter(path -> !folder.startsWith(path))
                .toList();
    }

    private static boolean isOwnFile(Path path, Path folder) {
        return path.startsWith(folder) && Files.isRegularFile(path) && !InstalledPackages.contain(folder, path);
    }

    /** For each word that names code, the real path of that code when the command runs in this folder. */
    public Map<String, Path> code(Path folder) throws IOException {
        Map<String, Path> code = new LinkedHashMap<>();
        for (Map.Entry<String, Map<String, String>> program : programs.entrySet()) {
            Optional<Path> file = ProgramLookup.find(program.getKey(), program.getValue(), folder);
            if (file.isPresent()) {
                code.put(program.getKey(), file.get().toRealPath());
            }
        }
        for (String word : words) {
            Path path = folder.resolve(word);
            if (!code.containsKey(word) && !word.equals("/") && isCode(path)) {
                code.put(word, path.toRealPath());
            }
        }
        return code;
    }

    /** The SHA-256 of every named file, whether code or data, and of every named folder within this one. */
    public Map<String, String> hashes(Path folder) throws IOException {
        Map<String, Path> named = code(folder);
        for (String word : words) {
            if (!named.containsKey(word) && Files.exists(folder.resolve(word))) {
                named.put(word, folder.resolve(word).toRealPath());
            }
        }
        Map<String, String> hashes = new LinkedHashMap<>();
        for (Map.Entry<String, Path> word : named.entrySet()) {
            Path path = word.getValue();
            if (Files.isDirectory(path)
                    ? path.startsWith(folder) && !path.equals(folder)
                    : Files.isRegularFile(path) && !path.startsWith("/proc") && !path.startsWith("/sys")) {
                hashes.put(word.getKey(), FileHashes.hash(path));
            }
        }
        return hashes;
    }

    /** For each program that PATH finds outside the tree, the tree's own program of that name, if it has one. */
    public Map<String, Path> shadowed(Path tree, Path folder, Map<String, Path> code) throws IOException {
        Map<String, Path> shadowed = new LinkedHashMap<>();
        for (String name : programsByName()) {
            Path found = code.get(name);
            if (found != null && !found.startsWith(tree)) {
                findFile(tree, file -> file.endsWith(name) && Files.isExecutable(file))
                        .ifPresent(own -> shadowed.put(name, folder.relativize(own)));
            }
        }
        return shadowed;
    }

    /** The named relative paths, and the files in named data folders, that one folder has and the other lacks. */
    public List<String> onlyIn(Path folder, Path other) throws IOException {
        List<String> missing = new ArrayList<>();
        Deque<String> named = new ArrayDeque<>(words);
        while (!named.isEmpty()) {
            String word = named.remove();
            Path path = folder.resolve(word);
            if (word.startsWith("/") || !Files.exists(path)) {
                continue;
            }
            if (!Files.exists(other.resolve(word))) {
                missing.add(word);
            } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                    && !folder.startsWith(path.normalize())
                    && !isCode(path)) {
                FilePaths.children(path).stream()
                        .filter(child -> !child.endsWith(".git"))
                        .forEach(child -> named.add(
                                Path.of(word).resolve(child.getFileName()).toString()));
            }
        }
        return missing;
    }

    /** Whether the path is an executable or a source file, or a folder that holds one. */
    public static boolean isCode(Path path) throws IOException {
        return Files.exists(path)
                && findFile(path.toRealPath(), FileKind::mayRun).isPresent();
    }

    /** The first program or source file in a folder. */
    public static Optional<Path> codeIn(Path folder) {
        try {
            return findFile(folder, FileKind::isProgram);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Searches breadth first, and gives up after a while, since a word can name a very large folder. */
    public static Optional<Path> findFile(Path top, Predicate<Path> wanted) throws IOException {
        Deque<Path> queue = new ArrayDeque<>(List.of(top));
        for (int seen = 0; !queue.isEmpty() && seen < MOST_LOOKED_AT; seen++) {
            Path path = queue.remove();
            if (Files.isRegularFile(path) && wanted.test(path)) {
                return Optional.of(path);
            }
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                    && Files.isReadable(path)
                    && !path.endsWith(".git")
                    && !path.startsWith("/proc")) {
                queue.addAll(FilePaths.children(path));
            }
        }
        return Optional.empty();
    }

    private static List<String> split(String text) {
        return SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    /** Expands variables and {@code ~}. PWD becomes a dot, since it is a different folder on each side. */
    private static String expand(String text, Map<String, String> variables) {
        return VARIABLE.matcher(text).replaceAll(match -> {
            String name = requireNonNullElse(match.group(1), "HOME");
            return Matcher.quoteReplacement(
                    name.equals("PWD")
                            ? "."
                            : variables.getOrDefault(name, requireNonNullElse(System.getenv(name), "")));
        });
    }
}
