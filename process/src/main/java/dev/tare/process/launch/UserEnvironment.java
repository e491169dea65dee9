package dev.tare.process.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The environment that the user gave tare. The launcher script has to change a few variables on the way to the JVM. It
 * passes each original value as {@code TARE_OUTER_<name>}, which is {@code =value}, or empty if it was not set.
 */
public final class UserEnvironment {
    /** The variables that tell git where a repository is. git sets some of them for its hooks. */
    public static final Set<String> GIT_LOCATIONS = Set.of(
            "GIT_ALTERNATE_OBJECT_DIRECTORIES",
            "GIT_COMMON_DIR",
            "GIT_DIR",
            "GIT_GRAFT_FILE",
            "GIT_IMPLICIT_WORK_TREE",
            "GIT_INDEX_FILE",
            "GIT_INTERNAL_SUPER_PREFIX",
            "GIT_OBJECT_DIRECTORY",
            "GIT_PREFIX",
            "GIT_QUARANTINE_PATH",
            "GIT_SHALLOW_FILE",
            "GIT_WORK_TREE");

    private static final String OUTER = "TARE_OUTER_";

    private UserEnvironment() {}

    public static Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        restore(variables);
        return variables;
    }

    /** The user's variables, with these added or in their place. */
    public static Map<String, String> with(Map<String, String> added) {
        Map<String, String> variables = variables();
        variables.putAll(added);
        return variables;
    }

    /** A builder whose process gets the user's environment. */
    public static ProcessBuilder process(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        restore(builder.environment());
        return builder;
    }

    /** Names and values with one character per byte, since they need not be valid in any encoding. Linux only. */
    static Map<String, String> bytes() throws IOException {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String entry :
                Files.readString(Path.of("/proc/self/environ"), ISO_8859_1).split("\0", -1)) {
            int equals = entry.indexOf('=');
            if (equals > 0) {
                variables.putIfAbsent(entry.substring(0, equals), entry.substring(equals + 1));
            }
        }
        restore(variables);
        return variables;
    }

    private static void restore(Map<String, String> variables) {
        for (String carrier : List.copyOf(variables.keySet())) {
            if (carrier.startsWith(OUTER)) {
                String name = carrier.substring(OUTER.length());
                String first = requireNonNull(variables.remove(carrier));
                if (first.isEmpty()) {
                    variables.remove(name);
                } else {
                    variables.put(name, first.substring(1));
                }
            }
        }
    }
}
