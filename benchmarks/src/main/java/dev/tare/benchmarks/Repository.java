package dev.tare.benchmarks;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The lab's git repository, with a cache of its own for tare. */
final class Repository {
    private final Lab lab;

    Repository(Lab lab) {
        this.lab = lab;
    }

    Path folder() {
        return lab.folder.resolve("repo");
    }

    /** Replaces the repository with an empty one, and empties the cache. */
    void reset() throws IOException, InterruptedException {
        lab.run("sh", "-c", "rm -rf repo cache && git init -q -b main repo");
        // Packing in the background would run beside the measurements.
        run("git config user.name n && git config user.email n@example.com && git config gc.autoDetach false");
    }

    void commit() throws IOException, InterruptedException {
        run("git add . && git commit -qm first");
    }

    /** The script must succeed. */
    Lab.Run run(String script) throws IOException, InterruptedException {
        return lab.run(inside(List.of("sh", "-c"), script));
    }

    Lab.Run tare(String... arguments) throws IOException, InterruptedException {
        return lab.attempt(inside(
                List.of("XDG_CACHE_HOME=" + lab.folder.resolve("cache"), "GOCACHE=" + goCache(), lab.tare()),
                arguments));
    }

    /** Python leaves {@code __pycache__} for most users, so it does here too, whatever the machine's setting. */
    private static String[] inside(List<String> command, String... arguments) {
        return Stream.of(List.of("env", "-C", "repo", "-u", "PYTHONDONTWRITEBYTECODE"), command, List.of(arguments))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    /** Go would follow XDG_CACHE_HOME to an empty cache, and compile its whole library again. */
    private static String goCache() {
        return requireNonNullElse(
                System.getenv("GOCACHE"),
                requireNonNullElse(System.getenv("XDG_CACHE_HOME"), System.getenv("HOME") + "/.cache") + "/go-build");
    }
}
