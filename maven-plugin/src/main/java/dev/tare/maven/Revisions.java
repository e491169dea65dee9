package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the revisions hold in one module's folder. One that git does not know holds nothing, and tare refuses it. */
record Revisions(List<String> names, Path folder) {
    private static final String APIS = "org\\.openjdk\\.jmh|dev\\.tare\\.bench";

    /** Each by the path that it would have in the working tree. */
    List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : names) {
            git("ls-tree", "-r", "-z", "--name-only", "--end-of-options", name)
                    .forEach(file -> files.add(folder.resolve(file)));
        }
        return files;
    }

    /** Whether the baseline's sources in these folders name what benchmarks are written against. */
    boolean baselineMayHaveBenchmarks(List<String> sourceFolders) throws IOException {
        for (String commit : git("rev-parse", "--verify", "--end-of-options", names.get(0))) {
            for (String sources : sourceFolders) {
                if (!git("grep", "-lzE", APIS, commit.strip(), "--", sources).isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<String> git(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("git");
        builder.command().addAll(List.of(arguments));
        // A hook's would make this folder the top of the checkout.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE"));
        Process git = builder.directory(folder.toFile())
                .redirectError(Redirect.DISCARD)
                .start();
        return Stream.of(new String(git.getInputStream().readAllBytes(), UTF_8).split("\0", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
