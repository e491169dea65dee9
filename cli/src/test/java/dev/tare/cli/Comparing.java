package dev.tare.cli;

import dev.tare.engine.Workspace;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Runs {@code tare compare} in this process, which it can since it starts nothing. */
final class Comparing {
    private Comparing() {}

    static Sandbox.Ran compare(String input, Object... arguments) {
        return Sandbox.inProcess(
                new Workspace(Path.of(""), Map.of("HOME", "/home/al")),
                input,
                Stream.concat(Stream.of("compare"), Stream.of(arguments).map(String::valueOf))
                        .toList());
    }
}
