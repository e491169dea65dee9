package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the baseline's files in one folder. An unknown revision has none here, and tare refuses it later. */
record ModuleRevisions(List<String> names, Path folder) {
    private static final String APIS = "org\\.openjdk\\.jmh|dev\\.tare\\.bench";

    /** Whether any of the baseline's sources in these folders mentions JMH or tare-bench. */
    boolean baselineMayHaveBenchmarks(List<String> sourceFolders) throws IOException {
        for (String sources : sourceFolders) {
            if (!usingApisInBaseline(folder.resolve(sources)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The baseline's files in a folder that mention JMH or tare-bench. */
    List<Path> usingApisInBaseline(Path sources) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String line : git("rev-parse", "--verify", "--end-of-options", names.get(0))) {
            String commit = line.strip();
            git("grep", "--no-color", "--no-full-name", "-lzE", APIS, commit, "--", relative(sources))
                    .forEach(found -> files.add(folder.resolve(found.substring(commit.length() + 1))));
        }
        return files;
    }

    /** Empty where the baseline has no such file, or an empty one. */
    Optional<byte[]> readInBaseline(Path file) throws IOException {
        return Optional.of(output("cat-file", "blob", "--end-of-options", names.get(0) + ":" + relative(file)))
                .filter(bytes -> bytes.length > 0);
    }

    private String relative(Path path) {
        return "./" + folder.relativize(path.normalize());
    }

    private List<String> git(String... arguments) throws IOException {
        return Stream.of(new String(output(arguments), UTF_8).split("\0", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private byte[] output(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("git");
        builder.command().addAll(List.of(arguments));
        // Inside a git hook, these variables would make this folder the top of the checkout.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE"));
        Process git = builder.directory(folder.toFile())
                .redirectError(Redirect.DISCARD)
                .start();
        return git.getInputStream().readAllBytes();
    }
}
