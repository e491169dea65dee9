package dev.tare.process.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One process to start.
 *
 * @param arguments the program, looked up on PATH unless it has a slash, and its arguments
 * @param variables added to the user's environment
 * @param input null for the null device
 */
public record Invocation(
        List<String> arguments,
        Map<String, String> variables,
        @Nullable Path input,
        Sink out,
        Sink err) {}
