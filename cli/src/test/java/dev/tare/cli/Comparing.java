package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.process.launch.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Runs {@code tare compare} in this process, which it can since it starts nothing. */
final class Comparing {
    private Comparing() {}

    static Sandbox.Ran compare(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                Map.of("HOME", "/home/al"),
                descriptor -> OptionalInt.empty(),
                new Cancellation());
        int status = Tare.execute(
                Stream.concat(Stream.of("compare"), Stream.of(arguments).map(String::valueOf))
                        .toList(),
                console);
        return new Sandbox.Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
