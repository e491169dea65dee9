package dev.tare.process.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shell that stands between tare and a command. Linux gives a direct child its parent's peak RSS, so the command
 * must be forked from something small. The shell forks, the fork kills the shell so that tare inherits it, reports its
 * pid on descriptor 3, and waits there for the word to exec. All text here has one character per byte.
 *
 * @param arguments the shell's
 * @param environment the shell's, as {@code name=value}
 */
record HoldingScript(List<String> arguments, List<String> environment) {
    /** Shells export these unasked. */
    private static final List<String> ADDED = List.of("PWD", "OLDPWD", "SHLVL");

    /** Shells overwrite or drop these. */
    private static final List<String> CHANGED =
            List.of("PWD", "OLDPWD", "SHLVL", "_", "IFS", "OPTIND", "PS1", "PS2", "PS4");

    private static final String BASH = "/bin/bash";

    static HoldingScript of(List<String> command, Map<String, String> variables, @Nullable String folder) {
        List<String> environment = new ArrayList<>();
        List<String> unusual = new ArrayList<>();
        variables.forEach((name, value) -> {
            environment.add(name + "=" + value);
            if (!isShellName(name)) {
                unusual.add(name + "=" + value);
            }
        });
        StringBuilder unset = new StringBuilder();
        ADDED.stream()
                .filter(name -> !variables.containsKey(name))
                .forEach(name -> unset.append("unset ").append(name).append(';'));
        StringBuilder restore = new StringBuilder();
        for (String name : CHANGED) {
            String value = variables.get(name);
            if (value != null) {
                restore.append(name).append('=').append(quoted(value)).append(' ');
            }
        }

        // A subshell rather than a background job, which would ignore SIGINT and SIGQUIT. It has no name for its own
        // pid,
        // and finds it by a pattern because shells read files a byte at a time.
        String script = (folder == null ? "" : "cd " + quoted(folder) + " && ") + "(" + unset
                + " set +f; kill -9 $$; echo /proc/self/task/* >&3; read -r TARE_GATE <&3 && " + restore
                + "exec \"$@\" 3<&-); exit";

        // dash drops names such as a.b. bash keeps them, and with -p runs nothing that the environment names.
        boolean bash = !unusual.isEmpty() && Files.isExecutable(Path.of(BASH));
        List<String> arguments = new ArrayList<>(bash ? List.of(BASH, "-p") : List.of("/bin/sh"));
        arguments.addAll(List.of("-c", script, "tare"));
        if (!unusual.isEmpty() && !bash) {
            arguments.add("/usr/bin/env");
            arguments.addAll(unusual);
        }
        arguments.addAll(command);
        return new HoldingScript(arguments, environment);
    }

    private static boolean isShellName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != '_' && (c > 'z' || !(i == 0 ? Character.isLetter(c) : Character.isLetterOrDigit(c)))) {
                return false;
            }
        }
        return true;
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
