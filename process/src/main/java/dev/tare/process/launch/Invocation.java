package dev.tare.process.launch;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One process to start.
 *
 * @param arguments the program, looked up on PATH unless it has a slash, and its arguments
 * @param variables added to the user's environment
 * @param folder an absolute path to run in; null for tare's own
 * @param input null for the null device
 */
public record Invocation(
        List<String> arguments,
        Map<String, String> variables,
        @Nullable Path folder,
        @Nullable Path input,
        OutputTarget out,
        OutputTarget err,
        Spawner spawner) {

    public Invocation(
            List<String> arguments,
            Map<String, String> variables,
            @Nullable Path folder,
            @Nullable Path input,
            OutputTarget out,
            OutputTarget err) {
        this(arguments, variables, folder, input, out, err, Spawner.DIRECT);
    }

    public Invocation(
            List<String> arguments,
            Map<String, String> variables,
            @Nullable Path input,
            OutputTarget out,
            OutputTarget err) {
        this(arguments, variables, null, input, out, err);
    }

    /** The user's variables to leave out. In another folder, git's variables would lead back to the user's checkout. */
    Set<String> unset() {
        return folder == null ? Set.of() : UserEnvironment.GIT_LOCATIONS;
    }

    /** The added variables, and PWD as a shell would set it on changing to the folder. */
    Map<String, String> allVariables() {
        Map<String, String> all = new HashMap<>(variables);
        if (folder != null) {
            all.put("PWD", folder.toString());
        }
        return all;
    }
}
